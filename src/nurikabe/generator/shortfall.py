# cython: language_level=3
"""Solves a draft's clues, and puts a cost on all that misses the aim."""

from __future__ import annotations

import cython

from nurikabe.deduce import grade
from nurikabe.deduce.ladder import DIRECT, FINDERS, GRADES, NAMES, mask_of, mask_up_to
from nurikabe.generator.aim import BASICS, Aim
from nurikabe.model import Marks
from nurikabe.search import solve

if not cython.compiled:
    from nurikabe.deduce.engine import Engine
    from nurikabe.generator.assessor import Assessor
    from nurikabe.native.meter import Meter

OPENING = cython.declare(cython.ulonglong, mask_of(BASICS))
EASY = cython.declare(cython.ulonglong, mask_up_to("easy"))
NO_TRIALS = cython.declare(cython.ulonglong, DIRECT)
FIRST_TRIAL = cython.declare(cython.int, len(FINDERS))
_BELOW = [0, *map(mask_up_to, GRADES)]

CELL_COST = cython.declare(cython.int, 10)  # a cell that is left undecided
STEP_COST = cython.declare(cython.int, 50)  # a step of the wanted kind that is missing
EXCESS_COST = cython.declare(cython.int, 15)  # one too many
MOST_SCORE_COST = cython.declare(cython.int, 150)
LONGEST_GRIND = cython.declare(cython.int, 3)  # steps of the grade with no easier one between

SEARCH_WORK = cython.declare(cython.int, 100)  # per cell, in the engine's units
SEARCH_EFFORT = 200  # dead ends


class Shortfall:
    def __init__(self, assessor: Assessor, meter: Meter) -> None:
        self.assessor = assessor
        self.meter = meter

    def of(self, aim: Aim) -> cython.int:
        lack: cython.int = self.in_haste(aim)
        if not lack:
            return self.exactly(aim)
        return lack + MOST_SCORE_COST if aim.score else lack

    def in_haste(self, aim: Aim) -> cython.int:
        """Takes any step of the right grade, which is quicker than the one that a person would."""
        self.assessor.load(self.assessor.clues(), True)
        engine: Engine = self.assessor.engine
        blank: cython.int = engine.undecided()
        engine.run(OPENING, -1)
        lack: cython.int = CELL_COST * max(aim.opening - (blank - engine.undecided()), 0)
        return lack + self._finish(aim, aim.in_haste())

    def exactly(self, aim: Aim) -> cython.int:
        """Counts the steps again as an explanation takes them, which is what the aim promises."""
        if not (aim.steps or aim.technique_steps):
            return 0
        self.assessor.load(self.assessor.clues(), False)
        lack: cython.int = self._finish(aim, aim.techniques | EASY)
        if lack:
            return lack + MOST_SCORE_COST if aim.score else lack
        return self._by_grading(aim) if aim.needs_grading else 0

    def _is_ambiguous(self) -> cython.bint:
        """The exact solver sees a second solution far sooner than every trial can fail."""
        self.meter.spend(SEARCH_WORK * self.assessor.places)
        puzzle = self.assessor.puzzle()
        marks = Marks.from_states(puzzle, self.assessor.engine.states())
        return solve(puzzle, marks=marks, effort=SEARCH_EFFORT).status == "multiple"

    def _finish(self, aim: Aim, techniques: cython.ulonglong) -> cython.int:
        """An *insight* is a step of the aim's own grade."""
        engine: Engine = self.assessor.engine
        easier: cython.ulonglong = _BELOW[aim.grade] if aim.grade else techniques
        may_try: cython.bint = not engine.hasty
        insights: cython.int = 0
        trials: cython.int = 0
        in_a_row: cython.int = 0
        grind: cython.int = 0
        mop_up: cython.int = 0
        while engine.undecided():
            code: cython.int = engine.step(techniques if may_try else techniques & NO_TRIALS)
            if code < 0:
                if may_try or not techniques & ~NO_TRIALS or self._is_ambiguous():
                    break
                may_try = True
            elif easier >> code & 1:
                in_a_row = 0
            else:
                insights += 1
                in_a_row += 1
                grind += in_a_row > LONGEST_GRIND
                mop_up = engine.undecided()
            trials += code >= FIRST_TRIAL
        self.meter.spend(engine.work() + 4 * self.assessor.places)
        lack: cython.int = CELL_COST * engine.undecided()
        lack += STEP_COST * max(aim.steps - engine.grade_uses(aim.grade), aim.trials - trials, 0)
        lack += STEP_COST * max(aim.technique_steps - engine.uses(aim.technique), 0)
        if aim.most_trials is not None:
            lack += EXCESS_COST * max(trials - aim.most_trials, 0)
        if aim.most_steps:
            lack += EXCESS_COST * (grind + max(insights - aim.most_steps, 0))
            lack += max(mop_up - aim.longest_mop_up, 0)
        return lack

    def _by_grading(self, aim: Aim) -> cython.int:
        """What a setter has asked for by number is judged by the grader itself."""
        self.meter.spend(4 * self.assessor.engine.work())
        grading = grade(self.assessor.puzzle())
        trials = sum([grading.techniques.get(name, 0) for name in NAMES[FIRST_TRIAL:]])
        if aim.most_trials is not None and trials > aim.most_trials:
            return MOST_SCORE_COST
        if not aim.score:
            return 0
        low, high = aim.score
        hundredths = round(100 * (grading.score or 0))
        return min(4 * max(low - hundredths, hundredths - high, 0), MOST_SCORE_COST)
