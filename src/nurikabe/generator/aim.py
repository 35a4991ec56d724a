"""What the solving of a puzzle should be like, in the engine's terms."""

from __future__ import annotations

from dataclasses import dataclass, replace

from nurikabe.deduce.ladder import DEFINITIONS, DIRECT, GRADE_OF, GRADES, NAMES, mask_of, mask_up_to
from nurikabe.generator.request import Request

BASICS = NAMES[: NAMES.index("too-far") + 1]
"""The rules at their plainest. They open every puzzle, and any practice may need them all."""

_SWEEPING, _OUT_OF_REACH = mask_of(["enclosed", "too-far"]), mask_of(["out-of-reach"])


@dataclass(frozen=True, slots=True)
class Aim:
    techniques: int
    """A mask of those that must finish it."""
    opening: int
    """How many cells the `BASICS` must decide before any other is needed."""
    grade: int = 0
    steps: int = 0
    """How many times a technique of `grade` must be the easiest that applies."""
    technique: int = 0
    technique_steps: int = 0
    """The same, for `technique`."""

    def in_haste(self) -> int:
        """Without two whose cells out-of-reach finds too, and with no sweep of the whole board."""
        covered = _SWEEPING & ~(bool(self.technique_steps) << self.technique)
        return self.techniques & ~covered if self.techniques & _OUT_OF_REACH else self.techniques

    def finish_only(self) -> Aim:
        """To be finished by the same techniques, in any way."""
        return Aim(self.techniques, 0)


@dataclass(frozen=True, slots=True)
class Assessment:
    """How the solving of a puzzle went."""

    lack: int
    """The cost of all that misses the aim."""
    states: bytes
    steps: int
    technique_steps: int

    def lacks_steps(self, aim: Aim) -> bool:
        return self.steps < aim.steps or self.technique_steps < aim.technique_steps


def aims(request: Request) -> list[Aim]:
    """The aims to meet, one after another. The last is the request's own."""
    cells = request.rows * request.cols
    opening = cells // 7 if cells > 25 else int(cells > 16)  # no expert 4x4 has an easy way in
    steps = min(2 + cells // 100, 4 + cells // 400)
    allowed = mask_up_to(request.grade) & (-1 if request.needs_trials else DIRECT)
    aim = Aim(allowed, opening, GRADES.index(request.grade), steps)
    if name := request.technique:
        code, rare = NAMES.index(name), DEFINITIONS[name].rare
        aim = replace(aim, technique=code, technique_steps=1 if rare else 2)
        if GRADE_OF[name] == request.grade and (name in BASICS or not rare):
            # Whoever practises a technique may not have met those after it.
            aim = replace(aim, techniques=mask_of(BASICS + NAMES[: code + 1]), steps=2)
    if request.grade in ("easy", "medium"):
        return [aim]
    # The rest are slow where much is undecided, so make a medium puzzle first, and harden that.
    return [Aim(mask_up_to("medium"), opening), aim]
