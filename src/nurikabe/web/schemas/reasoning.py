"""How the API describes reasoning. As in the library's JSON, a cell is `[row, col]` here."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from pydantic import BaseModel, Field, create_model

from nurikabe.deduce import steps
from nurikabe.deduce.ladder import Grade
from nurikabe.model import Cell
from nurikabe.search import Status

if TYPE_CHECKING:
    from nurikabe.deduce import Contradiction, Step
else:  # Each has the keys of its class in `steps`, and the type of that field or property.

    def _type_of(record, key):
        return (
            record.__annotations__.get(key) or getattr(record, key).fget.__annotations__["return"]
        )

    _MIRRORS = {
        record.__name__: create_model(
            record.__name__,
            **{key: (_type_of(record, key), ...) for key in steps.json_keys(record)},
        )
        for record in (steps.Contradiction, steps.Step, steps.Branch)
    }
    for _mirror in _MIRRORS.values():
        _mirror.model_rebuild(_types_namespace=vars(steps) | _MIRRORS)
    Contradiction, Step = _MIRRORS["Contradiction"], _MIRRORS["Step"]


class Walkthrough(BaseModel):
    status: Status
    solved: bool
    grade: Grade | None
    score: float | None
    summary: str
    contradiction: Contradiction | None
    steps: list[Step]


class Position(BaseModel):
    grid: list[str] = Field(description="Rows of `.`, clues, `#` for sea and `+` for a dot.")
    step: Step = Field(description="The easiest step from there.")


class Technique(BaseModel):
    name: str
    title: str
    grade: Grade
    description: str
    example: Position


class Lesson(Technique):
    exercises: list[Position]
    following: str | None = Field(description="The next technique in order of difficulty.")


class Practice(BaseModel):
    solved: dict[str, int] = Field(description="By technique. One with none is left out.")


class Hint(BaseModel):
    """In the order in which the game reveals it."""

    kind: Literal["step", "mistake", "solved", "stuck", "reveal"]
    where: str
    look: list[Cell]
    technique: Technique | None = Field(description="The hardest that a `step` hint uses.")
    headline: str = Field(
        description="Which mark is wrong, which cell is revealed, or why there is no hint."
    )
    steps: list[Step] = Field(description="The reason. Each rests on those before it.")
    sea: list[Cell]
    land: list[Cell]
    wrong: list[Cell]
    recalled: list[Cell] = Field(description="Those of the `proved` cells that the steps rest on.")


class Verdict(BaseModel):
    right: bool = Field(description="Whether some solution keeps every mark.")


class Mistake(BaseModel):
    cell: Cell = Field(description="The oldest mark on the board that is wrong.")
    wrong: list[Cell] = Field(description="Every wrong mark. Without them the board is right.")
    undos: int = Field(description="How many take the board back to when it was last right.")
    undos_to_mark: int = Field(description="How many take it back to before `cell` was marked.")
    mended: list[Cell] = Field(
        description="The marks that were wrong then, and have been changed since. "
        "With none, `undos_to_mark` equals `undos`."
    )
    sea: list[Cell]
    land: list[Cell] = Field(description="With `sea`, the move that made it, up to that mark.")
    steps: list[Step] = Field(description="Why it cannot stand, unless time ran out.")


class FirstMistake(BaseModel):
    mistake: Mistake | None = Field(description="Null if every mark is right.")
