"""What the solving of a puzzle should be like, in the engine's terms."""

from __future__ import annotations

from dataclasses import dataclass

from nurikabe.deduce.ladder import GRADES, NAMES, mask_up_to
from nurikabe.generator.request import Request


@dataclass(frozen=True, slots=True)
class Aim:
    techniques: int
    """A mask of those that must finish it."""
    opening: int
    """How many cells the easy techniques must decide before any other is needed."""
    grade: int = 0
    steps: int = 0
    """How many times a technique of `grade` must be the easiest that applies."""
    technique: int = 0
    technique_steps: int = 0
    """The same, for `technique`."""


def aims(request: Request) -> list[Aim]:
    """The aims to meet, one after another. The last is the request's own."""
    cells = request.rows * request.cols
    opening = cells // 7 if cells > 25 else 1
    grade = GRADES.index(request.grade)
    technique = NAMES.index(request.technique) if request.technique else 0
    technique_steps = 2 if request.technique else 0
    final = Aim(
        mask_up_to(request.grade), opening, grade, 2 + cells // 100, technique, technique_steps
    )
    if request.grade in ("easy", "medium"):
        return [final]
    # Trials are slow where much is undecided, so make a medium puzzle first, and harden that.
    return [Aim(mask_up_to("medium"), opening), final]
