# cython: language_level=3
"""Tries an assumption on a copy of the board."""

from __future__ import annotations

import cython

from nurikabe.deduce.ladder import LONG_CHAIN, SHORT_CHAIN, mask_of

if not cython.compiled:
    from nurikabe.deduce.dispatch import find_broken_rule, take_step
    from nurikabe.deduce.kernel.board import Board
    from nurikabe.deduce.kernel.codes import ASSUMPTION, DEEP_TRIAL, LONG_TRIAL, SEA, SHORT_TRIAL
    from nurikabe.deduce.kernel.searches import Searches
    from nurikabe.deduce.techniques.every_shape import Shapes
    from nurikabe.deduce.trials.trimming import Trimmer

# No trial uses these: the first three are spent by then, and out-of-reach covers the other two.
OPENING = cython.declare(
    cython.int, mask_of(["island-of-one", "between-clues", "diagonal-clues", "enclosed", "too-far"])
)


class Assumptions:
    def __init__(self, board: Board) -> None:
        self.searches = Searches(board.size)
        self.shapes = Shapes(self.searches, board.size)
        self.trimmer = Trimmer(self.searches, board)
        self.boards: list[Board] = []

    def assume(self, parent: Board, slot: cython.int, cell: cython.int, state: cython.int) -> Board:
        """A copy of the board with the cell decided. It lasts until its slot is used again."""
        while len(self.boards) <= slot:
            self.boards.append(Board(parent.rows, parent.cols))
        trial: Board = self.boards[slot]
        trial.copy_from(parent)
        self.searches.work += parent.size >> 3
        trial.conclude(ASSUMPTION, cell, cell, state)
        return trial

    def follow(self, trial: Board, mask: cython.int) -> cython.int:
        """Takes direct steps, easiest first, until none is left. Says whether a rule broke."""
        mask &= ~OPENING
        while not trial.broken and take_step(trial, self.searches, self.shapes, mask):
            if self.searches.spent():
                break
        return trial.broken

    def follow_broadly(self, trial: Board, mask: cython.int, steps: cython.int) -> cython.int:
        """Like `follow`, for so many steps, but gives each technique a turn and checks every rule.

        Slower, but it often finds a shorter way to a broken rule.
        """
        mask &= ~OPENING
        waiting: cython.int = mask
        while not (trial.broken or find_broken_rule(trial, self.searches)) and trial.steps <= steps:
            if self.searches.spent():
                break
            if take_step(trial, self.searches, self.shapes, waiting):
                waiting = mask & -(2 << trial.step_technique[trial.steps - 1])
            elif waiting == mask:
                break
            else:
                waiting = mask
        return trial.broken


def choice_of(cell: cython.int, state: cython.int) -> cython.int:
    """An assumption as one number. Its opposite differs in the last bit."""
    return 2 * cell + state - SEA


def trial_of_length(length: cython.int) -> cython.int:
    """The technique that a trial by easy and medium steps is."""
    if length > LONG_CHAIN:
        return DEEP_TRIAL
    return LONG_TRIAL if length > SHORT_CHAIN else SHORT_TRIAL
