"""The lessons' material, as plain data."""

from __future__ import annotations

from functools import cache
from itertools import pairwise

from nurikabe.deduce import TECHNIQUES, Example, Technique
from nurikabe.deduce.ladder import NAMES
from nurikabe.deduce.steps import Json
from nurikabe.game.errors import RefusedError
from nurikabe.model.grid import in_rows
from nurikabe.model.marks import to_signs
from nurikabe.words import say


def technique(name: str) -> Json:
    return _described(TECHNIQUES[name])


def techniques() -> list[Json]:
    return [technique(name) for name in TECHNIQUES]


def require_technique(name: str) -> None:
    if name not in NAMES:
        raise RefusedError("not-found", say("There is no such technique."))


def lesson(name: str) -> Json:
    return _taught(TECHNIQUES[name])


@cache  # each language has a `Technique` of its own
def _described(technique: Technique) -> Json:
    return {**technique.to_json(), "example": _position(technique.example)}


@cache
def _taught(technique: Technique) -> Json:
    return {
        **_described(technique),
        "exercises": [_position(each) for each in technique.exercises],
        "following": dict(pairwise(TECHNIQUES)).get(technique.name),
    }


def _position(example: Example) -> Json:
    puzzle, marks, step = example.puzzle, example.marks, example.step
    signs = to_signs(marks.states(puzzle))
    cells = [str(clue or sign) for clue, sign in zip(puzzle.values, signs, strict=True)]
    return {"grid": [" ".join(row) for row in in_rows(cells, puzzle.cols)], "step": step.to_json()}
