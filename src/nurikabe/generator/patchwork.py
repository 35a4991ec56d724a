"""Refines a large board a patch at a time.

Assessing a whole board after every change would take time that grows faster than the square of its
cells. So a patch is annealed with the board around it taken as solved, and only then is the whole
assessed, to see whether the patch may stay.
"""

from __future__ import annotations

from dataclasses import replace

from nurikabe.generator.aim import Aim, Assessment
from nurikabe.generator.annealer import Annealer
from nurikabe.generator.draft import Draft
from nurikabe.model import UNDECIDED

PATIENCE = 200  # patches in a row that bring the whole no nearer to its aim
ASSESSMENTS = 20  # the annealer's patience within a patch
HARDENING_ASSESSMENTS = 60
HEAT = 100  # how much a patch may add to the whole's lack, at even odds
CELLS_PER_POLISH = 10


class Patchwork:
    def __init__(self, annealer: Annealer, draft: Draft, aim: Aim) -> None:
        self._annealer, self._draft, self._random, self._aim = annealer, draft, draft.random, aim
        self._places = draft.rows * draft.cols
        self._whole = annealer.assess(aim)
        self._kept = draft.solution()

    def refine(self) -> bool:
        """Says whether the aim was met."""
        least, idle = self._whole.lack, 0
        while self._whole.lack and idle < PATIENCE:
            stuck = [at for at, state in enumerate(self._whole.states) if state == UNDECIDED]
            if stuck:
                self._unstick(stuck[self._random.below(len(stuck))], idle)
            elif self._whole.lacks_steps(self._aim):
                self._harden()
            else:  # only the easy way in is wanting, which no patch can judge
                self._annealer.refine(self._aim, PATIENCE)
                self._settle(0)
                break
            idle += 1
            if self._whole.lack < least:
                least, idle = self._whole.lack, 0
        return not self._whole.lack

    def polish(self) -> None:
        for _ in range(self._places // CELLS_PER_POLISH):
            self._polish_a_patch()

    def _unstick(self, place: int, idle: int) -> None:
        """The longer the board resists, the more looks a patch may give up. Others regain some."""
        self._narrow(place)
        self._annealer.refine(self._aim.finish_only(), ASSESSMENTS, idle // 2)
        self._settle(self._random.exponential(HEAT))
        if idle % 2:
            self._polish_a_patch()

    def _harden(self) -> None:
        """Asks a patch for one more step of each kind that the whole lacks."""
        self._narrow(self._random.below(self._places))
        aim = self._one_more(self._annealer.assess(self._aim))
        if self._annealer.refine(aim, HARDENING_ASSESSMENTS):
            self._settle(0)
        else:
            self._take_back()

    def _one_more(self, patch: Assessment) -> Aim:
        aim, whole = self._aim, self._whole
        steps = patch.steps + 1 if whole.steps < aim.steps else 0
        uses = patch.technique_steps + 1 if whole.technique_steps < aim.technique_steps else 0
        return replace(aim, opening=0, steps=steps, technique_steps=uses)

    def _polish_a_patch(self) -> None:
        self._narrow(self._random.below(self._places))
        self._annealer.polish(self._aim.finish_only(), ASSESSMENTS)
        self._settle(0)

    def _narrow(self, place: int) -> None:
        self._annealer.assessor.narrow(place, self._whole.states)

    def _settle(self, allowed: int) -> None:
        """Keeps the patch unless it adds more than is `allowed` to the whole's lack."""
        self._annealer.assessor.widen()
        whole = self._annealer.assess(self._aim)
        if whole.lack <= self._whole.lack + allowed:
            self._whole, self._kept = whole, self._draft.solution()
        else:
            self._take_back()

    def _take_back(self) -> None:
        self._annealer.assessor.widen()
        self._draft.load(self._kept)
