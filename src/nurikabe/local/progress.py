"""The player's totals, their won games in order, and the studies of those.

| Key | Record |
|---|---|
| `totals/NAME` | A record of `game.totals` |
| `wins/MONTH` | The month's wins in order: each one's instant, id and techniques hinted |
| `study/ID` | A `Study` |
| `first-win/HASH` | The instant and id of the first win of a puzzle |
"""

from __future__ import annotations

import hashlib
from bisect import insort
from collections.abc import Iterator
from itertools import islice
from typing import Any

from nurikabe.deduce.steps import Json
from nurikabe.game import totals
from nurikabe.game.play import Game
from nurikabe.game.progress import HISTORY_PAGE, STUDIED_GAMES, Studied, place_in_history
from nurikabe.local import codec
from nurikabe.local.shelf import Shelf
from nurikabe.model import Puzzle


def lookup(shelf: Shelf) -> totals.Lookup:
    return lambda name: shelf.get(f"totals/{name}")


def keys_for(game: Game) -> list[str]:
    """Those that `count_win` reads."""
    if game.finished_at is None:
        return []
    month = totals.month_of(game.finished_at)
    records = [f"totals/{name}" for name in (totals.OVERALL, totals.size_name(game))]
    return [*records, _first_win_key(game.deal.puzzle), f"wins/{month}"]


def _first_win_key(puzzle: Puzzle) -> str:
    return f"first-win/{hashlib.sha256(str(puzzle).encode()).hexdigest()[:16]}"


def count_win(shelf: Shelf, game: Game) -> None:
    *_, of_puzzle, of_month = keys = keys_for(game)
    shelf.need(*keys)
    for name, record in totals.with_win(lookup(shelf), game).items():
        shelf.put(f"totals/{name}", record)
    in_order = shelf.get(of_month, [])
    insort(in_order, [game.finished_at, game.id, list(game.techniques_hinted)])
    shelf.put(of_month, in_order)
    win = [game.finished_at, game.id]
    shelf.put(of_puzzle, min(win, shelf.get(of_puzzle, win)))


def first_win(shelf: Shelf, puzzle: Puzzle) -> Game | None:
    """Of this very puzzle, in a game of any kind."""
    win = shelf.get(_first_win_key(puzzle))
    return codec.read_game(shelf.get(f"won/{win[1]}")) if win else None


def wins(shelf: Shelf, before: str | None = None) -> list[Json]:
    """As `game.progress.history` takes them."""
    keys = [f"won/{game_id}" for _, game_id, _ in _latest(shelf, HISTORY_PAGE + 1, before)]
    shelf.need(*keys)
    games = (codec.read_game(shelf.get(key)) for key in keys)
    return [{**game.to_json(), "finished_at": game.finished_at} for game in games]


def latest(shelf: Shelf) -> list[Studied]:
    entries = _latest(shelf, STUDIED_GAMES)
    shelf.need(*(f"study/{game_id}" for _, game_id, _ in entries))
    return [Studied(game_id, hinted, study_of(shelf, game_id)) for _, game_id, hinted in entries]


def study_of(shelf: Shelf, game_id: str) -> Any:
    return shelf.get(f"study/{game_id}")


def _latest(shelf: Shelf, count: int, before: str | None = None) -> list[Any]:
    at, game_id = place_in_history(before)

    def entries() -> Iterator[Any]:
        for month in sorted(totals.overall(lookup(shelf))["months"], reverse=True):
            if month <= totals.month_of(at):
                earlier = (each for each in shelf.get(f"wins/{month}") if each[:2] < [at, game_id])
                yield from sorted(earlier, reverse=True)

    return list(islice(entries(), count))
