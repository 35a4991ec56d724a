"""The weekly giant: a large puzzle with a theme, which turns on Monday.

Its seed is its date, so a server and a browser with no server deal the same one. No ranking hangs
on it, so nothing is lost by its being foreseeable.
"""

from __future__ import annotations

import datetime as dt
from dataclasses import replace
from typing import Any, Final, NamedTuple

from nurikabe.game import daily
from nurikabe.game.dealing import make
from nurikabe.game.deals import Deal
from nurikabe.game.errors import RefusedError
from nurikabe.game.sources import Attempts, attempt_json
from nurikabe.generator import CHARACTERS
from nurikabe.words import Message, say, say_now


class Theme(NamedTuple):
    character: str
    side: int
    grade: str

    @property
    def title(self) -> Message:
        return CHARACTERS[self.character].title


FIRST_WEEK: Final = dt.date(2026, 1, 5)
THEMES: Final = (
    Theme("symmetric", 16, "hard"),
    Theme("few-values", 22, "hard"),
    Theme("giant", 15, "medium"),
    Theme("lines", 20, "medium"),
    Theme("dense", 25, "hard"),
    Theme("ring", 20, "medium"),
)
"""In turn from the first week, each about as large as is usually made in a second or two."""
WEEKS_LISTED: Final = 6

_WEEK = dt.timedelta(weeks=1)


def week_of(date: dt.date | None, today: dt.date) -> dt.date:
    """The Monday of a date's week, or of this one. Refuses a week that has no giant yet."""
    date = date or today
    monday = date - dt.timedelta(days=date.weekday())
    if monday > today:
        raise RefusedError("not-yet", say("That week's giant opens on its Monday, at midnight."))
    if monday < FIRST_WEEK:
        raise RefusedError("not-found", say("That week is from before the first weekly giant."))
    return monday


def source_of(monday: dt.date) -> str:
    return f"weekly/{monday}"


def theme_of(monday: dt.date) -> Theme:
    return THEMES[(monday - FIRST_WEEK) // _WEEK % len(THEMES)]


def make_weekly(monday: dt.date, seconds: float) -> Deal:
    theme, seed = theme_of(monday), int(f"{monday:%Y%m%d}")
    size = theme.side, theme.side
    deal = make("weekly", seconds, size, theme.grade, seed=seed, character=theme.character)
    return replace(deal, title=theme.title, source=source_of(monday))


def overview(now: int, zone: dt.tzinfo, attempts: Attempts) -> dict[str, Any]:
    """This week and those just before it, the latest first."""
    today = daily.local_date(now, zone)
    latest = today - dt.timedelta(days=today.weekday())
    mondays = [latest - back * _WEEK for back in range(WEEKS_LISTED)]
    turn = dt.datetime.combine(latest + _WEEK, dt.time(), zone)
    return {
        "weeks": [_week(monday, attempts) for monday in mondays if monday >= FIRST_WEEK],
        "next_in_ms": round(turn.timestamp()) * 1000 - now,
    }


def _week(monday: dt.date, attempts: Attempts) -> dict[str, Any]:
    theme = theme_of(monday)
    board = {"rows": theme.side, "cols": theme.side, "grade": theme.grade}
    attempt = attempt_json(attempts.get(source_of(monday)))
    return {"date": monday, "theme": say_now(theme.title), **board, **attempt}
