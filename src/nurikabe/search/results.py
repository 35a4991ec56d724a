"""What the exact solver answers."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from nurikabe.model import Cell, Solution

Status = Literal["unique", "multiple", "none", "timeout"]


@dataclass(frozen=True, slots=True)
class Result:
    status: Status
    solution: Solution | None
    """None if there is none. After a timeout, one that was found but not proved unique, if any."""
    other: Solution | None
    """A second solution, when the status is `multiple`."""
    seconds: float

    @property
    def differences(self) -> frozenset[Cell]:
        """The cells where the two solutions differ; empty unless there are two."""
        return self.solution.sea ^ self.other.sea if self.solution and self.other else frozenset()


def status_of(found: int, complete: bool = True) -> Status:
    """From how many solutions were found, and whether there can be no more."""
    return "multiple" if found > 1 else "timeout" if not complete else "unique" if found else "none"


def result_of(found: list[Solution], complete: bool, seconds: float) -> Result:
    solution, other = found[0] if found else None, found[1] if len(found) > 1 else None
    return Result(status_of(len(found), complete), solution, other, seconds)


@dataclass(frozen=True, slots=True)
class Enumeration:
    solutions: tuple[Solution, ...]
    complete: bool
    """Whether the puzzle has no solution besides these."""
    timed_out: bool
    seconds: float
