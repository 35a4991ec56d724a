"""What the game asks of its worker processes. Workers import this, so it imports no web library."""

from __future__ import annotations

import re
from dataclasses import dataclass

from nurikabe.deduce.ladder import TITLE_OF
from nurikabe.formats import Entry, read
from nurikabe.game.deals import Deal, Kind
from nurikabe.game.errors import RefusedError
from nurikabe.game.names import game_title
from nurikabe.game.play import is_won, wrong_cells
from nurikabe.game.strokes import History, Stroke
from nurikabe.generator import GenerationError, extreme_practice, generate
from nurikabe.model import UNDECIDED, Deadline, Marks, Puzzle
from nurikabe.search import solve

IMPORT_SECONDS = 3.0
CHECK_SECONDS = 5.0
_MADE_UP_ID = re.compile(r"(puzzle|stdin|link)(-\d+)?")  # what reading calls a nameless puzzle


@dataclass(frozen=True, slots=True)
class Import:
    deal: Deal
    opening: Stroke
    """The marks that came with the puzzle."""


def make(
    kind: Kind,
    seconds: float,
    size: tuple[int, int] | None = None,
    grade: str | None = None,
    technique: str | None = None,
    seed: int | None = None,
) -> Deal:
    try:
        made = generate(size, grade, seed, technique=technique, timeout=seconds)
    except GenerationError as error:
        raise RefusedError("limit", str(error)) from None
    title = None if technique is None else TITLE_OF[technique]
    return Deal(kind, made.puzzle, made.solution.states, made.grade, title, technique)


def make_extreme(technique: str, seconds: float) -> Deal:
    try:
        made = extreme_practice(technique, seconds)
    except GenerationError as error:
        raise RefusedError("limit", str(error)) from None
    return Deal("practice", made.puzzle, made.states, "extreme", TITLE_OF[technique], technique)


def import_text(text: str, title: str | None) -> Import:
    """The first puzzle in `text`."""
    return import_entry(read(text)[0], title)


def import_entry(entry: Entry, title: str | None = None) -> Import:
    """A puzzle that the solver cannot settle in time is playable too: the rules judge the win."""
    puzzle = entry.puzzle
    result = solve(puzzle, IMPORT_SECONDS)
    if result.status == "none":
        raise RefusedError("no-solution", "This puzzle has no solution, so it cannot be won.")
    solution = result.solution.states if result.status == "unique" and result.solution else None
    deal = Deal("imported", puzzle, solution, title=game_title(title) or title_of(entry))

    opening = Stroke.of_marks(puzzle, entry.marks)
    if is_won(deal, History(bytes(len(puzzle.values)), [opening]).marks):
        opening = Stroke("paint")  # a file that holds its answer is played from the start
    return Import(deal, opening)


def title_of(entry: Entry) -> str | None:
    """Its title, or else its id, which for a file of one puzzle is the file's name."""
    title = entry.fields.get("title")
    own_id = None if _MADE_UP_ID.fullmatch(entry.id) else entry.id
    return game_title(title if isinstance(title, str) else None) or game_title(own_id)


def wrong_marks(puzzle: Puzzle, marks: bytes) -> list[int]:
    """Check, for a puzzle that may have several solutions.

    The rest of the marks agree with some solution, and would not with any one of these.
    """
    deadline = Deadline(CHECK_SECONDS)

    def solution_without(cells: set[int]) -> bytes | None:
        kept = bytes(UNDECIDED if cell in cells else mark for cell, mark in enumerate(marks))
        result = solve(puzzle, deadline.left(), marks=Marks.from_states(puzzle, kept))
        if result.solution is None and result.status == "timeout":
            raise RefusedError(
                "limit", f"The solver could not check this board within {CHECK_SECONDS:g} seconds."
            )
        return result.solution.states if result.solution else None

    solution = solution_without(set()) or solution_without(set(range(len(marks))))
    if solution is None:
        raise RefusedError("no-solution", "This puzzle turns out to have no solution.")
    wrong = set(wrong_cells(marks, solution))
    for cell in sorted(wrong):
        if cell in wrong and (nearer := solution_without(wrong - {cell})):
            wrong = set(wrong_cells(marks, nearer))
    return sorted(wrong)
