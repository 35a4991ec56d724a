# cython: language_level=3
"""Finds the assumptions that break a rule, and picks among them as a person would."""

from __future__ import annotations

import cython

from nurikabe.deduce.kernel.findings import Chain, Proof
from nurikabe.deduce.ladder import BRIEF_CHAIN, LONG_CHAIN, SHORT_CHAIN

if not cython.compiled:
    from nurikabe.deduce.kernel.attention import Attention
    from nurikabe.deduce.kernel.codes import LAND, SEA, UNBOUNDED, UNDECIDED
    from nurikabe.deduce.kernel.searches import CellSet
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.deduce.trials.assumption import Assumptions, choice_of
    from nurikabe.native.arena import Arena, Ints


SHORT = cython.declare(cython.int, SHORT_CHAIN)
LONG = cython.declare(cython.int, LONG_CHAIN)
BRIEF = cython.declare(cython.int, BRIEF_CHAIN)
RIVALS = cython.declare(cython.int, 12)  # the nearest of the easiest kind, to pick among
STEPS_AHEAD = cython.declare(cython.int, 40)  # taken after a trial, to see what it opens
MOST_CASES = cython.declare(cython.int, 4)


class Refutations:
    """An assumption is named by its `choice_of`."""

    def __init__(self, assumptions: Assumptions, board: WorkingBoard) -> None:
        self.assumptions = assumptions
        self.arena = Arena()
        self.expected = self.arena.ints(board.size)  # a known solution's states, if any
        self.order = self.arena.ints(board.size)
        self.harmless = CellSet(2 * board.size)  # assumptions known to break no rule
        self.failing = CellSet(2 * board.size)  # those found to break one, nearest first
        self.length = self.arena.ints(2 * board.size)  # of each one's chain
        self.broadly = self.arena.ints(2 * board.size)  # whether that came from `follow_broadly`
        self.cases = CellSet(2 * board.size)  # those picked for the step
        self.shortest = self.limit = self.clue = 0

    def find(
        self,
        board: WorkingBoard,
        mask: cython.ulonglong,
        limit: cython.int,
        focus: cython.int,
        hasty: cython.bint,
    ) -> cython.int:
        """Looks outward from `focus` for assumptions that break a rule within `limit` steps."""
        attention: Attention = self.assumptions.dispatcher.searches.attention
        at: cython.int
        state: cython.int
        if focus:
            attention.look_everywhere(board, focus)
        for at in range(attention.count):
            self.order[at] = attention.cells[at]
        attention.relax(board)
        self.begin(limit)
        easiest: cython.int = SHORT if limit <= LONG else limit
        wanted: cython.int = 1 if hasty else RIVALS
        for at in range(attention.count):
            cell: cython.int = self.order[at]
            if board.state[cell] != UNDECIDED:
                continue
            for state in range(LAND, SEA - 1, -1):
                choice: cython.int = choice_of(cell, state)
                if state == self.expected[cell] or self.harmless.has(choice):
                    continue
                if self.attempt(board, choice, mask, easiest if hasty else 1):
                    wanted -= self.length[choice] <= easiest
                    if hasty:
                        self.limit = self.shortest - 1
                    elif limit > LONG:
                        self.limit = self.shortest + self.shortest // 2
                    elif self.shortest <= SHORT:
                        self.limit = SHORT
                if self.assumptions.meter.spent():
                    return False
                if wanted <= 0 and (hasty or limit > LONG or self.shortest <= BRIEF):
                    return True
        return self.failing.count > 0

    def begin(self, limit: cython.int) -> None:
        self.harmless.count = self.failing.count = self.cases.count = self.clue = 0
        self.limit, self.shortest = limit, UNBOUNDED

    def attempt(
        self,
        board: WorkingBoard,
        choice: cython.int,
        mask: cython.ulonglong,
        good_enough: cython.int,
    ) -> cython.int:
        """Says whether the assumption breaks a rule within the limit, and notes it if so."""
        assumptions: Assumptions = self.assumptions
        trial: WorkingBoard = self._assume(board, choice)
        if not assumptions.follow(trial, mask):
            at: cython.int
            for at in range(board.decided, trial.decided):  # each of these leads to no more
                self.harmless.add(choice_of(trial.trail[at], trial.state[trial.trail[at]]))
            return False
        length: cython.int = min(
            assumptions.trimmer.measure(board, trial, 0, self.limit), self.limit + 1
        )
        self.broadly[choice] = False
        if length > good_enough:
            trial = self._assume(board, choice)
            if assumptions.follow_broadly(trial, mask, 4 * min(length, 64)):
                shorter: cython.int = assumptions.trimmer.measure(board, trial, 0, length - 1)
                if shorter < length:
                    length, self.broadly[choice] = shorter, True
        if length > self.limit:
            return False
        self.failing.add(choice)
        self.length[choice] = length
        self.shortest = min(self.shortest, length)
        return True

    def pick_shortest(self) -> None:
        at: cython.int = 0
        while self.length[self.failing.cells[at]] > self.shortest:
            at += 1
        self.cases.add(self.failing.cells[at])

    def pick_best(self, board: WorkingBoard, mask: cython.ulonglong) -> cython.int:
        """Picks the one that opens most for its length, a brief one if there is any.

        Others about the same island join it as further cases, unless it settles them.
        """
        longest: cython.int = min(self.limit, BRIEF) if self.shortest <= BRIEF else self.limit
        best: cython.int = 0
        best_gain: cython.int = 0
        at: cython.int
        for at in range(self.failing.count):
            choice: cython.int = self.failing.cells[at]
            if self.length[choice] > longest:
                continue
            gain: cython.int = self._open(board, choice, mask).decided - board.decided
            if gain * (self.length[best] + 1) > best_gain * (self.length[choice] + 1):
                best, best_gain = choice, gain
        self.cases.add(best)
        island: cython.int = self._island_about(board, best >> 1)
        length: cython.int = self.length[best]
        ahead: WorkingBoard = self._open(board, best, mask)
        for at in range(self.failing.count):
            choice = self.failing.cells[at]
            if self.cases.count == MOST_CASES or ahead.broken or not island:
                break
            if (
                ahead.state[choice >> 1] != UNDECIDED
                or self._island_about(board, choice >> 1) != island
            ):
                continue
            if self.length[choice] <= min(self.limit, LONG - length):
                self.cases.add(choice)
                self.clue = board.home[island]
                length += self.length[choice]
                ahead.decide(choice >> 1, LAND - (choice & 1))
                self.assumptions.carry_on(ahead, mask, STEPS_AHEAD)
        return 0

    def prove(self, board: WorkingBoard, mask: cython.ulonglong) -> cython.int:
        """Records the cases' chains for the step to come, unless the time runs out."""
        chains: list[Chain] = []
        support = []
        length: cython.int = 0
        at: cython.int
        for at in range(self.cases.count):
            trial: WorkingBoard = self._assume(board, self.cases.cells[at])
            if self.broadly[self.cases.cells[at]]:
                self.assumptions.follow_broadly(trial, mask, UNBOUNDED)
            else:
                self.assumptions.follow(trial, mask)
            if not trial.broken:
                return False
            proof = self.assumptions.trimmer.prove(board, trial, 0)
            chains += proof.chains
            support += proof.support
            length += proof.length
        board.proofs[board.steps] = Proof(tuple(chains), support, length)
        return True

    def _assume(self, board: WorkingBoard, choice: cython.int) -> WorkingBoard:
        return self.assumptions.assume(board, 0, choice >> 1, SEA + (choice & 1))

    def _open(
        self, board: WorkingBoard, choice: cython.int, mask: cython.ulonglong
    ) -> WorkingBoard:
        """The board a little way on from refuting this assumption."""
        ahead: WorkingBoard = self._assume(board, choice ^ 1)
        self.assumptions.carry_on(ahead, mask, STEPS_AHEAD)
        return ahead

    def _island_about(self, board: WorkingBoard, cell: cython.int) -> cython.int:
        """The island that the cell lies beside, or else the only one that can reach it; or 0."""
        if board.claim[cell] > 0 or board.reachers[cell] != 1:
            return max(board.claim[cell], 0)
        reaches: Ints = self.assumptions.dispatcher.searches.reaches
        island: cython.int
        at: cython.int
        for island in range(1, board.islands + 1):
            for at in range(board.reach_count[island]):
                if reaches[board.reach_start[island] + at] == cell:
                    return island
        return 0
