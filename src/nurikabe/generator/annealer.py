# cython: language_level=3
"""Changes a draft a little at a time, until it looks right and logic can finish it."""

from __future__ import annotations

import cython

from nurikabe.generator.aim import Aim, Assessment
from nurikabe.generator.characters import LARGEST_WHOLE
from nurikabe.model import Deadline

if not cython.compiled:
    from nurikabe.deduce.engine import Engine
    from nurikabe.generator.assessor import Assessor
    from nurikabe.generator.draft import Draft
    from nurikabe.generator.moves import change
    from nurikabe.generator.shortfall import Shortfall
    from nurikabe.generator.style import PuzzleStyle
    from nurikabe.native.meter import Meter

# What each shortcoming costs, and how much a change may add at even odds (the temperature).
CELL_COST = cython.declare(cython.int, 10)  # a blemish, as much as a cell left undecided
FAULT_COST = cython.declare(cython.int, 30)
DEBT_COST = cython.declare(cython.int, 20)
MOST_DEBT = cython.declare(cython.int, 2)
SHADING_HEAT = cython.declare(cython.int, 8)
MENDING_HEAT = cython.declare(cython.int, 16)  # around the last faults of a large board
REFINING_HEAT = cython.declare(cython.int, 12)
STYLE_HEAT = cython.declare(cython.int, 20)

SHADING_CHANGES = cython.declare(cython.int, 20)  # per cell
CHANGES_PER_FAULT = cython.declare(cython.int, 100)
CHANGES_PER_ASSESSMENT = cython.declare(cython.int, 200)  # in patience, one is worth so many
CHANGE_WORK = cython.declare(cython.int, 30)  # in the engine's units
CHANGES_PER_POLL = cython.declare(cython.int, 256)  # on a large board, one may flood it all


@cython.final
@cython.cclass
class Annealer:
    draft: Draft
    style: PuzzleStyle
    assessor = cython.declare(Assessor, visibility="readonly")
    meter = cython.declare(Meter, visibility="readonly")
    shortfall: Shortfall
    changes: cython.longlong

    def __init__(self, draft: Draft, style: PuzzleStyle, deadline: Deadline) -> None:
        self.draft = draft
        self.style = style
        self.assessor = Assessor(draft)
        self.meter = Meter(deadline.check, CHANGES_PER_POLL * CHANGE_WORK)
        self.shortfall = Shortfall(self.assessor, self.meter)
        self.changes = 0

    def shade(self) -> bool:
        """Anneals for looks alone, and says whether the draft ends within the style's limits."""
        draft: Draft = self.draft
        style: PuzzleStyle = self.style
        cost: cython.int = CELL_COST * style.blemishes(draft) + FAULT_COST * self.flaws()
        planned: cython.longlong = SHADING_CHANGES * self.assessor.places
        is_large: cython.bint = self.assessor.places > LARGEST_WHOLE
        fault: cython.int = 0  # where the changes gather, once chance alone has had its turn
        while self.changes < planned or (self.flaws() and self.changes < 40 * planned):
            if is_large and self.changes >= planned and self.changes % CHANGES_PER_FAULT == 0:
                fault = style.next_fault(draft, fault)
            if self.try_change(draft.near(fault, 2) if fault else draft.any_cell()):
                new: cython.int = CELL_COST * style.blemishes(draft)
                new += FAULT_COST * self.flaws()
                heat: cython.int = MENDING_HEAT if fault else SHADING_HEAT
                if new <= cost + draft.random.exponential(heat) and draft.sea_is_whole():
                    cost = new
                    draft.keep()
            draft.undo()
        return not self.flaws()

    def assess(self, aim: Aim) -> Assessment:
        lack = self.shortfall.of(aim)
        self.assessor.note_stuck()
        engine: Engine = self.assessor.engine
        steps = engine.grade_uses(aim.grade)
        return Assessment(lack, engine.states(), steps, engine.uses(aim.technique))

    def refine(
        self, aim: Aim, patience: cython.int, laxity: cython.int = 0, spare: cython.int = 0
    ) -> bool:
        """Anneals until the aim is met, or `patience` assessments in a row come no nearer to it.

        Each unit of `laxity` makes the wish list count for less. The aim may be missed by as
        much as `spare` undecided cells.
        """
        care: cython.int = max(CELL_COST - laxity, 0)
        draft: Draft = self.draft
        credit: cython.int = 0 if self.style.slack else MOST_DEBT * DEBT_COST
        lack: cython.int = self.shortfall.of(aim) + DEBT_COST * self.style.debts(draft)
        self.assessor.note_stuck()
        looks: cython.int = care * self.style.blemishes(draft)
        least: cython.int = lack
        idle: cython.int = 0
        while lack > CELL_COST * spare and idle < patience * CHANGES_PER_ASSESSMENT:
            idle += 1
            if self.try_change(self.assessor.focus()) and not self.style.faults(draft):
                debt: cython.int = DEBT_COST * self.style.debts(draft)
                new_looks: cython.int = care * self.style.blemishes(draft)
                fair: cython.bint = new_looks <= looks + draft.random.exponential(STYLE_HEAT)
                limit: cython.int = lack + looks - new_looks
                limit += draft.random.exponential(REFINING_HEAT)
                if fair and debt <= min(credit, limit) and draft.sea_is_whole():
                    if not draft.clues_changed():
                        draft.keep()
                        continue
                    idle += CHANGES_PER_ASSESSMENT
                    new_lack: cython.int = self.shortfall.of(aim) + debt
                    if new_lack <= limit:
                        lack, looks = new_lack, new_looks
                        draft.keep()
                        self.assessor.note_stuck()
                    if lack < least:
                        least, idle = lack, 0
            draft.undo()
        return lack <= CELL_COST * spare

    def polish(self, aim: Aim, assessments: cython.int, wander: cython.bint = False) -> None:
        """Wins back looks that were given up on the way, as long as the aim comes no further off.

        Or it may `wander` freely, away from the few puzzles that are easiest to find.
        Either is judged in haste, so `refine` must have the last word.
        """
        lack: cython.int = self.shortfall.in_haste(aim)
        draft: Draft = self.draft
        looks: cython.int = self.style.blemishes(draft)
        allowance: cython.int = assessments * CHANGES_PER_ASSESSMENT
        while allowance > 0:
            allowance -= 1
            if self.try_change(self.assessor.anywhere()) and not self.flaws():
                new: cython.int = self.style.blemishes(draft) * (not wander)
                sideways: cython.bint = new == looks and not draft.random.below(4)
                if (new < looks or sideways) and draft.sea_is_whole():
                    allowance -= CHANGES_PER_ASSESSMENT
                    if self.shortfall.in_haste(aim) <= lack:
                        looks = new
                        draft.keep()
            draft.undo()

    @cython.cfunc
    @cython.exceptval(check=False)
    def flaws(self) -> cython.int:
        return self.style.faults(self.draft) + self.style.debts(self.draft)

    @cython.cfunc
    def try_change(self, cell: cython.int) -> cython.bint:
        self.changes += 1
        self.meter.spend(CHANGE_WORK)
        return change(self.draft, cell)
