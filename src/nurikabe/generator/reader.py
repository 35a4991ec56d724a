# cython: language_level=3
"""Puts a layout's clues to the techniques, and remembers where they got stuck."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.codes import LAND, SEA, UNDECIDED
    from nurikabe.deduce.engine import Engine
    from nurikabe.generator.layout import WATER, Layout
    from nurikabe.native.arena import Arena, Ints

ANYWHERE_ONE_IN = cython.declare(cython.int, 16)
PATCH = cython.declare(cython.int, 2)  # rows and columns from its centre
MARGIN = cython.declare(cython.int, 4)  # around it, where logic must also get through


class Reader:
    def __init__(self, layout: Layout) -> None:
        self.arena = Arena()
        self.layout = layout
        self.engine = Engine(layout.rows, layout.cols)
        self.places = layout.rows * layout.cols
        self.values = self.arena.ints(self.places)
        self.stuck = self.arena.ints(self.places)
        self.stuck_count = 0
        self.given = self.arena.ints(self.places)  # whether the engine is told the cell's state
        self.centre = 0  # of the patch to which changes are confined, if any

    def narrow(self, place: int, states: bytes) -> None:
        """Confines the work to a patch. Beyond its margin, all that `states` decides is given."""
        layout: Layout = self.layout
        self.centre = layout.cell_at(place)
        at: cython.int
        for at in range(self.places):
            cell: cython.int = layout.cell_at(at)
            away: cython.int = min(
                layout.apart(cell, self.centre), layout.apart(layout.image[cell], self.centre)
            )
            self.given[at] = states[at] != UNDECIDED and away > PATCH + MARGIN

    def widen(self) -> None:
        self.centre = 0
        place: cython.int
        for place in range(self.places):
            self.given[place] = False

    def clues(self) -> Ints:
        """The layout's clues, as in `Puzzle.values`."""
        place: cython.int
        for place in range(self.places):
            self.values[place] = max(self.layout.cells[self.layout.cell_at(place)], 0)
        return self.values

    def load(self, values: Ints, hasty: cython.bint) -> cython.int:
        """Readies the engine. It is told the layout only so as to skip trials that must fail."""
        self.engine.load(values)
        self.engine.hasty = hasty
        place: cython.int
        for place in range(self.places):
            is_sea: cython.bint = self.layout.cells[self.layout.cell_at(place)] == WATER
            if self.given[place]:
                self.engine.mark(place, SEA if is_sea else LAND)
            else:
                self.engine.expect(place, SEA if is_sea else LAND)
        return 0

    def note_stuck(self) -> cython.int:
        self.stuck_count = 0
        place: cython.int
        for place in range(self.places):
            if self.engine.state(place) == UNDECIDED:
                cell: cython.int = self.layout.cell_at(place)
                if not self.centre or self.layout.apart(cell, self.centre) <= PATCH:
                    self.stuck[self.stuck_count] = cell
                    self.stuck_count += 1
        return 0

    def anywhere(self) -> cython.int:
        """A cell of the patch, or else of the board."""
        return self.layout.near(self.centre, PATCH) if self.centre else self.layout.any_cell()

    def focus(self) -> cython.int:
        """A cell at which to try a change: most often at or beside one that was left undecided."""
        layout: Layout = self.layout
        if not self.stuck_count or not layout.dice.below(ANYWHERE_ONE_IN):
            return self.anywhere()
        cell: cython.int = self.stuck[layout.dice.below(self.stuck_count)]
        return layout.near(cell, layout.dice.below(2))
