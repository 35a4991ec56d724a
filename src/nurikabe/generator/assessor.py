# cython: language_level=3
"""Puts a draft's clues to the techniques, and remembers where they got stuck."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.engine import Engine
    from nurikabe.generator.draft import SEA_CELL, Draft
    from nurikabe.model import LAND, SEA, UNDECIDED
    from nurikabe.native.arena import Arena, Ints

ANYWHERE_ONE_IN = cython.declare(cython.int, 16)
PATCH = cython.declare(cython.int, 2)  # rows and columns from its centre
MARGIN = cython.declare(cython.int, 4)  # around it, where logic must also get through


class Assessor:
    def __init__(self, draft: Draft) -> None:
        self.arena = Arena()
        self.draft = draft
        self.engine = Engine(draft.rows, draft.cols)
        self.places = draft.rows * draft.cols
        self.values = self.arena.ints(self.places)
        self.stuck = self.arena.ints(self.places)
        self.stuck_count = 0
        self.given = self.arena.ints(self.places)  # whether the engine is told the cell's state
        self.centre = 0  # of the patch to which changes are confined, if any

    def narrow(self, place: int, states: bytes) -> None:
        """Confines the work to a patch. Beyond its margin, all that `states` decides is given."""
        draft: Draft = self.draft
        self.centre = draft.cell_at(place)
        at: cython.int
        for at in range(self.places):
            cell: cython.int = draft.cell_at(at)
            away: cython.int = min(
                draft.apart(cell, self.centre), draft.apart(draft.image[cell], self.centre)
            )
            self.given[at] = states[at] != UNDECIDED and away > PATCH + MARGIN

    def widen(self) -> None:
        self.centre = 0
        place: cython.int
        for place in range(self.places):
            self.given[place] = False

    def clues(self) -> Ints:
        """The draft's clues, as in `Puzzle.values`."""
        place: cython.int
        for place in range(self.places):
            self.values[place] = max(self.draft.cells[self.draft.cell_at(place)], 0)
        return self.values

    def load(self, values: Ints, hasty: cython.bint) -> cython.int:
        """Readies the engine. It is told the draft only so as to skip trials that must fail."""
        self.engine.load(values)
        self.engine.hasty = hasty
        place: cython.int
        for place in range(self.places):
            is_sea: cython.bint = self.draft.cells[self.draft.cell_at(place)] == SEA_CELL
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
                cell: cython.int = self.draft.cell_at(place)
                if not self.centre or self.draft.apart(cell, self.centre) <= PATCH:
                    self.stuck[self.stuck_count] = cell
                    self.stuck_count += 1
        return 0

    def anywhere(self) -> cython.int:
        """A cell of the patch, or else of the board."""
        return self.draft.near(self.centre, PATCH) if self.centre else self.draft.any_cell()

    def focus(self) -> cython.int:
        """A cell at which to try a change: most often at or beside one that was left undecided."""
        draft: Draft = self.draft
        if not self.stuck_count or not draft.random.below(ANYWHERE_ONE_IN):
            return self.anywhere()
        cell: cython.int = self.stuck[draft.random.below(self.stuck_count)]
        return draft.near(cell, draft.random.below(2))
