# cython: language_level=3
"""Puts a draft's clues to the techniques, and remembers where they got stuck."""

from __future__ import annotations

import cython

from nurikabe.model import Puzzle

if not cython.compiled:
    from nurikabe.deduce.engine import Engine
    from nurikabe.generator.draft import Draft
    from nurikabe.generator.window import Window
    from nurikabe.model import UNDECIDED
    from nurikabe.native.arena import Arena, Ints

ANYWHERE_ONE_IN = cython.declare(cython.int, 16)
PATCH = cython.declare(cython.int, 2)  # rows and columns from its centre


class Assessor:
    def __init__(self, draft: Draft) -> None:
        self.arena = Arena()
        self.draft = draft
        self.window = Window(draft)
        self.engines: dict[tuple[int, int], Engine] = {}
        self.stuck = self.arena.ints(draft.rows * draft.cols)
        self.stuck_count = 0
        # Whether the engine is told the state of each place in the window.
        self.given = self.arena.ints(draft.rows * draft.cols)
        self.widen()

    def narrow(self, place: int, states: bytes, margin: cython.int) -> None:
        """Confines the work to a patch. Beyond its margin, all that `states` decides is given.

        Under symmetry a change has two places, so the window stays the whole board.
        """
        draft: Draft = self.draft
        self.centre = draft.cell_at(place)
        self._look(self.centre, draft.size if draft.is_paired else PATCH + margin + 1)
        at: cython.int
        for at in range(self.places):
            cell: cython.int = self.window.source[at]
            if cell:
                away: cython.int = min(
                    draft.apart(cell, self.centre), draft.apart(draft.image[cell], self.centre)
                )
                self.given[at] = away > PATCH + margin and states[draft.place_of(cell)] != UNDECIDED

    def widen(self) -> None:
        self.centre = 0  # of the patch to which changes are confined, if any
        self._look(self.draft.cell_at(0), self.draft.size)

    def _look(self, cell: cython.int, radius: cython.int) -> cython.int:
        window: Window = self.window
        window.aim_at(cell, radius)
        self.places = window.rows * window.cols
        size = window.rows, window.cols
        if size not in self.engines:
            self.engines[size] = Engine(*size)
        self.engine = self.engines[size]
        place: cython.int
        for place in range(self.places):
            self.given[place] = not window.source[place]
        return 0

    def clues(self) -> Ints:
        """The window's clues, as in `Puzzle.values`."""
        self.window.cut()
        return self.window.values

    def puzzle(self) -> Puzzle:
        """The one that was loaded last."""
        clues = [self.window.values[place] for place in range(self.places)]
        return Puzzle.from_values(self.window.rows, self.window.cols, clues)

    def load(self, values: Ints, hasty: cython.bint) -> cython.int:
        """Readies the engine. It is told the draft only so as to skip trials that must fail."""
        self.engine.load(values)
        self.engine.hasty = hasty
        place: cython.int
        for place in range(self.places):
            if self.given[place]:
                self.engine.mark(place, self.window.states[place])
            else:
                self.engine.expect(place, self.window.states[place])
        return 0

    def note_stuck(self) -> cython.int:
        self.stuck_count = 0
        place: cython.int
        for place in range(self.places):
            cell: cython.int = self.window.source[place]
            if cell and self.engine.state(place) == UNDECIDED:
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
