"""What a player's wins add up to, kept with each win so that no page has to count games.

Totals are JSON records by name: `OVERALL`, and a trend for each size and grade. They are stored, so
changing their shape needs a migration. Wins may be added in any order.
"""

from __future__ import annotations

import datetime as dt
from bisect import bisect, insort
from collections.abc import Callable, Iterable
from typing import Any, Final, NamedTuple

from nurikabe.game.daily import local_date
from nurikabe.game.play import Game

Record = dict[str, Any]
Lookup = Callable[[str], Record | None]
"""Gives the player's record of a name, if there is one."""

OVERALL: Final = "overall"
RECENT_TIMES: Final = 30


class Tally(NamedTuple):
    finished: int = 0
    clean: int = 0
    total_ms: int = 0
    best_ms: int | None = None
    """Of the games without help."""

    def plus(self, game: Game) -> Tally:
        times = [self.best_ms, None if game.helped else game.elapsed_ms]
        return Tally(
            self.finished + 1,
            self.clean + is_clean(game.mistakes, hinted=game.hinted),
            self.total_ms + game.elapsed_ms,
            min((ms for ms in times if ms is not None), default=None),
        )


def is_clean(mistakes: int, *, hinted: bool) -> bool:
    """An assist saves time, but no thought."""
    return not mistakes and not hinted


def overall(lookup: Lookup) -> Record:
    """`months` and `sizes` hold tallies. The dailies are runs: a first and a last ordinal."""
    return lookup(OVERALL) or {"months": {}, "sizes": {}, "on_time": [], "late": []}


def trend(lookup: Lookup, size: str) -> Record:
    """`months` holds tallies, and `recent` the latest wins: instant, id, time, whether clean."""
    return lookup(size) or {"months": {}, "recent": []}


def month_of(instant: int) -> str:
    """In UTC, since a win does not know its player's time zone."""
    return local_date(instant, dt.UTC).isoformat()[:7]


def size_name(game: Game) -> str:
    """Such as `10x10-hard`, or `9x12` for a puzzle with no grade."""
    puzzle, grade = game.deal.puzzle, game.deal.grade
    return f"{puzzle.rows}x{puzzle.cols}" + (f"-{grade}" if grade else "")


def read_size_name(name: str) -> tuple[int, int, str | None]:
    size, _, grade = name.partition("-")
    rows, cols = size.split("x")
    return int(rows), int(cols), grade or None


def with_win(lookup: Lookup, game: Game) -> dict[str, Record]:
    """The records that this won game changes, by name. Those that `lookup` gave are changed too."""
    assert game.finished_at is not None
    size, month = size_name(game), month_of(game.finished_at)
    whole, of_size = overall(lookup), trend(lookup, size)
    for tallies, key in (
        (whole["months"], month),
        (whole["sizes"], size),
        (of_size["months"], month),
    ):
        tallies[key] = list(Tally(*tallies.get(key, ())).plus(game))
    clean = is_clean(game.mistakes, hinted=game.hinted)
    insort(of_size["recent"], [game.finished_at, game.id, game.elapsed_ms, clean])
    del of_size["recent"][:-RECENT_TIMES]
    if game.deal.kind == "daily" and game.deal.date is not None:
        _add_day(whole["on_time" if game.deal.on_time else "late"], game.deal.date.toordinal())
    return {OVERALL: whole, size: of_size}


def recount(won: Iterable[Game]) -> dict[str, Record]:
    """All the records of a player who has won these games."""
    records: dict[str, Record] = {}
    for game in won:
        records |= with_win(records.get, game)
    return records


def _add_day(runs: list[list[int]], day: int) -> None:
    at = bisect(runs, day, key=lambda run: run[0])
    runs.insert(at, [day, day])
    for later in (at + 1, at):
        if 0 < later < len(runs) and runs[later][0] <= runs[later - 1][1] + 1:
            last = runs.pop(later)[1]
            runs[later - 1][1] = max(runs[later - 1][1], last)
