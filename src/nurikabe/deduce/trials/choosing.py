# cython: language_level=3
"""Chooses the easiest trial on a board, and among those as easy, the shortest."""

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
    from nurikabe.native.arena import Arena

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
        self.nested = NestedTrials(assumptions, board.size)
        self.arena = Arena()
        self.expected = self.arena.ints(board.size)  # a known solution's states, if any
        self.harmless = CellSet(2 * board.size)  # assumptions known to break no rule
        self.hasty = self.proving = False
        self.reset(board)

    def reset(self, board: WorkingBoard) -> None:
        self.latest = 0  # the search goes round from here, so that ties stay in one part
        cell: cython.int
        for cell in range(board.size):
            self.expected[cell] = UNDECIDED

    def take_step(self, board: WorkingBoard, mask: cython.ulonglong) -> cython.int:
        """Takes the easiest trial's step, on a board where no direct technique applies."""
        self.assumptions.trimmer.evidence.given = board
        simple: cython.ulonglong = mask & SIMPLE
        limit: cython.int = LONG if mask >> LONG_TRIAL & 1 else SHORT
        plain: cython.int = (mask >> SHORT_TRIAL | mask >> LONG_TRIAL) & 1
        found: cython.int = plain and self._find_trial(board, simple, limit)
        if found and self.length <= SHORT and mask >> SHORT_TRIAL & 1:
            return self._take_trial(board, SHORT_TRIAL, simple)
        # The two expert techniques are as hard as each other, so the shorter goes first.
        limit = self.length - 1 if found else LONG
        if mask >> BOTH_WAYS & 1 and self._find_agreement(board, simple, limit):
            return self._take_agreement(board, simple)
        if found and not self.assumptions.meter.stopped:
            return self._take_trial(board, LONG_TRIAL, simple)
        if mask >> DEEP_TRIAL & 1 and self._find_trial(board, mask, UNBOUNDED):
            return self._take_trial(board, DEEP_TRIAL, mask)
        return mask >> NESTED_TRIAL & 1 and self.nested.take_step(board, mask)

    def refute(
        self, board: WorkingBoard, cell: cython.int, state: cython.int, limit: cython.int
    ) -> cython.int:
        """Takes the step against this one assumption, if it breaks a rule within `limit` steps."""
        self.assumptions.trimmer.evidence.given = board
        self.cell = self.good_enough = 0
        self.length = min(limit, LONG) + 1
        self._try(board, cell, state, SIMPLE)
        return self.cell != 0 and self._take_trial(board, trial_of_length(self.length), SIMPLE)

    def _find_trial(
        self, board: WorkingBoard, mask: cython.ulonglong, limit: cython.int
    ) -> cython.int:
        """Finds the assumption that breaks a rule in the fewest steps, up to `limit`."""
        self.harmless.count = self.cell = 0
        self.length = limit + 1
        self.good_enough = 1
        if self.hasty:
            self.good_enough = SHORT if limit <= LONG else limit
        at: cython.int
        state: cython.int
        for at in range(self.latest, self.latest + board.size):
            cell: cython.int = at if at < board.size else at - board.size
            if board.state[cell] != UNDECIDED:
                continue
            for state in range(LAND, SEA - 1, -1):
                if state != self.expected[cell] and not self.harmless.has(choice_of(cell, state)):
                    self._try(board, cell, state, mask)
                    if self.assumptions.meter.spent():
                        return False
                    if self.length <= self.good_enough:
                        return True
        return self.cell != 0

    def _try(
        self, board: WorkingBoard, cell: cython.int, state: cython.int, mask: cython.ulonglong
    ) -> cython.int:
        assumptions: Assumptions = self.assumptions
        trial: WorkingBoard = assumptions.assume(board, 0, cell, state)
        if not assumptions.follow(trial, mask):
            at: cython.int
            for at in range(board.decided, trial.decided):  # each of these leads to no more
                self.harmless.add(choice_of(trial.trail[at], trial.state[trial.trail[at]]))
            return 0
        self._keep_if_shorter(board, trial, False)
        if self.length > self.good_enough:
            trial = assumptions.assume(board, 0, cell, state)
            if assumptions.follow_broadly(trial, mask, 4 * min(self.length, 64)):
                self._keep_if_shorter(board, trial, True)
        return 0

    def _keep_if_shorter(
        self, board: WorkingBoard, trial: WorkingBoard, broadly: cython.bint
    ) -> cython.int:
        length: cython.int = self.assumptions.trimmer.measure(board, trial, 0, self.length - 1)
        if length < self.length:
            self.cell = trial.trail[board.decided]
            self.state, self.length, self.broadly = trial.state[self.cell], length, broadly
        return 0

    def _take_trial(
        self, board: WorkingBoard, technique: cython.int, mask: cython.ulonglong
    ) -> cython.int:
        if self.proving:
            trial: WorkingBoard = self.assumptions.assume(board, 0, self.cell, self.state)
            if self.broadly:
                self.assumptions.follow_broadly(trial, mask, UNBOUNDED)
            else:
                self.assumptions.follow(trial, mask)
            if not trial.broken:  # the time ran out on the way
                return False
            board.proofs[board.steps] = self.assumptions.trimmer.prove(board, trial, 0)
        self.latest = self.cell
        board.begin(technique, self.cell, self.length)
        board.decide(self.cell, SEA + LAND - self.state)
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
        self.latest = self.goal
        board.begin(BOTH_WAYS, self.cell, self.length)
        board.decide(self.goal, self.state)
        return True
