"""Making the puzzle of a new game, or taking in one from elsewhere."""

from __future__ import annotations

import datetime as dt
from dataclasses import dataclass, replace
from secrets import randbits

from nurikabe.deduce.ladder import GRADE_OF, TITLE_OF
from nurikabe.formats import Entry, read, title_of
from nurikabe.game.daily import CHARACTER_OF_WEEKDAY
from nurikabe.game.deals import DAILY_PRESET, Deal, Kind
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import is_won
from nurikabe.game.strokes import History, Stroke
from nurikabe.generator import CHARACTERS, GenerationError, extreme_practice, generate
from nurikabe.model import InputError
from nurikabe.model.plain_text import plain_title
from nurikabe.search import solve
from nurikabe.words import say

IMPORT_SECONDS = 3.0
TRIES_FOR_A_NEW_PUZZLE = 50


@dataclass(frozen=True, slots=True)
class Import:
    deal: Deal
    opening: Stroke
    """The marks that came with the puzzle."""


def make(
    kind: Kind,
    seconds: float | None,
    size: tuple[int, int] | None = None,
    grade: str | None = None,
    technique: str | None = None,
    seed: int | None = None,
    character: str | None = None,
) -> Deal:
    try:
        made = generate(
            size, grade, seed, technique=technique, character=character, timeout=seconds
        )
    except GenerationError:  # whose advice is for the command line
        raise RefusedError("limit", say("No puzzle could be made in time. Try again.")) from None
    title = None if technique is None else TITLE_OF[technique]
    return Deal(kind, made.puzzle, made.solution.states, made.grade, title, technique)


def make_daily(date: dt.date, seconds: float) -> Deal:
    """The seed is never kept, so that not even a copy of the database foretells a daily."""
    return _make_daily(date, seconds, randbits(128))


def make_public_daily(date: dt.date, seconds: float) -> Deal:
    """For players with no server to agree on: each of their browsers makes the same one."""
    return _make_daily(date, seconds, date.toordinal())


def _make_daily(date: dt.date, seconds: float, seed: int) -> Deal:
    character = CHARACTER_OF_WEEKDAY[date.weekday()]
    deal = make("daily", seconds, grade=DAILY_PRESET, seed=seed, character=character)
    return replace(deal, title=daily_title(date), date=date)


def daily_title(date: dt.date) -> str:
    """That of a daily which is yet to be dealt."""
    return CHARACTERS[CHARACTER_OF_WEEKDAY[date.weekday()]].title


def make_practice(technique: str, seconds: float) -> Deal:
    if GRADE_OF.get(technique) != "extreme":
        return make("practice", seconds, technique=technique)
    try:
        made = extreme_practice(technique, seconds)
    except GenerationError as error:
        raise RefusedError("limit", str(error)) from None
    return Deal("practice", made.puzzle, made.states, "extreme", TITLE_OF[technique], technique)


def import_text(text: str, title: str | None) -> Import:
    """The first puzzle in `text`."""
    try:
        entry = read(text)[0]
    except InputError as error:  # a link has no lines to number
        raise (error if "\n" in text else InputError(error.cause)) from None
    return import_entry(entry, title)


def import_entry(entry: Entry, title: str | None = None) -> Import:
    """A puzzle that the solver cannot settle in time is playable too: the rules judge the win."""
    puzzle = entry.puzzle
    result = solve(puzzle, IMPORT_SECONDS)
    if result.status == "none":
        raise RefusedError("no-solution", say("This puzzle has no solution, so it cannot be won."))
    solution = result.solution.states if result.status == "unique" and result.solution else None
    deal = Deal("imported", puzzle, solution, title=plain_title(title) or title_of(entry))

    opening = Stroke.of_marks(puzzle, entry.marks)
    if is_won(deal, History(bytes(len(puzzle.values)), [opening]).marks):
        opening = Stroke("paint")  # a file that holds its answer is played from the start
    return Import(deal, opening)
