"""Help for a player, as plain data: hints, the first mistake, and the walk-through."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from nurikabe.deduce import Hint, explain, hint
from nurikabe.deduce.ladder import NAMES
from nurikabe.deduce.steps import Json
from nurikabe.game import lessons
from nurikabe.game.deals import Deal
from nurikabe.game.errors import RefusedError
from nurikabe.game.first_mistake import find_first_mistake
from nurikabe.game.judging import Judge
from nurikabe.game.play import Game
from nurikabe.game.strokes import Stroke, read_log
from nurikabe.model import LAND, SEA, Cell, InputError, Marks, Puzzle, Solution
from nurikabe.words import say

SECONDS = 6.0
"""Less than a worker allows, so that what was found by then is still told."""


def require_finished(game: Game) -> None:
    if game.finished_at is None:
        raise RefusedError(
            "not-yet", say("The walk-through opens when you have solved the puzzle.")
        )


def explanation(puzzle: Puzzle) -> Json:
    return explain(puzzle, SECONDS).to_json()


def next_hint(
    deal: Deal, marks: bytes, proved: Sequence[Cell] | None = None, near: Cell | None = None
) -> Json:
    puzzle = deal.puzzle
    solution = Solution(puzzle, deal.solution) if deal.solution else None
    made = Marks.from_states(puzzle, marks)
    try:
        found = hint(puzzle, made, SECONDS, solution=solution, proved=proved, near=near)
    except InputError as error:
        raise RefusedError("invalid", f"The hint cannot be given: {error}.") from None
    steps = _reason(found)
    technique = None
    if found.kind == "step":
        technique = lessons.technique(max((step["technique"] for step in steps), key=NAMES.index))
    return {**found.to_json(), "technique": technique, "steps": steps}


def is_right(deal: Deal, marks: bytes) -> bool:
    return Judge(deal, SECONDS).solution_keeping(marks) is not None


def first_mistake(deal: Deal, strokes: Sequence[Stroke]) -> Json | None:
    """The oldest mark on the board that is wrong, and why. None if there is none."""
    puzzle, judge = deal.puzzle, Judge(deal, SECONDS)
    found = find_first_mistake(judge, strokes)
    if found is None:
        return None

    def places(cells: Iterable[int]) -> list[Cell]:
        return [divmod(cell, puzzle.cols) for cell in cells]

    marks, solution = Marks.from_states(puzzle, found.marks), Solution(puzzle, found.solution)
    return {
        "undos": found.undos_to_right_board,
        "undos_to_mark": found.undos_to_mark,
        "cell": divmod(found.cell, puzzle.cols),
        "sea": places(cell for cell in found.laid_with if found.marks[cell] == SEA),
        "land": places(cell for cell in found.laid_with if found.marks[cell] == LAND),
        "wrong": places(found.wrong),
        "mended": places(found.mended),
        "steps": _reason(hint(puzzle, marks, judge.deadline.left(), solution=solution)),
    }


def first_mistake_in(deal: Deal, log: str) -> Json:
    """For a log in JSON, as the API answers."""
    return {"mistake": first_mistake(deal, read_log(log))}


def _reason(found: Hint) -> list[Json]:
    if found.step is None:
        return []
    steps = [step.to_json() for step in (*found.lead_up, found.step)]
    # The engine refutes even the plainest wrong mark as a trial, but the player tries nothing here.
    if any(branch.cell in found.wrong for branch in found.step.branches):
        steps[-1]["title"] = say("Why it is wrong")
    return steps
