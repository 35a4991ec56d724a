"""Puzzles made to order: of a size, a character and a difficulty, or a little harder than the last.

Both choose among a few puzzles by their scores. The generator can aim at a score itself, but on a
large board it takes minutes to miss one that is slightly out of reach.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any, Final, Literal, NamedTuple

from nurikabe.deduce import grade as grading_of
from nurikabe.game.dealing import IMPORT_SECONDS, make
from nurikabe.game.deals import CUSTOM_MAX_SIDE, CUSTOM_MIN_SIDE, PRESET_SIZES, Deal, Preset
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.generator import CHARACTERS
from nurikabe.model import Deadline, Puzzle
from nurikabe.words import later, say, say_now, stored_name

Difficulty = Literal["gentle", "tough"]
Size = tuple[int, int]


class Room(NamedTuple):
    """The most cells on which a character is made in a few seconds."""

    most_cells: int
    most_expert_cells: int


ROOM: Final = {
    "classic": Room(900, 900),
    "symmetric": Room(324, 256),
    "few-values": Room(900, 400),
    "dense": Room(900, 900),
    "giant": Room(225, 144),
    "run": Room(100, 64),
    "pairs": Room(100, 100),
    "lines": Room(900, 256),
    "ring": Room(400, 256),
}
CHARACTER_MIN_SIDE: Final = 7
HARDER_TITLE: Final = stored_name("A little harder")

_DRAWS, _LEAST_DRAWS = 6, 2
_DRAWING_SECONDS = 2.0
"""After this, no more than the least are drawn."""
_SMALL = 150  # cells; beyond, a hundredth of a score is much more work
_MOST_GROWTHS = 2
_GRADES: Final = list(PRESET_SIZES)
_NOT_MADE = later("That puzzle could not be made in time. Try again, or ask for a smaller one.")
_NOTHING_HARDER = later(
    "No harder puzzle was found: this one is about as hard as the game makes them."
)


def choices() -> dict[str, Any]:
    characters = [
        {"name": name, "title": CHARACTERS[name].title, "min_side": CHARACTER_MIN_SIDE}
        | room._asdict()
        for name, room in ROOM.items()
    ]
    sides = {"min_side": CUSTOM_MIN_SIDE, "max_side": CUSTOM_MAX_SIDE}
    return {**sides, "grades": _GRADES, "characters": characters}


def require_offered(size: Size, grade: str, character: str | None) -> None:
    if character is None:
        return
    if character not in ROOM:
        raise RefusedError("invalid", f"The characters are {', '.join(ROOM)}.")
    title, room = say_now(CHARACTERS[character].title), ROOM[character]
    most = room.most_expert_cells if grade == "expert" else room.most_cells
    if min(size) < CHARACTER_MIN_SIDE or size[0] * size[1] > most:
        raise RefusedError(
            "invalid",
            say(
                "At this grade, “{title}” needs sides of at least {side}, "
                "and {cells} cells at most.",
                title=title,
                side=CHARACTER_MIN_SIDE,
                cells=most,
            ),
        )


def make_custom(
    size: Size, grade: str, character: str | None, difficulty: Difficulty | None, seconds: float
) -> Deal:
    """A gentle puzzle has the lowest score of a few, and a tough one the highest."""
    require_offered(size, grade, character)
    if difficulty is None:
        deal = _made(size, grade, character, Deadline(seconds))
    else:
        drawn = _drawn(size, grade, character, Deadline(seconds))
        _, deal = (min if difficulty == "gentle" else max)(drawn, key=lambda each: each[0])
    return replace(deal, title=CHARACTERS[character].title if character else None)


def harder_than(game: Game, seconds: float) -> Deal:
    """The least harder of a few like it. Failing that, the board grows, or the grade rises."""
    if game.finished_at is None:
        raise RefusedError("not-yet", say("Solve this puzzle first."))
    puzzle, deadline = game.deal.puzzle, Deadline(seconds)
    graded = grading_of(puzzle, max(IMPORT_SECONDS, seconds / 4))
    if graded.score is None or graded.grade not in _GRADES:
        raise RefusedError("limit", say_now(_NOTHING_HARDER))
    least = round(100 * graded.score) + (2 if len(puzzle.values) <= _SMALL else 1)
    for size, grade in _rungs(puzzle, graded.grade):
        if harder := [each for each in _drawn(size, grade, None, deadline) if each[0] >= least]:
            return replace(min(harder, key=lambda each: each[0])[1], title=HARDER_TITLE)
    raise RefusedError("limit", say_now(_NOTHING_HARDER))


def _rungs(puzzle: Puzzle, grade: Preset) -> Iterator[tuple[Size, Preset]]:
    """From this size and grade up, by way of the presets. The last is of the next grade, if any."""

    def within(side: int) -> int:
        return min(max(side, CUSTOM_MIN_SIDE), CUSTOM_MAX_SIDE)

    size = within(puzzle.rows), within(puzzle.cols)
    higher = _GRADES[_GRADES.index(grade) + 1 :]
    yield size, grade
    for _ in range(_MOST_GROWTHS):
        cells = size[0] * size[1]
        if higher and cells >= PRESET_SIZES[higher[0]][0] * PRESET_SIZES[higher[0]][1]:
            break
        growth = 1 if cells <= _SMALL else 2
        size = within(size[0] + growth), within(size[1] + growth)
        yield size, grade
    if higher:
        yield size, higher[0]


def _made(size: Size, grade: str, character: str | None, deadline: Deadline) -> Deal:
    try:
        return make("custom", deadline.left(), size, grade, character=character)
    except RefusedError:  # here the player can order something else
        raise RefusedError("limit", say_now(_NOT_MADE)) from None


def _drawn(
    size: Size, grade: str, character: str | None, deadline: Deadline
) -> list[tuple[int, Deal]]:
    """A few puzzles, each with its score in hundredths. At least one, or else a refusal."""

    def draw() -> tuple[int, Deal]:
        deal = _made(size, grade, character, deadline)
        return round(100 * (grading_of(deal.puzzle).score or 0)), deal

    patience, drawn = Deadline(_DRAWING_SECONDS), [draw()]
    with suppress(RefusedError):  # time ran out, and those in hand will do
        while len(drawn) < (_DRAWS if patience.left() else _LEAST_DRAWS):
            drawn.append(draw())
    return drawn
