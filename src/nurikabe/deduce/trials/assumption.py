# cython: language_level=3
"""Tries an assumption on a copy of the board."""

from __future__ import annotations

import cython

from nurikabe.deduce.ladder import DEFINITIONS, LONG_CHAIN, NAMES, SHORT_CHAIN, mask_of

if not cython.compiled:
    from nurikabe.deduce.dispatch import Dispatcher
    from nurikabe.deduce.kernel.codes import ASSUMPTION, SEA, SKETCHES
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.deduce.trials.trimming import Trimmer
    from nurikabe.native.meter import Meter

IN_TRIALS = cython.declare(
    cython.ulonglong, mask_of(name for name in NAMES if DEFINITIONS[name].in_trials)
)
SHORT_TRIAL = cython.declare(cython.int, NAMES.index("short-trial"))
LONG_TRIAL = cython.declare(cython.int, NAMES.index("long-trial"))
DEEP_TRIAL = cython.declare(cython.int, NAMES.index("deep-trial"))


class Assumptions:
    def __init__(self, trimmer: Trimmer) -> None:
        self.trimmer = trimmer
        self.dispatcher: Dispatcher = trimmer.dispatcher
        self.meter: Meter = trimmer.dispatcher.searches.meter
        self.usable = IN_TRIALS

    def assume(
        self, parent: WorkingBoard, slot: cython.int, cell: cython.int, state: cython.int
    ) -> WorkingBoard:
        """A copy of the board with the cell decided. It lasts until its slot is used again."""
        trial: WorkingBoard = self.dispatcher.searches.copy_of(parent, SKETCHES + slot)
        trial.conclude(ASSUMPTION, cell, cell, state)
        return trial

    def follow(self, trial: WorkingBoard, mask: cython.ulonglong) -> cython.int:
        """Takes direct steps, easiest first, until none is left. Says whether a rule broke."""
        mask &= self.usable
        while not trial.broken and self.dispatcher.take_step(trial, mask, 0):
            if self.meter.spent():
                break
        return trial.broken

    def carry_on(
        self, board: WorkingBoard, mask: cython.ulonglong, steps: cython.int
    ) -> cython.int:
        """Takes so many of the direct steps that would come next outside a trial."""
        while steps and not (board.broken or self.meter.spent()):
            if not self.dispatcher.take_step(board, mask, 0):
                break
            steps -= 1
        return 0

    def follow_broadly(
        self, trial: WorkingBoard, mask: cython.ulonglong, steps: cython.int
    ) -> cython.int:
        """Like `follow`, for so many steps, but gives each technique a turn and checks every rule.

        Slower, but it often finds a shorter way to a broken rule.
        """
        mask &= self.usable
        turn: cython.int = 0
        while (
            not (trial.broken or self.dispatcher.find_broken_rule(trial)) and trial.steps <= steps
        ):
            if self.meter.spent():
                break
            if self.dispatcher.take_step(trial, mask, turn):
                turn = trial.step_technique[trial.steps - 1] + 1
            elif not turn:
                break
            else:
                turn = 0
        return trial.broken


def choice_of(cell: cython.int, state: cython.int) -> cython.int:
    """An assumption as one number. Its opposite differs in the last bit."""
    return 2 * cell + state - SEA


def trial_of_length(length: cython.int) -> cython.int:
    """The technique that a trial by easy and medium steps is."""
    if length > LONG_CHAIN:
        return DEEP_TRIAL
    return LONG_TRIAL if length > SHORT_CHAIN else SHORT_TRIAL
