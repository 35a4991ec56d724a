# cython: language_level=3
"""Anneals a solution of a faulty puzzle toward clues that pin it down, changing few of them.

Logic is asked to decide only the cells *in doubt*: those where the exact solver has shown a rival
solution. The rest are given, so that a part that is hard but sound is left as the setter made it.
"""

from __future__ import annotations

from collections.abc import Iterable

import cython

from nurikabe import model
from nurikabe.deduce.ladder import mask_of, mask_up_to
from nurikabe.generator import Keep
from nurikabe.model import Puzzle, Solution

if not cython.compiled:
    from nurikabe.generator.assessor import Assessor
    from nurikabe.generator.draft import Draft
    from nurikabe.generator.moves import change
    from nurikabe.native.arena import Ints
    from nurikabe.native.random_source import RandomSource
    from nurikabe.workbench.edits import Edits

ANY_SIZE = cython.declare(cython.int, model.ANY_SIZE)
QUICK = cython.declare(cython.ulonglong, mask_up_to("medium") | mask_of(["sea-total"]))
CELL_COST = cython.declare(cython.int, 100)  # an undecided cell, against `thrift` times the edits
HEAT = cython.declare(cython.int, 80)
MISFIT_COST = cython.declare(cython.int, 25)
FITTING_HEAT = cython.declare(cython.int, 6)
FITTING_CHANGES = cython.declare(cython.int, 100_000)
CHANGES_PER_STEP = cython.declare(cython.int, 200)


@cython.final
@cython.cclass
class RepairAnnealer:
    draft: Draft
    assessor: Assessor
    edits: Edits
    keeps_unknown: cython.bint
    undecided = cython.declare(cython.int, visibility="readonly")
    cost = cython.declare(cython.int, visibility="readonly")

    def __init__(
        self,
        puzzle: Puzzle,
        start: Solution,
        keep: Keep | None,
        keeps_unknown: bool,
        random: RandomSource,
    ) -> None:
        """`start` has any legal sea. Unless `keeps_unknown`, each `?` gets its number."""
        self.draft = Draft(puzzle.rows, puzzle.cols, random)
        if keep:
            self.draft.bind(keep.states(), list(keep.puzzle.values))
        self.draft.load(start)
        self.assessor = Assessor(self.draft)
        self.edits = Edits(puzzle)
        for place in range(self.assessor.places):
            self.assessor.given[place] = True
        self.keeps_unknown = keeps_unknown
        self.cost = self.edits.measure(self.clues())
        self.undecided = 0

    def solution(self) -> Solution:
        draft: Draft = self.draft
        values: Ints = self.clues()
        clues = [values[place] for place in range(self.assessor.places)]
        return Solution(Puzzle.from_values(draft.rows, draft.cols, clues), draft.states())

    def fit(self) -> bool:
        """Brings the board to what is to be kept, by few changes. Says whether it could."""
        draft: Draft = self.draft
        cost: cython.int = self.cost + MISFIT_COST * draft.misfits
        tries: cython.int = FITTING_CHANGES
        while draft.misfits and tries:
            tries -= 1
            if change(draft, draft.any_cell()):
                new: cython.int = self.edits.measure(self.clues()) + MISFIT_COST * draft.misfits
                if new <= cost + draft.random.exponential(FITTING_HEAT) and draft.sea_is_whole():
                    cost = new
                    draft.keep()
            draft.undo()
        self.cost = self.edits.measure(self.clues())
        return not draft.misfits

    def doubt(self, places: Iterable[int]) -> None:
        for place in places:
            if 0 <= place < self.assessor.places:
                self.assessor.given[place] = False
        self.undecided = self.measure(self.clues())
        self.assessor.note_stuck()

    def step(self, thrift: cython.int) -> bool:
        """Puts one change to the techniques, and says whether it was kept.

        The higher the `thrift`, the more undecided cells are worth one change of a clue.
        """
        draft: Draft = self.draft
        _: cython.int
        for _ in range(CHANGES_PER_STEP):
            if change(draft, self.focus()) and not draft.misfits:
                if not draft.clues_changed():
                    if draft.sea_is_whole():
                        draft.keep()
                else:
                    values: Ints = self.clues()
                    cost: cython.int = self.edits.measure(values)
                    limit: cython.int = CELL_COST * self.undecided + thrift * (self.cost - cost)
                    limit += draft.random.exponential(HEAT)
                    if limit >= 0 and draft.sea_is_whole():
                        return self.keep_within(values, cost, limit)
            draft.undo()
        return False

    @cython.cfunc
    def keep_within(self, values: Ints, cost: cython.int, limit: cython.int) -> cython.bint:
        undecided: cython.int = self.measure(values)
        if CELL_COST * undecided > limit:
            self.draft.undo()
            return False
        self.draft.keep()
        self.assessor.note_stuck()
        self.undecided, self.cost = undecided, cost
        return True

    @cython.cfunc
    @cython.exceptval(check=False)
    def focus(self) -> cython.int:
        """Where logic is stuck, or else near a changed clue, which might be changed back."""
        draft: Draft = self.draft
        edits: Edits = self.edits
        if not edits.count or (self.undecided and draft.random.below(3)):
            return self.assessor.focus()
        at: cython.int = draft.random.below(edits.count)
        place: cython.int = edits.sources[at] if edits.sources[at] >= 0 else edits.targets[at]
        return draft.near(draft.cell_at(place), draft.random.below(4))

    @cython.cfunc
    @cython.exceptval(check=False)
    def clues(self) -> Ints:
        values: Ints = self.assessor.clues()
        place: cython.int
        for place in range(self.assessor.places if self.keeps_unknown else 0):
            if values[place] and self.edits.before[place] == ANY_SIZE:
                values[place] = ANY_SIZE
        return values

    @cython.cfunc
    def measure(self, values: Ints) -> cython.int:
        """How many cells in doubt the quick techniques leave undecided."""
        self.assessor.load(values, True)
        self.assessor.engine.run(QUICK, -1)
        return self.assessor.engine.undecided()
