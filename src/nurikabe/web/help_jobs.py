"""What hints and walk-throughs ask of the worker processes. `step_shapes` describes the answers."""

from __future__ import annotations

from collections.abc import Sequence
from time import monotonic

from nurikabe.deduce import Hint, Step, explain, hint
from nurikabe.deduce.ladder import NAMES
from nurikabe.deduce.steps import Json
from nurikabe.game.deals import Deal
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import wrong_cells
from nurikabe.game.strokes import Board, Stroke
from nurikabe.model import UNDECIDED, Marks, Puzzle, Solution
from nurikabe.search import solve
from nurikabe.web import lessons

SECONDS = 6.0
"""Less than a worker allows, so that what was found by then is still told."""


def explanation(puzzle: Puzzle) -> Json:
    return explain(puzzle, SECONDS).to_json()


def next_hint(deal: Deal, marks: bytes) -> Json:
    puzzle = deal.puzzle
    solution = Solution(puzzle, deal.solution) if deal.solution else None
    found = hint(puzzle, Marks.from_states(puzzle, marks), SECONDS, solution=solution)
    steps = _reason(found)
    technique = None
    if found.kind == "step":
        technique = lessons.technique(max((step.technique for step in steps), key=NAMES.index))
    return {**found.to_json(), "technique": technique, "steps": [step.to_json() for step in steps]}


def is_right(deal: Deal, marks: bytes) -> bool:
    return _Judge(deal).solution_keeping(marks) is not None


def first_mistake(deal: Deal, strokes: Sequence[Stroke]) -> Json | None:
    """The mark since which the board has never been right. None if it is right now.

    So a slip that was mended at once does not count, and going back uncovers no older mistake.
    """
    puzzle, judge = deal.puzzle, _Judge(deal)
    board = Board(bytes(len(puzzle.values)), strokes)
    after, undos = board.marks, 0
    while (solution := judge.solution_keeping(board.marks)) is None:
        after, undos = board.marks, undos + 1
        board.apply(Stroke("undo"))
    if not undos:
        return None

    # Lay the stroke again, a cell at a time, until no solution is left.
    changed = [cell for cell, mark in enumerate(board.marks) if mark != after[cell]]
    marks, laid = bytearray(after), bytearray(len(after))
    for cell in changed:
        marks[cell] = UNDECIDED
    for cell in changed:
        marks[cell] = laid[cell] = after[cell]
        if (narrower := judge.solution_keeping(bytes(marks))) is None:
            break
        solution = narrower

    wrong, stroke = (Marks.from_states(puzzle, bytes(states)) for states in (marks, laid))
    why = hint(puzzle, wrong, judge.seconds_left(), solution=Solution(puzzle, solution))
    return {
        "undos": undos,
        "cell": divmod(cell, puzzle.cols),
        "sea": sorted(stroke.sea),
        "land": sorted(stroke.land),
        "steps": [step.to_json() for step in _reason(why)],
    }


def _reason(found: Hint) -> list[Step]:
    return [*found.lead_up, found.step] if found.step else []


class _Judge:
    """Marks are right if a solution keeps them all. An imported puzzle may have several."""

    def __init__(self, deal: Deal) -> None:
        self._deal = deal
        self._deadline = monotonic() + SECONDS

    def seconds_left(self) -> float:
        return max(0.0, self._deadline - monotonic())

    def solution_keeping(self, marks: bytes) -> bytes | None:
        puzzle, only = self._deal.puzzle, self._deal.solution
        if only is not None:
            return None if wrong_cells(marks, only) else only
        result = solve(puzzle, self.seconds_left(), marks=Marks.from_states(puzzle, marks))
        if result.solution:
            return result.solution.states
        if result.status == "timeout":
            message = f"The solver could not judge this board within {SECONDS:g} seconds."
            raise RefusedError("limit", message)
        if not any(marks):
            raise RefusedError("no-solution", "This puzzle turns out to have no solution.")
        return None
