"""How the API describes reasoning. As in the library's JSON, a cell is `[row, col]` here."""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel

from nurikabe.deduce.ladder import Grade
from nurikabe.model import Cell
from nurikabe.search import Status


class Contradiction(BaseModel):
    rule: str
    text: str
    cells: list[Cell]
    evidence: list[Cell]


class Step(BaseModel):
    technique: str
    title: str
    grade: Grade
    text: str
    verdict: str
    sea: list[Cell]
    land: list[Cell]
    evidence: list[Cell]
    branches: list[Branch]


class Branch(BaseModel):
    cell: Cell
    assume: Literal["sea", "land"]
    text: str
    steps: list[Step]
    contradiction: Contradiction | None


class Walkthrough(BaseModel):
    status: Status
    solved: bool
    grade: Grade | None
    score: float | None
    summary: str
    contradiction: Contradiction | None
    steps: list[Step]
