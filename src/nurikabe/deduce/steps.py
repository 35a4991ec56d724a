"""Steps as a reader gets them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from nurikabe.deduce.ladder import GRADE_OF, TITLE_OF, Grade
from nurikabe.deduce.wording.phrases import outcome
from nurikabe.model import Cell

Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Step:
    """One use of a technique. All its cells are in row order."""

    technique: str
    text: str
    sea: tuple[Cell, ...]
    land: tuple[Cell, ...]
    evidence: tuple[Cell, ...]
    """Cells decided before this step, whose states force it."""
    branches: tuple[Branch, ...] = ()
    """What a trial supposed, and what followed: two for `both-ways`, one for the other trials."""

    @property
    def title(self) -> str:
        return TITLE_OF[self.technique]

    @property
    def grade(self) -> Grade:
        return GRADE_OF[self.technique]

    @property
    def verdict(self) -> str:
        """The conclusion alone: what a trial ends with, once its branches have been told."""
        lead = "Either way," if len(self.branches) > 1 else "So"
        return f"{lead} {outcome(self.sea, self.land)}."

    def to_json(self) -> Json:
        return {
            "technique": self.technique,
            "title": self.title,
            "grade": self.grade,
            "text": self.text,
            "verdict": self.verdict,
            "sea": cells_json(self.sea),
            "land": cells_json(self.land),
            "evidence": cells_json(self.evidence),
            "branches": [branch.to_json() for branch in self.branches],
        }


@dataclass(frozen=True, slots=True)
class Branch:
    """An assumption, and those of its consequences that matter."""

    cell: Cell
    assume: Literal["sea", "land"]
    text: str
    steps: tuple[Step, ...]
    contradiction: Contradiction | None
    """None in `both-ways`, where the last step is the one on which the branches agree."""

    def to_json(self) -> Json:
        return {
            "cell": list(self.cell),
            "assume": self.assume,
            "text": self.text,
            "steps": [step.to_json() for step in self.steps],
            "contradiction": self.contradiction and self.contradiction.to_json(),
        }


@dataclass(frozen=True, slots=True)
class Contradiction:
    rule: str
    """A rule's name as `check` gives it, or `sea-total`."""
    text: str
    cells: tuple[Cell, ...]
    """Where the rule is broken."""
    evidence: tuple[Cell, ...]

    def to_json(self) -> Json:
        return {
            "rule": self.rule,
            "text": self.text,
            "cells": cells_json(self.cells),
            "evidence": cells_json(self.evidence),
        }


def cells_json(cells: Iterable[Cell]) -> list[list[int]]:
    return [list(cell) for cell in cells]
