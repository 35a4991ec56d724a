"""The lessons' material, made by the worker processes. `step_shapes` describes it."""

from __future__ import annotations

from functools import cache
from itertools import pairwise

from nurikabe.deduce import TECHNIQUES, Step, hint
from nurikabe.deduce.steps import Json
from nurikabe.formats import read
from nurikabe.game.strokes import to_signs
from nurikabe.model import Marks, Puzzle
from nurikabe.web.exercises import EXERCISES


@cache
def technique(name: str) -> Json:
    described = TECHNIQUES[name]
    example = described.example
    return {
        **described.to_json(),
        "example": _position(example.puzzle, example.marks, example.step),
    }


def techniques() -> list[Json]:
    return [technique(name) for name in TECHNIQUES]


@cache
def lesson(name: str) -> Json:
    return {
        **technique(name),
        "exercises": [_exercise(board) for board in EXERCISES[name]],
        "following": dict(pairwise(TECHNIQUES)).get(name),
    }


def _exercise(board: str) -> Json:
    [entry] = read("\n".join(" ".join(row) for row in board.split("/")), "grid")
    step = hint(entry.puzzle, entry.marks).step
    assert step
    return _position(entry.puzzle, entry.marks, step)


def _position(puzzle: Puzzle, marks: Marks, step: Step) -> Json:
    signs, cols = to_signs(marks.states(puzzle)), puzzle.cols
    cells = [str(clue or sign) for clue, sign in zip(puzzle.values, signs, strict=True)]
    grid = [" ".join(cells[at : at + cols]) for at in range(0, len(cells), cols)]
    return {"grid": grid, "step": step.to_json()}
