"""A newcomer's menu, a few puzzles of each preset and the coming dailies, as the engine gives them.

With these the first game does not wait for the engine (`static/engine/stock.js`).
"""

from __future__ import annotations

import datetime as dt
from collections import defaultdict

from nurikabe.deduce.steps import Json
from nurikabe.game import dealing, overview
from nurikabe.game.deals import PRESET_SIZES, Deal
from nurikabe.local import games, records
from nurikabe.local.routes.games import DEALING_SECONDS
from nurikabe.local.shelf import Shelf

GAMES_A_PRESET = 6


def stock_files(first: dt.date, days: int) -> dict[str, Json]:
    """`start`, and the dailies of each month, by its name."""
    files: dict[str, Json] = defaultdict(dict)
    for date in (first + dt.timedelta(days=day) for day in range(days)):
        game = _view(dealing.make_public_daily(date, DEALING_SECONDS), "daily")
        files[f"{date:%Y-%m}"][str(date)] = {"day": _today(date), "game": game}
    menu = overview.menu(records.player_view(_empty_shelf()), {}, _today(first), [])
    return {"start": {"menu": menu, "games": {key: _games(key) for key in PRESET_SIZES}}, **files}


def _games(preset: str) -> list[Json]:
    return [
        _view(dealing.make("preset", DEALING_SECONDS, grade=preset, seed=seed), f"{preset}-{seed}")
        for seed in range(GAMES_A_PRESET)
    ]


def _view(deal: Deal, name: str) -> Json:
    game = games.new_game(deal, 0)
    return games.view(_empty_shelf(), game) | {"id": name}


def _today(date: dt.date) -> Json:
    noon = dt.datetime.combine(date, dt.time(12), dt.UTC)
    return overview.today(round(noon.timestamp()) * 1000, dt.UTC, {}, None)


def _empty_shelf() -> Shelf:
    shelf = Shelf()
    shelf.take({}, [""])
    return shelf
