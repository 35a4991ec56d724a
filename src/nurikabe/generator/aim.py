"""What the solving of a puzzle should be like, in the engine's terms."""

from __future__ import annotations

from dataclasses import dataclass, replace

from nurikabe.deduce.ladder import (
    DEFINITIONS,
    DIRECT,
    GRADE_OF,
    GRADES,
    NAMES,
    Grade,
    mask_of,
    mask_up_to,
)
from nurikabe.generator.characters import LARGEST_WHOLE, SMALL
from nurikabe.generator.request import Request
from nurikabe.native.random_source import RandomSource

BASICS = NAMES[: NAMES.index("too-far") + 1]
"""The rules at their plainest. They open every puzzle, and any practice may need them all."""

# As in published puzzles, most have one or two insights, and few hard ones need a trial.
_MORE_INSIGHTS = {
    "easy": [0] * 8,
    "medium": [0] * 6 + [1, 2],
    "hard": [0] * 5 + [1, 3, 7],
    "expert": [0] * 8,
}
_GENTLE = (*BASICS, "dot-exit", "corner")
_HARD_WITH_TRIALS = 25  # in 100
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
    trials: int = 0
    most_trials: int | None = None
    most_steps: int = 0
    """Of `grade`. If this is set, they may not come many in a row either."""
    longest_mop_up: int = 0
    """With `most_steps`: the cells that may be left after the last of them."""
    score: tuple[int, int] | None = None
    """In hundredths."""
    needs_grading: bool = False

    def in_haste(self) -> int:
        """Without two whose cells out-of-reach finds too, and with no sweep of the whole board."""
        covered = _SWEEPING & ~(bool(self.technique_steps) << self.technique)
        return self.techniques & ~covered if self.techniques & _OUT_OF_REACH else self.techniques

    def for_patch(self, steps: int, technique_steps: int) -> Aim:
        """To be finished by the same techniques, in any way that has so many steps."""
        return Aim(self.techniques, 0, self.grade, steps, self.technique, technique_steps)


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


def aims(request: Request, grade: Grade, random: RandomSource) -> list[Aim]:
    """The aims to meet, one after another. The last is the request's own.

    `grade` is the request's, or where any will do, the hardest to allow.
    """
    cells = request.rows * request.cols
    opening = cells // 7 if cells > 25 else int(cells > 16)  # no expert 4x4 has an easy way in
    aim = Aim(mask_up_to(grade), 0 if request.keep else opening)
    if request.grade:
        aim = _for_practice(_of_grade(aim, request, grade, random), request.technique, grade)
    if grade in ("easy", "medium"):
        return [aim]
    # The rest are slow where much is undecided, so make a medium puzzle first, and harden that.
    return [Aim(mask_up_to("medium"), aim.opening), aim]


def _of_grade(aim: Aim, request: Request, grade: Grade, random: RandomSource) -> Aim:
    cells = request.rows * request.cols
    aim = replace(aim, grade=GRADES.index(grade), steps=1, score=request.score)
    if request.max_trials is not None or request.score:
        aim = replace(aim, most_trials=request.max_trials, needs_grading=True)
    if request.score:
        return aim
    if grade == "hard" and request.technique != "short-trial":
        aim = replace(aim, techniques=DIRECT)
    if request.keep or cells < SMALL:
        return aim
    steps = 1 + min(cells // 150, 2 + cells // 400) + _MORE_INSIGHTS[grade][random.below(8)]
    if grade == "expert":  # each of which is a trial
        steps = min(steps, request.max_trials or steps)
    aim = replace(aim, steps=steps)
    if request.technique or cells > LARGEST_WHOLE:
        return aim
    if grade == "easy":
        return replace(aim, techniques=mask_of(_GENTLE)) if random.below(2) else aim
    if grade == "hard" and request.max_trials != 0 and random.below(100) < _HARD_WITH_TRIALS:
        aim = replace(aim, techniques=mask_up_to(grade), trials=1)
    return replace(aim, most_steps=steps + cells // 10, longest_mop_up=cells // 2)


def _for_practice(aim: Aim, name: str | None, grade: Grade) -> Aim:
    if name is None:
        return aim
    code, rare = NAMES.index(name), DEFINITIONS[name].rare
    aim = replace(aim, technique=code, technique_steps=1 if rare else 2)
    if GRADE_OF[name] == grade and (name in BASICS or not rare):
        # Whoever practises a technique may not have met those after it.
        return replace(aim, techniques=mask_of(BASICS + NAMES[: code + 1]), steps=2)
    return aim
