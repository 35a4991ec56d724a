"""What wins add up to. No page has to read the won games themselves.

| Key | Record |
|---|---|
| `player` | The name, the count of wins, and the `Best` of each preset |
| `practice` | The practice games won, by technique |
| `days` | The `Day` of each daily that was opened |
| `dealt/FINGERPRINT` | Whether a puzzle that was dealt has been solved |
"""

from __future__ import annotations

import datetime as dt
from dataclasses import astuple

from nurikabe.deduce.steps import Json
from nurikabe.game.deals import Deal
from nurikabe.game.play import Game
from nurikabe.game.records import Best, Day
from nurikabe.local import progress
from nurikabe.local.shelf import Shelf
from nurikabe.model.symmetry import fingerprint


def _player(shelf: Shelf) -> Json:
    player: Json = shelf.get("player", {"name": None, "solved": 0, "bests": {}})
    return player


def player_view(shelf: Shelf) -> Json:
    player = _player(shelf)
    return {"name": player["name"], "solved": player["solved"], "has_recovery_code": False}


def rename(shelf: Shelf, name: str | None) -> None:
    shelf.put("player", _player(shelf) | {"name": name})


def best_times(shelf: Shelf) -> dict[str, Best]:
    return {preset: Best(*best) for preset, best in _player(shelf)["bests"].items()}


def practice_solved(shelf: Shelf) -> dict[str, int]:
    solved: dict[str, int] = shelf.get("practice", {})
    return solved


def days(shelf: Shelf) -> dict[dt.date, Day]:
    return {dt.date.fromisoformat(date): Day(*day) for date, day in shelf.get("days", {}).items()}


def note_day(shelf: Shelf, date: dt.date, game: Game | None) -> None:
    played = shelf.get("days", {})
    played.pop(str(date), None)
    if game is not None:
        day = Day(game.id, game.finished_at is not None, game.deal.on_time, game.elapsed_ms)
        played[str(date)] = astuple(day)
    shelf.put("days", played)


def dealt_key(deal: Deal) -> str:
    return f"dealt/{fingerprint(deal.puzzle)}"


def note_deal(shelf: Shelf, deal: Deal) -> bool:
    """False if the player has been dealt that puzzle before."""
    key = dealt_key(deal)
    if new := shelf.get(key) is None:
        shelf.put(key, False)
    return new


def credit(shelf: Shelf, game: Game) -> Game:
    """Adds a game that has just been won to every record that it counts for."""
    progress.count_win(shelf, game)
    if game.deal.kind == "imported":
        return game
    if game.deal.kind == "practice" and (technique := game.deal.technique):
        solved = practice_solved(shelf)
        shelf.put("practice", solved | {technique: solved.get(technique, 0) + 1})
    if shelf.get(key := dealt_key(game.deal)):
        return game
    shelf.put(key, True)
    player = _player(shelf)
    player["solved"] += 1
    if preset := game.deal.preset:
        best, game = best_times(shelf).get(preset, Best()).after(game)
        player["bests"][preset] = astuple(best)
    shelf.put("player", player)
    return game
