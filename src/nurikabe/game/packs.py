"""A pack: the puzzles of a file, to work through. Its progress is that of its games."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final

from nurikabe.formats import Entry
from nurikabe.game.dealing import import_entry
from nurikabe.game.deals import Deal
from nurikabe.game.errors import RefusedError
from nurikabe.game.sources import Attempts, attempt_json
from nurikabe.model import Puzzle
from nurikabe.model.plain_text import plain_title
from nurikabe.model.puzzle import read_grid
from nurikabe.words import grouped, say

Json = dict[str, Any]

MAX_PACKS: Final = 30
MAX_PUZZLES: Final = 1000
MAX_CELLS: Final = 250_000
"""Of all its puzzles, so that a pack fits in one request."""


@dataclass(frozen=True)
class Pack:
    id: str
    """Made of its clues, so that the same file, opened again or elsewhere, is the same pack."""
    title: str | None
    added_at: int
    puzzles: list[Json]
    """Each has a `title` and a `grid`, and is read only when it is played."""

    def heading(self) -> Json:
        """All that a list of packs needs to keep."""
        return {
            "id": self.id,
            "title": self.title,
            "added_at": self.added_at,
            "count": len(self.puzzles),
        }


def make(title: str | None, puzzles: Iterable[tuple[str | None, Puzzle]], now: int) -> Pack:
    listed, cells, digest = [], 0, hashlib.sha256()
    for name, puzzle in puzzles:
        cells += len(puzzle.values)
        listed.append({"title": plain_title(name), "grid": puzzle.grid})
        if len(listed) > MAX_PUZZLES or cells > MAX_CELLS:
            limit = say(
                "A pack holds {puzzles} puzzles and {cells} cells at most.",
                puzzles=grouped(MAX_PUZZLES),
                cells=grouped(MAX_CELLS),
            )
            raise RefusedError("too-large", limit)
        digest.update(f"{puzzle}\n\n".encode())
    if not listed:
        raise RefusedError("invalid", "A pack needs a puzzle.")
    return Pack(digest.hexdigest()[:16], plain_title(title), now, listed)


def of_grids(
    title: str | None, grids: Iterable[tuple[str | None, Sequence[str]]], now: int
) -> Pack:
    """From titles, and grids as `Puzzle.grid` spells them."""
    return make(title, ((name, _puzzle_of(grid)) for name, grid in grids), now)


def _puzzle_of(grid: Sequence[str]) -> Puzzle:
    try:
        puzzle = read_grid("\n".join(grid))
    except ValueError:
        puzzle = None
    if puzzle is None or puzzle.grid != list(grid):
        raise RefusedError("invalid", "A grid is rows of `.`, `?` and numbers, with single spaces.")
    return puzzle


def require_room(packs_held: int) -> None:
    if packs_held >= MAX_PACKS:
        raise RefusedError(
            "limit", say("You have {most} packs. Remove one of them first.", most=MAX_PACKS)
        )


def missing() -> RefusedError:
    return RefusedError(
        "not-found", say("You have no such pack. Open its file again to go on with it.")
    )


def source_of(pack_id: str, place: int) -> str:
    return f"pack/{pack_id}/{place}"


def listing(headings: Iterable[Json], attempts: Attempts) -> list[Json]:
    """The newest first."""
    won = [source.split("/")[1] for source, attempt in attempts.items() if attempt.solved]
    newest = sorted(headings, key=lambda each: (-each["added_at"], each["id"]))
    return [{**each, "solved": won.count(each["id"])} for each in newest]


def contents(pack: Pack, attempts: Attempts) -> Json:
    puzzles = [
        {
            "title": each["title"],
            "rows": len(each["grid"]),
            "cols": each["grid"][0].count(" ") + 1,
            **attempt_json(attempts.get(source_of(pack.id, place))),
        }
        for place, each in enumerate(pack.puzzles)
    ]
    solved = sum(each["state"] == "solved" for each in puzzles)
    return {**pack.heading(), "solved": solved, "puzzles": puzzles}


def entry_at(pack: Pack, place: int) -> tuple[str, Json]:
    """What `deal` takes, which is far less to send to a worker than the pack."""
    if place >= len(pack.puzzles):
        raise RefusedError("not-found", say("This pack has no such puzzle."))
    return source_of(pack.id, place), pack.puzzles[place]


def deal(source: str, entry: Json) -> Deal:
    dealt = import_entry(Entry("puzzle", _puzzle_of(entry["grid"])), entry["title"]).deal
    return replace(dealt, source=source)
