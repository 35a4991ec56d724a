"""What a stage did with a puzzle."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, get_args

from nurikabe.model import Solution

Stage = Literal["none", "starting", "expansion", "full"]
STAGES: tuple[Stage, ...] = get_args(Stage)

StageStatus = Literal["unique", "multiple", "none", "solved", "timeout", "too-many-shapes"]


@dataclass(slots=True, kw_only=True)
class Counts:
    """The size of the problem and of the search, as far as it has come."""

    actions: int | None = None
    """The shapes that were listed. None if time or memory ran out first."""
    me_reqs: int | None = None
    """The pairs of actions that exclude each other. None if counting them took too long."""
    checked: int = 0
    """The finished covers on which the sea's two rules were tested."""
    pool_failures: int = 0
    sea_failures: int = 0
    logical: bool = False
    """Whether deduction settled the puzzle and left nothing to search."""


@dataclass(frozen=True, slots=True, kw_only=True)
class StageReport:
    stage: Stage
    status: StageStatus
    """`solved` says that the search stopped at its first solution, so there may be others."""
    solutions: tuple[Solution, ...]
    """The first 1,000 that were found."""
    solution_count: int
    counts: Counts
    seconds: float
    message: str | None
    """For `too-many-shapes`: the island at which memory ran out, in a sentence."""

    @property
    def solution(self) -> Solution | None:
        return self.solutions[0] if self.solutions else None
