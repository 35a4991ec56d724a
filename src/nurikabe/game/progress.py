"""The answers of the progress page, from a player's totals and their latest wins."""

from __future__ import annotations

import datetime as dt
import re
from collections import Counter
from collections.abc import Sequence
from typing import Final, NamedTuple

from nurikabe.deduce.ladder import GRADE_OF, NAMES, TITLE_OF
from nurikabe.deduce.steps import Json
from nurikabe.game import totals
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.game.studying import Study
from nurikabe.game.totals import Lookup, Record, Tally
from nurikabe.words import say, say_now

HISTORY_PAGE: Final = 24
STUDIED_GAMES: Final = 50
"""Techniques are judged by the latest wins alone, so that a weakness can be outgrown."""
FEWEST_RESULTS: Final = 10
"""Of a daily, for a percentile."""

_PLACE = re.compile(r"(-?[0-9]{1,15})(?:-([\w-]{1,64}))?")
_END_OF_TIME = 10**14  # in the year 5138
_CLEAR_TROUBLES = 3
_BENEFIT_OF_DOUBT = 10  # moves that went well, so that one bad move in one does not top the list


class Studied(NamedTuple):
    """One of the latest wins."""

    game_id: str
    techniques_hinted: Sequence[str]
    study: Study | None
    """None until its log has been gone through."""


def page(lookup: Lookup, latest: Sequence[Studied], wins: Sequence[Json], today: dt.date) -> Json:
    """`latest` has up to `STUDIED_GAMES` wins, and `wins` is as for `history`."""
    summed = summary(lookup)
    return {
        **summed,
        "times": times(lookup, summed["sizes"][0]["size"]) if summed["sizes"] else None,
        "calendar": _calendar(totals.overall(lookup), today),
        "skills": _skills(latest),
        "history": history(wins),
    }


def summary(lookup: Lookup) -> Json:
    """The part of the page that the export file has too."""
    whole = totals.overall(lookup)
    tallies = [Tally(*each) for each in whole["months"].values()]
    sizes = sorted(whole["sizes"].items(), key=lambda each: (-Tally(*each[1]).finished, each[0]))
    return {
        "finished": sum(tally.finished for tally in tallies),
        "clean": sum(tally.clean for tally in tallies),
        "total_ms": sum(tally.total_ms for tally in tallies),
        "months": _months(whole),
        "sizes": [_size(name, Tally(*tally)) for name, tally in sizes],
    }


def times(lookup: Lookup, size: str) -> Json:
    trend = totals.trend(lookup, size) if size != totals.OVERALL else None
    if not trend or not trend["recent"]:
        raise RefusedError("not-found", say("You have solved no puzzle of that size and grade."))
    keys = ("finished_at", "id", "elapsed_ms", "clean")
    recent = [dict(zip(keys, each, strict=True)) for each in trend["recent"]]
    return {"size": size, "recent": recent, "months": _months(trend)}


def history(wins: Sequence[Json]) -> Json:
    """Of `Game.to_json` with `finished_at`, the latest first: a page, and one more if there is."""
    games = [
        {**game, "clean": totals.is_clean(game["mistakes"], hinted=game["hinted"])}
        for game in wins[:HISTORY_PAGE]
    ]
    more = len(wins) > HISTORY_PAGE
    return {"games": games, "next": "{finished_at}-{id}".format(**games[-1]) if more else None}


def place_in_history(before: str | None) -> tuple[int, str]:
    """The instant and id that a page's games come before. Without an id, it is just an instant."""
    if before is None:
        return _END_OF_TIME, ""
    if not (match := _PLACE.fullmatch(before)):
        raise RefusedError("invalid", say("That is no place in the history of your games."))
    return max(0, min(int(match[1]), _END_OF_TIME)), match[2] or ""


def require_won(game: Game) -> None:
    if game.finished_at is None:
        raise RefusedError("not-yet", say("Your pauses are shown when you have solved the puzzle."))


def percentile(results: int, slower: int) -> int | None:
    """Of the others among a daily's results, the share who were slower than the player."""
    return 100 * slower // (results - 1) if results >= FEWEST_RESULTS else None


def _figures(tally: Tally) -> Json:
    finished, clean, total_ms, best_ms = tally
    mean_ms = total_ms // finished
    return {"finished": finished, "clean": clean, "mean_ms": mean_ms, "best_ms": best_ms}


def _months(record: Record) -> list[Json]:
    months = sorted(record["months"].items())
    return [{"month": month, **_figures(Tally(*tally))} for month, tally in months]


def _size(name: str, tally: Tally) -> Json:
    rows, cols, grade = totals.read_size_name(name)
    return {"size": name, "rows": rows, "cols": cols, "grade": grade, **_figures(tally)}


def _calendar(whole: Record, today: dt.date) -> Json:
    """This month and the eleven before. The streaks are those of `daily`, from runs of days."""
    year, month = divmod(today.year * 12 + today.month - 12, 12)
    start, end = dt.date(year, month + 1, 1).toordinal(), today.toordinal()

    def dates(runs: list[list[int]]) -> list[str]:
        shown = (range(max(first, start), min(last, end) + 1) for first, last in runs)
        return [dt.date.fromordinal(day).isoformat() for run in shown for day in run]

    runs = whole["on_time"]
    on_time = dates(runs)
    lengths = [last - first + 1 for first, last in runs]
    return {
        "today": today.isoformat(),
        "streak": lengths[-1] if runs and runs[-1][1] >= end - 1 else 0,
        "best_streak": max(lengths, default=0),
        "on_time": on_time,
        # A date's daily gives way to one from another device that was solved on the day.
        "late": sorted(set(dates(whole["late"])).difference(on_time)),
    }


def _skills(latest: Sequence[Studied]) -> Json:
    counts = {name: Counter[str]() for name in ("moves", "stalls", "errors", "hints")}
    for _, hinted, study in latest:
        counts["hints"].update(hinted)
        if study is not None:
            counts["moves"].update(study["moves"])
            counts["stalls"].update(study["stalls"])
            counts["errors"].update(study["errors"])
    techniques: list[Json] = [
        {"name": name, "title": say_now(TITLE_OF[name]), "grade": GRADE_OF[name]}
        | {what: count[name] for what, count in counts.items()}
        for name in NAMES
        if counts["moves"][name] or counts["hints"][name]
    ]
    techniques.sort(key=_weakness, reverse=True)
    return {
        "games": len(latest),
        "unstudied": sum(each.study is None for each in latest),
        "weakest": techniques[0]["name"] if techniques and _weakness(techniques[0])[1] else None,
        "techniques": techniques,
    }


def _weakness(technique: Json) -> tuple[bool, float]:
    troubles = technique["stalls"] + technique["errors"] + technique["hints"]
    return troubles >= _CLEAR_TROUBLES, troubles / (technique["moves"] + _BENEFIT_OF_DOUBT)
