# cython: language_level=3
"""Chooses the easiest kind of trial that a board offers, and takes its step."""

from __future__ import annotations

import cython

from nurikabe.deduce.kernel.findings import Proof
from nurikabe.deduce.ladder import LONG_CHAIN, NAMES, SHORT_CHAIN, mask_up_to

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import LAND, SEA, UNBOUNDED, UNDECIDED
    from nurikabe.deduce.kernel.searches import CellSet
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.deduce.trials.assumption import Assumptions, choice_of, trial_of_length
    from nurikabe.deduce.trials.nested import NestedTrials
    from nurikabe.deduce.trials.refutations import Refutations

SHORT = cython.declare(cython.int, SHORT_CHAIN)
LONG = cython.declare(cython.int, LONG_CHAIN)
SIMPLE = cython.declare(cython.ulonglong, mask_up_to("medium"))
SHORT_TRIAL = cython.declare(cython.int, NAMES.index("short-trial"))
LONG_TRIAL = cython.declare(cython.int, NAMES.index("long-trial"))
BOTH_WAYS = cython.declare(cython.int, NAMES.index("both-ways"))
DEEP_TRIAL = cython.declare(cython.int, NAMES.index("deep-trial"))
NESTED_TRIAL = cython.declare(cython.int, NAMES.index("nested-trial"))


class Trials:
    def __init__(self, assumptions: Assumptions, board: WorkingBoard) -> None:
        self.assumptions = assumptions
        self.refutations = Refutations(assumptions, board)
        self.nested = NestedTrials(assumptions, board.size)
        self.hasty = self.proving = False

    def reset(self, board: WorkingBoard) -> None:
        cell: cython.int
        for cell in range(board.size):
            self.refutations.expected[cell] = UNDECIDED

    def take_step(
        self, board: WorkingBoard, mask: cython.ulonglong, focus: cython.int
    ) -> cython.int:
        """Takes the easiest trial's step, on a board where no direct technique applies."""
        refutations: Refutations = self.refutations
        self.assumptions.trimmer.evidence.given = board
        simple: cython.ulonglong = mask & SIMPLE
        limit: cython.int = LONG if mask >> LONG_TRIAL & 1 else SHORT
        plain: cython.int = (mask >> SHORT_TRIAL | mask >> LONG_TRIAL) & 1
        found: cython.int = plain and refutations.find(board, simple, limit, focus, self.hasty)
        if found and refutations.shortest <= SHORT and mask >> SHORT_TRIAL & 1:
            return self._take_best(board, SHORT_TRIAL, simple, mask)
        # The two expert techniques are as hard as each other, so the shorter goes first.
        limit = refutations.shortest - 1 if found else LONG
        if mask >> BOTH_WAYS & 1 and self._find_agreement(board, simple, limit):
            return self._take_agreement(board, simple)
        if found and not self.assumptions.meter.stopped:
            return self._take_best(board, LONG_TRIAL, simple, mask)
        if mask >> DEEP_TRIAL & 1 and refutations.find(board, mask, UNBOUNDED, focus, self.hasty):
            return self._take_best(board, DEEP_TRIAL, mask, mask)
        return mask >> NESTED_TRIAL & 1 and self.nested.take_step(board, mask)

    def refute(
        self,
        board: WorkingBoard,
        cell: cython.int,
        state: cython.int,
        limit: cython.int,
        techniques: cython.ulonglong,
    ) -> cython.int:
        """Takes the step against this one assumption, if it breaks a rule within `limit` steps."""
        refutations: Refutations = self.refutations
        usual: cython.ulonglong = self.assumptions.usable
        mask: cython.ulonglong = techniques or SIMPLE
        self.assumptions.trimmer.evidence.given = board
        self.assumptions.usable = techniques or usual
        try:
            refutations.begin(limit)
            if not refutations.attempt(board, choice_of(cell, state), mask, 0):
                return False
            refutations.pick_shortest()
            return self._take_cases(board, trial_of_length(refutations.shortest), mask)
        finally:
            self.assumptions.usable = usual

    def _take_best(
        self,
        board: WorkingBoard,
        technique: cython.int,
        within: cython.ulonglong,
        mask: cython.ulonglong,
    ) -> cython.int:
        """`within` are the techniques of the chains, and `mask` those that carry on after."""
        if self.hasty:
            self.refutations.pick_shortest()
        else:
            self.refutations.pick_best(board, mask)
        return not self.assumptions.meter.stopped and self._take_cases(board, technique, within)

    def _take_cases(
        self, board: WorkingBoard, technique: cython.int, mask: cython.ulonglong
    ) -> cython.int:
        cases: CellSet = self.refutations.cases
        if self.proving and not self.refutations.prove(board, mask):
            return False
        board.begin(technique, cases.cells[0] >> 1, self.refutations.clue)
        at: cython.int
        for at in range(cases.count):
            board.decide(cases.cells[at] >> 1, LAND - (cases.cells[at] & 1))
        return True

    def _find_agreement(
        self, board: WorkingBoard, mask: cython.ulonglong, limit: cython.int
    ) -> cython.int:
        """Finds the cell whose two states decide another alike, in the fewest steps together."""
        assumptions: Assumptions = self.assumptions
        self.goal = 0
        cell: cython.int
        at: cython.int
        for cell in range(board.size):
            if board.state[cell] != UNDECIDED:
                continue
            if assumptions.meter.spent():
                return False
            as_sea: WorkingBoard = assumptions.assume(board, 0, cell, SEA)
            if assumptions.follow(as_sea, mask) or as_sea.steps == 1:
                continue
            as_land: WorkingBoard = assumptions.assume(board, 1, cell, LAND)
            assumptions.follow(as_land, mask)
            for at in range(board.decided + 1, as_sea.decided):
                goal: cython.int = as_sea.trail[at]
                if as_land.state[goal] != as_sea.state[goal] or as_land.broken:
                    continue
                length: cython.int = assumptions.trimmer.measure(board, as_sea, goal, limit - 1)
                length += assumptions.trimmer.measure(board, as_land, goal, limit - length)
                if length <= limit:
                    self.cell, self.goal, self.length = cell, goal, length
                    limit = length - 1
                    self.state = as_sea.state[goal]
                    if self.hasty:
                        return True
        return self.goal != 0 and not assumptions.meter.stopped

    def _take_agreement(self, board: WorkingBoard, mask: cython.ulonglong) -> cython.int:
        if self.proving:
            halves = []
            for state in (SEA, LAND):
                trial: WorkingBoard = self.assumptions.assume(board, 0, self.cell, state)
                self.assumptions.follow(trial, mask)
                if self.assumptions.meter.stopped:
                    return False
                halves.append(self.assumptions.trimmer.prove(board, trial, self.goal))
            one, other = halves
            board.proofs[board.steps] = Proof(
                one.chains + other.chains, one.support + other.support, self.length
            )
        board.begin(BOTH_WAYS, self.cell, 0)
        board.decide(self.goal, self.state)
        return True
