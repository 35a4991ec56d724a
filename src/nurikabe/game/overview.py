"""A player's records as the API shows them, whichever back end keeps them."""

from __future__ import annotations

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

from nurikabe.deduce.steps import Json
from nurikabe.game import custom, daily, dealing
from nurikabe.game.deals import PRESET_SIZES, Deal
from nurikabe.game.play import Game
from nurikabe.game.records import Best, Day, streak_days

Played = Mapping[dt.date, Day]

_SAVED = ("seq", "elapsed_ms", "pause_turns", "mistakes", "hinted")
_RESULT = ("finished_at", "elapsed_ms", "mistakes", "ranked_ms", "previous_best_ms", "too_fast")


def saved(game: Game, result: object) -> Json:
    return {**_attributes(game, _SAVED), "result": result, "gather_ms": 0}


def result(game: Game, played: Played, solved: int, rank: int | None = None) -> Json:
    """Of a won game. `played` is read only for a daily that was begun on its own date."""
    date = game.deal.date if game.deal.on_time else None
    streak = None if date is None else daily.streak_on(date, streak_days(played))
    totals = {"best": game.is_best, "rank": rank, "streak": streak, "solved": solved}
    return _attributes(game, _RESULT) | totals


def menu(player: Json, bests: Mapping[str, Best], today: Json, resume: Sequence[Json]) -> Json:
    return {
        "player": player,
        "presets": presets(bests),
        "daily": today,
        "resume": sorted(resume, key=lambda game: -game["updated_at"]),
        "custom": custom.choices(),
        "featured": False,
        "engine": False,
    }


def presets(bests: Mapping[str, Best]) -> list[Json]:
    return [
        {"id": key, "rows": rows, "cols": cols, "grade": key, **asdict(bests.get(key, Best()))}
        for key, (rows, cols) in PRESET_SIZES.items()
    ]


def today(now: int, zone: dt.tzinfo, played: Played, dealt: Deal | None) -> Json:
    """`dealt` is today's daily, if it has been made."""
    date, solved = daily.local_date(now, zone), streak_days(played)
    return {
        **_day(date, played.get(date)),
        "character": dealt.title if dealt else dealing.daily_title(date),
        "streak": daily.streak(solved, date),
        "best_streak": daily.best_streak(solved),
        "next_in_ms": daily.until_midnight(now, zone),
    }


def month(first: dt.date, today: dt.date, played: Played) -> Json:
    return {
        "today": today,
        "first": daily.FIRST_DAILY,
        "month": first.isoformat()[:-3],
        "days": [_day(date, played.get(date)) for date in daily.dailies_of_month(first, today)],
    }


def _day(date: dt.date, day: Day | None) -> Json:
    if day is None:
        return {"date": date, "state": "new", "game_id": None, "elapsed_ms": None, "on_time": False}
    state = "solved" if day.solved else "open"
    return {"date": date, "state": state, **_attributes(day, ("game_id", "elapsed_ms", "on_time"))}


def _attributes(source: object, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(source, name) for name in names}
