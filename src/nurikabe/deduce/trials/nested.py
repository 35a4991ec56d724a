# cython: language_level=3
"""Trials within trials: the last resort.

Under an assumption, every plain trial that fails is taken as a step. Where that is not enough, a
second assumption is made, and so on to a depth that grows only when nothing shallower is found.
Assumptions are tried in order of how much they, and their opposites, decide at once.
"""

from __future__ import annotations

from collections.abc import Sequence

import cython

from nurikabe.deduce.kernel.findings import Proof
from nurikabe.deduce.ladder import NAMES, mask_up_to

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import LAND, SEA, UNDECIDED
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.deduce.trials.assumption import Assumptions, choice_of, trial_of_length
    from nurikabe.native.arena import Arena

SIMPLE = cython.declare(cython.ulonglong, mask_up_to("medium"))
NESTED_TRIAL = cython.declare(cython.int, NAMES.index("nested-trial"))
DEEPEST = cython.declare(cython.int, 16)
RIVALS = cython.declare(cython.int, 6)  # assumptions tried after a success, for a shorter one
WIDTH = cython.declare(cython.int, 2)  # assumptions tried at each inner level
DEEP_WIDTH = cython.declare(cython.int, 16)  # and at the outermost, once they nest deeply


class NestedTrials:
    def __init__(self, assumptions: Assumptions, size: cython.int) -> None:
        self.assumptions = assumptions
        self.arena = Arena()
        self.gain = self.arena.ints(2 * size)  # by `choice`: the cells that it decides at once
        self.mask = 0

    def take_step(self, board: WorkingBoard, mask: cython.ulonglong) -> cython.int:
        self.mask = mask
        choice: cython.int
        for choice in range(2 * board.size):
            if board.state[choice >> 1] == UNDECIDED and not self.assumptions.meter.spent():
                self._follow(board, 0, choice)
        choices = self._ranked(board)
        depth: cython.int
        for depth in range(DEEPEST):
            if self._refute_best(board, choices[: DEEP_WIDTH if depth else None], depth):
                return True
        return False

    def _refute_best(
        self, board: WorkingBoard, choices: Sequence[int], depth: cython.int
    ) -> cython.int:
        best: Proof | None = None
        best_choice: cython.int = 0
        rivals: cython.int = RIVALS if not depth else 0
        harmless = set()
        at: cython.int
        choice: cython.int
        for choice in choices:
            if self.assumptions.meter.spent() or (best and not rivals):
                break
            if choice in harmless:
                continue
            rivals -= best is not None
            trial: WorkingBoard = self._assume(board, 0, choice)
            if self._pursue(trial, 1, depth):
                proof = self.assumptions.trimmer.prove(board, trial, 0)
                if best is None or proof.length < best.length:
                    best, best_choice = proof, choice
            else:
                for at in range(board.decided, trial.decided):
                    harmless.add(choice_of(trial.trail[at], trial.state[trial.trail[at]]))
        return best is not None and self._reject(board, best_choice, best, NESTED_TRIAL)

    def _pursue(self, board: WorkingBoard, slot: cython.int, depth: cython.int) -> cython.int:
        """Takes steps under an assumption, nested up to `depth` more. Says whether a rule broke."""
        choice: cython.int
        while not self._probe(board, slot) and depth and not self.assumptions.meter.spent():
            for choice in self._ranked(board)[:WIDTH]:
                trial: WorkingBoard = self._assume(board, slot, choice)
                if self._pursue(trial, slot + 1, depth - 1):
                    proof = self.assumptions.trimmer.prove(board, trial, 0)
                    self._reject(board, choice, proof, NESTED_TRIAL)
                    break
            else:
                break
        return board.broken

    def _probe(self, board: WorkingBoard, slot: cython.int) -> cython.int:
        """Takes direct steps and plain trials until none is left. Says whether a rule broke."""
        assumptions: Assumptions = self.assumptions
        choice: cython.int = 2 * board.trail[board.decided - 1] if board.decided else 0
        untried: cython.int = 2 * board.size
        assumptions.follow(board, self.mask)
        while untried and not board.broken and not assumptions.meter.spent():
            untried -= 1
            choice = choice + 1 if choice + 1 < 2 * board.size else 0
            if board.state[choice >> 1] != UNDECIDED:
                continue
            trial: WorkingBoard = self._follow(board, slot, choice)
            if trial.broken:
                proof = assumptions.trimmer.prove(board, trial, 0)
                self._reject(board, choice, proof, trial_of_length(proof.length))
                assumptions.follow(board, self.mask)
                untried = 2 * board.size
        return board.broken

    def _follow(self, board: WorkingBoard, slot: cython.int, choice: cython.int) -> WorkingBoard:
        trial: WorkingBoard = self._assume(board, slot, choice)
        self.assumptions.follow(trial, self.mask & SIMPLE)
        self.gain[choice] = trial.decided - board.decided
        return trial

    def _ranked(self, board: WorkingBoard) -> Sequence[int]:
        ranked = []
        choice: cython.int
        for choice in range(2 * board.size):
            if board.state[choice >> 1] == UNDECIDED:
                gain: cython.longlong = self.gain[choice]
                ranked.append((-gain * self.gain[choice ^ 1], -gain, choice))
        return [choice for _, _, choice in sorted(ranked)]

    def _assume(self, board: WorkingBoard, slot: cython.int, choice: cython.int) -> WorkingBoard:
        return self.assumptions.assume(board, slot, choice >> 1, SEA + (choice & 1))

    def _reject(
        self, board: WorkingBoard, choice: cython.int, proof: Proof, technique: cython.int
    ) -> cython.int:
        board.proofs[board.steps] = proof
        board.begin(technique, choice >> 1, 0)
        board.decide(choice >> 1, LAND - (choice & 1))
        return True
