"""Refines a large board a patch at a time.

Assessing a whole board after every change would take time that grows faster than the square of its
cells. So a few patches are annealed, each in a window of its own, and only then is the whole
assessed, to see whether they may stay.
"""

from __future__ import annotations

from nurikabe.generator.aim import Aim, Assessment
from nurikabe.generator.annealer import Annealer
from nurikabe.generator.draft import Draft
from nurikabe.model import UNDECIDED

PATIENCE = 200  # rounds in a row that bring the whole no nearer to its aim
ASSESSMENTS = 20  # the annealer's patience within a patch
HARDENING_ASSESSMENTS = 60
HEAT = 30  # how much a patch may add to the whole's lack, at even odds
CELLS_PER_PATCH = 150  # of a round
MARGIN = 4  # around a patch, where logic must also get through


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
                self._unstick(stuck, idle)
            elif self._whole.lacks_steps(self._aim):
                self._harden()
            else:  # what is still wanting, such as the easy way in, no patch can judge
                self._annealer.refine(self._aim, PATIENCE)
                self._settle(0)
                break
            idle += 1
            if self._whole.lack < least:
                least, idle = self._whole.lack, 0
        return not self._whole.lack

    def _unstick(self, stuck: list[int], idle: int) -> None:
        """The longer the board resists, the further a patch looks, and the less it minds style."""
        aim, cols = self._aim.for_patch(0, 0), self._draft.cols
        patches = 0
        while stuck and patches <= self._places // CELLS_PER_PATCH:
            place = stuck[self._random.below(len(stuck))]
            self._narrow(place, MARGIN + idle // 4)
            self._annealer.assess(aim)
            if self._annealer.assessor.stuck_count:
                self._annealer.refine(aim, ASSESSMENTS, idle)
                patches += 1
            row, col = divmod(place, cols)
            stuck = [at for at in stuck if abs(at // cols - row) > 2 or abs(at % cols - col) > 2]
        self._settle(patches * self._random.exponential(HEAT))

    def _harden(self) -> None:
        """Asks a patch for one more step of each kind that the whole lacks."""
        self._narrow(self._random.below(self._places))
        aim = self._one_more(self._annealer.assess(self._aim.for_patch(0, 0)))
        if self._annealer.refine(aim, HARDENING_ASSESSMENTS):
            self._settle(0)
        else:
            self._take_back()

    def _one_more(self, patch: Assessment) -> Aim:
        aim, whole = self._aim, self._whole
        steps = patch.steps + 1 if whole.steps < aim.steps else 0
        uses = patch.technique_steps + 1 if whole.technique_steps < aim.technique_steps else 0
        return aim.for_patch(steps, uses)

    def _narrow(self, place: int, margin: int = MARGIN) -> None:
        self._annealer.assessor.narrow(place, self._whole.states, margin)

    def _settle(self, allowed: int) -> None:
        """Keeps the patches unless they add more than is `allowed` to the whole's lack."""
        self._annealer.assessor.widen()
        whole = self._annealer.assess(self._aim)
        if whole.lack <= self._whole.lack + allowed:
            self._whole, self._kept = whole, self._draft.solution()
        else:
            self._take_back()

    def _take_back(self) -> None:
        self._annealer.assessor.widen()
        self._draft.load(self._kept)
