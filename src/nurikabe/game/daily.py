"""The player's calendar: which daily is today's, when it turns, and the streak."""

from __future__ import annotations

import calendar
import datetime as dt
import re
from collections.abc import Set
from functools import cache
from typing import Final
from zoneinfo import ZoneInfo, available_timezones

from nurikabe.game.errors import RefusedError
from nurikabe.words import say, say_as

FIRST_DAILY: Final = dt.date(2020, 1, 1)
CHARACTER_OF_WEEKDAY: Final = ("dense", "symmetric", "pairs", "lines", "run", "giant", "ring")
"""From Monday."""

_DAY = dt.timedelta(days=1)
_OFFSET = re.compile(r"([+-])([01][0-9]):([0-5][0-9])")
# The ends of the world's time zones: a date has begun somewhere once it has at +14:00.
_WESTMOST, _EASTMOST = dt.timedelta(hours=-12), dt.timedelta(hours=14)
_zone_names = cache(available_timezones)


def zone_named(name: str) -> dt.tzinfo:
    """The zone with this IANA name, or with an offset such as `+05:30`."""
    if match := _OFFSET.fullmatch(name):
        sign, hours, minutes = match.groups()
        offset = dt.timedelta(hours=int(sign + hours), minutes=int(sign + minutes))
        if _WESTMOST <= offset <= _EASTMOST:
            return dt.timezone(offset)
    elif name in _zone_names():
        return ZoneInfo(name)
    raise RefusedError(
        "bad-zone", f"{name!r} is not a time zone's name, or an offset from -12:00 to +14:00."
    )


def local_date(now: int, zone: dt.tzinfo) -> dt.date:
    return dt.datetime.fromtimestamp(now // 1000, zone).date()


def until_midnight(now: int, zone: dt.tzinfo) -> int:
    """Milliseconds until the date turns, on days of 23 and 25 hours too."""
    midnight = dt.datetime.combine(local_date(now, zone) + _DAY, dt.time(), zone)
    return round(midnight.timestamp()) * 1000 - now


def require_begun(date: dt.date, today: dt.date) -> None:
    if date > today:
        message = say("The daily of {date} opens at midnight on that date.", date=_written(date))
        raise RefusedError("not-yet", message)
    if date < FIRST_DAILY:
        message = say("The first daily is that of {date}.", date=_written(FIRST_DAILY))
        raise RefusedError("not-found", message)


def _written(date: dt.date) -> str:
    year, month, day = date.isoformat().split("-")
    return say_as("a date in digits", "{year}-{month}-{day}", year=year, month=month, day=day)


def dailies_of_month(first: dt.date, today: dt.date) -> list[dt.date]:
    _, length = calendar.monthrange(first.year, first.month)
    dates = (first.replace(day=day) for day in range(1, length + 1))
    return [date for date in dates if FIRST_DAILY <= date <= today]


def streak(solved: Set[dt.date], today: dt.date) -> int:
    """The run of solved days that is still alive: today's daily may be yet to come.

    The run may end after today, for a player who has travelled west.
    """
    last = max(solved, default=None)
    return streak_on(last, solved) if last is not None and last >= today - _DAY else 0


def best_streak(solved: Set[dt.date]) -> int:
    return max((streak_on(day, solved) for day in solved if day + _DAY not in solved), default=0)


def streak_on(last: dt.date, solved: Set[dt.date]) -> int:
    """The run of solved days that ends on `last`."""
    length = 0
    while last - length * _DAY in solved:
        length += 1
    return length
