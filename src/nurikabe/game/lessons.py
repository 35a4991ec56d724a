"""The lessons' material, as plain data."""

from __future__ import annotations

from functools import cache
from itertools import pairwise

from nurikabe.deduce import TECHNIQUES, Example
from nurikabe.deduce.steps import Json
from nurikabe.model.marks import to_signs


@cache
def technique(name: str) -> Json:
    described = TECHNIQUES[name]
    return {
        **described.to_json(),
        "example": _position(described.example),
    }


def techniques() -> list[Json]:
    return [technique(name) for name in TECHNIQUES]


@cache
def lesson(name: str) -> Json:
    return {
        **technique(name),
        "exercises": [_position(each) for each in TECHNIQUES[name].exercises],
        "following": dict(pairwise(TECHNIQUES)).get(name),
    }


def _position(example: Example) -> Json:
    puzzle, marks, step = example.puzzle, example.marks, example.step
    signs, cols = to_signs(marks.states(puzzle)), puzzle.cols
    cells = [str(clue or sign) for clue, sign in zip(puzzle.values, signs, strict=True)]
    grid = [" ".join(cells[at : at + cols]) for at in range(0, len(cells), cols)]
    return {"grid": grid, "step": step.to_json()}
