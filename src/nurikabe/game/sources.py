"""Puzzles of which a player has one game: a weekly giant, a challenge, or a place in a pack.

A deal's `source` says which: `weekly/MONDAY`, `challenge/HASH` or `pack/ID/PLACE`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any, Final, NamedTuple

SOURCE: Final = re.compile(
    r"weekly/\d{4}-\d\d-\d\d|challenge/[0-9a-f]{16}|pack/[0-9a-f]{16}/\d{1,4}", re.ASCII
)


class Attempt(NamedTuple):
    game_id: str
    solved: bool
    elapsed_ms: int


Attempts = Mapping[str, Attempt]
"""By source."""


def standing_attempts(games: Iterable[tuple[str, Attempt]]) -> Attempts:
    """An import can bring a second game of a source. Then a win stands, or else the longest."""
    return dict(sorted(games, key=lambda game: (game[1].solved, game[1].elapsed_ms, game[1])))


def attempt_json(attempt: Attempt | None) -> dict[str, Any]:
    if attempt is None:
        return {"state": "new", "game_id": None, "elapsed_ms": None}
    state = "solved" if attempt.solved else "open"
    return {"state": state, "game_id": attempt.game_id, "elapsed_ms": attempt.elapsed_ms}
