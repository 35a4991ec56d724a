# cython: language_level=3
"""Changes a draft a little at a time, until it looks right and logic can finish it."""

from __future__ import annotations

import cython

from nurikabe.deduce.ladder import DIRECT, mask_of, mask_up_to
from nurikabe.generator.aim import BASICS, Aim, Assessment
from nurikabe.model import Deadline, Marks
from nurikabe.search import solve

if not cython.compiled:
    from nurikabe.deduce.engine import Engine
    from nurikabe.generator.assessor import Assessor
    from nurikabe.generator.draft import Draft
    from nurikabe.generator.moves import change
    from nurikabe.generator.style import PuzzleStyle
    from nurikabe.native.meter import Meter

OPENING = cython.declare(cython.ulonglong, mask_of(BASICS))
EASY = cython.declare(cython.ulonglong, mask_up_to("easy"))
NO_TRIALS = cython.declare(cython.ulonglong, DIRECT)
MEDIUM = cython.declare(cython.ulonglong, mask_up_to("medium"))

# What each shortcoming costs, and how much a change may add at even odds (the temperature).
CELL_COST = cython.declare(cython.int, 10)  # a cell left undecided, or off the wish list
FAULT_COST = cython.declare(cython.int, 30)
STEP_COST = cython.declare(cython.int, 50)  # a step of the wanted kind that is missing
SHADING_HEAT = cython.declare(cython.int, 8)
REFINING_HEAT = cython.declare(cython.int, 12)
STYLE_HEAT = cython.declare(cython.int, 20)

SHADING_CHANGES = cython.declare(cython.int, 60)  # per cell
CHANGES_PER_ASSESSMENT = cython.declare(cython.int, 200)  # in patience, one is worth so many
CHANGE_WORK = cython.declare(cython.int, 30)  # in the engine's units
SEARCH_WORK = cython.declare(cython.int, 100)  # per cell, likewise
SEARCH_EFFORT = 200  # dead ends
CHANGES_PER_POLL = cython.declare(cython.int, 256)  # on a large board, one may flood it all


@cython.final
@cython.cclass
class Annealer:
    draft: Draft
    style: PuzzleStyle
    assessor = cython.declare(Assessor, visibility="readonly")
    meter = cython.declare(Meter, visibility="readonly")
    changes: cython.longlong

    def __init__(self, draft: Draft, style: PuzzleStyle, deadline: Deadline) -> None:
        self.draft = draft
        self.style = style
        self.assessor = Assessor(draft)
        self.meter = Meter(deadline.check, CHANGES_PER_POLL * CHANGE_WORK)
        self.changes = 0

    def shade(self) -> bool:
        """Anneals for looks alone, and says whether the draft ends within the style's limits."""
        draft: Draft = self.draft
        style: PuzzleStyle = self.style
        cost: cython.int = CELL_COST * style.distance(draft) + FAULT_COST * style.faults(draft)
        planned: cython.longlong = SHADING_CHANGES * self.assessor.places
        while self.changes < planned or (style.faults(draft) and self.changes < 20 * planned):
            if self.try_change(draft.any_cell()):
                new: cython.int = CELL_COST * style.distance(draft)
                new += FAULT_COST * style.faults(draft)
                if new <= cost + draft.random.exponential(SHADING_HEAT) and draft.sea_is_whole():
                    cost = new
                    draft.keep()
            draft.undo()
        return not style.faults(draft)

    def assess(self, aim: Aim) -> Assessment:
        lack = self.measure(aim)
        if not lack and (aim.technique_steps or aim.techniques & ~MEDIUM):
            lack = self.confirm(aim)
        engine: Engine = self.assessor.engine
        steps = engine.grade_uses(aim.grade)
        return Assessment(lack, engine.states(), steps, engine.uses(aim.technique))

    def refine(self, aim: Aim, patience: cython.int, laxity: cython.int = 0) -> bool:
        """Anneals until the aim is met, or `patience` assessments in a row come no nearer to it.

        Each unit of `laxity` makes the wish list count for less.
        """
        care: cython.int = max(CELL_COST - laxity, 0)
        draft: Draft = self.draft
        lack: cython.int = self.measure(aim) or self.confirm(aim)
        self.assessor.note_stuck()
        looks: cython.int = care * self.style.distance(draft)
        least: cython.int = lack
        idle: cython.int = 0
        while lack and idle < patience * CHANGES_PER_ASSESSMENT:
            idle += 1
            if self.try_change(self.assessor.focus()) and not self.style.faults(draft):
                new_looks: cython.int = care * self.style.distance(draft)
                fair: cython.bint = new_looks <= looks + draft.random.exponential(STYLE_HEAT)
                limit: cython.int = lack + looks - new_looks
                limit += draft.random.exponential(REFINING_HEAT)
                if fair and limit >= 0 and draft.sea_is_whole():
                    if not draft.clues_changed():
                        draft.keep()
                        continue
                    idle += CHANGES_PER_ASSESSMENT
                    new_lack: cython.int = self.measure(aim) or self.confirm(aim)
                    if new_lack <= limit:
                        lack, looks = new_lack, new_looks
                        draft.keep()
                        self.assessor.note_stuck()
                    if lack < least:
                        least, idle = lack, 0
            draft.undo()
        return not lack

    def polish(self, aim: Aim, assessments: cython.int) -> None:
        """Wins back looks that were given up on the way, as long as the aim comes no further off.

        A small grid wanders freely instead, away from the few puzzles that are easiest to find.
        Either is judged in haste, so `refine` must have the last word.
        """
        lack: cython.int = self.measure(aim)
        draft: Draft = self.draft
        distance: cython.int = self.style.distance(draft)
        allowance: cython.int = assessments * CHANGES_PER_ASSESSMENT
        while allowance > 0:
            allowance -= 1
            if self.try_change(self.assessor.anywhere()) and not self.style.faults(draft):
                new: cython.int = self.style.distance(draft) * self.style.follows_wishes
                sideways: cython.bint = new == distance and not draft.random.below(4)
                if (new < distance or sideways) and draft.sea_is_whole():
                    allowance -= CHANGES_PER_ASSESSMENT
                    if self.measure(aim) <= lack:
                        distance = new
                        draft.keep()
            draft.undo()

    @cython.cfunc
    def try_change(self, cell: cython.int) -> cython.bint:
        self.changes += 1
        self.meter.spend(CHANGE_WORK)
        return change(self.draft, cell)

    @cython.cfunc
    def measure(self, aim: Aim) -> cython.int:
        """Runs the techniques on the clues in haste, and gives the cost of what misses the aim."""
        engine: Engine = self.assessor.engine
        self.assessor.load(self.assessor.clues(), True)
        blank: cython.int = engine.undecided()
        engine.run(OPENING, -1)
        lack: cython.int = CELL_COST * max(aim.opening - (blank - engine.undecided()), 0)
        techniques: cython.ulonglong = aim.in_haste()
        if techniques & ~NO_TRIALS:
            engine.run(techniques & NO_TRIALS, -1)
            if engine.undecided() and self.is_ambiguous():
                techniques = 0
        return lack + self.finish(aim, techniques)

    @cython.cfunc
    def is_ambiguous(self) -> cython.bint:
        """The exact solver sees a second solution far sooner than every trial can fail."""
        self.meter.spend(SEARCH_WORK * self.assessor.places)
        puzzle = self.draft.solution().puzzle
        marks = Marks.from_states(puzzle, self.assessor.engine.states())
        return solve(puzzle, marks=marks, effort=SEARCH_EFFORT).status == "multiple"

    @cython.cfunc
    def confirm(self, aim: Aim) -> cython.int:
        """Counts the steps again as an explanation takes them, which is what the aim promises."""
        if not (aim.steps or aim.technique_steps):
            return 0
        self.assessor.load(self.assessor.clues(), False)
        return self.finish(aim, aim.techniques | EASY)

    @cython.cfunc
    def finish(self, aim: Aim, techniques: cython.ulonglong) -> cython.int:
        engine: Engine = self.assessor.engine
        engine.run(techniques, -1)
        self.meter.spend(engine.work() + 4 * self.assessor.places)
        lack: cython.int = CELL_COST * engine.undecided()
        lack += STEP_COST * max(aim.steps - engine.grade_uses(aim.grade), 0)
        return lack + STEP_COST * max(aim.technique_steps - engine.uses(aim.technique), 0)
