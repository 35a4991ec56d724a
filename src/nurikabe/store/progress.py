"""A player's totals, their won games in order, the studies of those, and the dailies' times."""

from __future__ import annotations

import datetime as dt
import json
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from sqlalchemy import BigInteger, Connection, Text, bindparam, case, func, insert, select, tuple_

from nurikabe.game import totals
from nurikabe.game.play import Game
from nurikabe.game.progress import HISTORY_PAGE, STUDIED_GAMES, Studied, place_in_history
from nurikabe.game.studying import Study
from nurikabe.model import Puzzle
from nurikabe.store import codec, schema
from nurikabe.store.database import put
from nurikabe.store.players import Player
from nurikabe.store.prepared import Prepared
from nurikabe.store.schema import daily_times, games, studies

_WON = (games.c.player_id == bindparam("player"), games.c.finished_at.is_not(None))
_LATEST_FIRST = (games.c.finished_at.desc(), games.c.id.desc())
_PLACE = tuple_(bindparam("at", type_=BigInteger), bindparam("game", type_=Text))
_HISTORY = Prepared(
    select(games)
    .where(*_WON, tuple_(games.c.finished_at, games.c.id) < _PLACE)
    .order_by(*_LATEST_FIRST)
    .limit(bindparam("count"))
)
_STUDIED = Prepared(
    select(games.c.id, games.c.techniques_hinted, studies.c.study)
    .outerjoin_from(games, studies)
    .where(*_WON)
    .order_by(*_LATEST_FIRST)
    .limit(bindparam("count"))
)
_STUDY = Prepared(select(studies.c.study).where(studies.c.game_id == bindparam("game")))
_ANOTHER_WIN = Prepared(
    select(games.c.id).where(*_WON, games.c.id != bindparam("game")).limit(bindparam("count"))
)
_RECORD = Prepared(
    select(schema.totals.c.record).where(
        schema.totals.c.player_id == bindparam("player"), schema.totals.c.name == bindparam("name")
    )
)


def lookup(connection: Connection, player: Player) -> totals.Lookup:
    return partial(_record, connection, player)


def _record(connection: Connection, player: Player, name: str) -> totals.Record | None:
    rows = _RECORD.rows(connection, {"player": player.id, "name": name})
    return json.loads(rows[0][0]) if rows else None


def _keep(connection: Connection, player: Player, records: Mapping[str, totals.Record]) -> None:
    for name, record in records.items():
        row = {"player_id": player.id, "name": name, "record": _as_text(record)}
        put(connection, schema.totals, row)


def _as_text(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def count_win(connection: Connection, player: Player, game: Game) -> None:
    """Totals that lack earlier wins are left for `recount`, which is too slow for a save."""
    if not lacks_totals(connection, player, but=game.id):
        _keep(connection, player, totals.with_win(lookup(connection, player), game))


def lacks_totals(connection: Connection, player: Player, but: str = "") -> bool:
    """Whether the player has wins from before totals were kept."""
    if _RECORD.rows(connection, {"player": player.id, "name": totals.OVERALL}):
        return False
    return bool(_ANOTHER_WIN.rows(connection, {"player": player.id, "game": but, "count": 1}))


def recount(connection: Connection, player: Player) -> tuple[int, dict[str, totals.Record]]:
    """How many games the player has won, and their totals."""
    return _count(connection, player), totals.recount(_all_won(connection, player))


def _all_won(connection: Connection, player: Player) -> Iterator[Game]:
    won = select(games).where(*_WON).execution_options(yield_per=200)
    return map(codec.read_game, connection.execute(won, {"player": player.id}).mappings())


def _count(connection: Connection, player: Player) -> int:
    count = select(func.count()).select_from(games).where(*_WON)
    return connection.execute(count, {"player": player.id}).scalar_one()


def keep_recount(
    connection: Connection, player: Player, count: int, records: Mapping[str, totals.Record]
) -> None:
    """Unless a game has been won since."""
    if count == _count(connection, player):
        _keep(connection, player, records)


def wins(connection: Connection, player: Player, before: str | None = None) -> list[dict[str, Any]]:
    """As `game.progress.history` takes them."""
    at, game_id = place_in_history(before)
    wanted = {"player": player.id, "at": at, "game": game_id, "count": HISTORY_PAGE + 1}
    rows = _HISTORY.mappings(connection, wanted)
    return [{**codec.read_summary(row), "finished_at": row["finished_at"]} for row in rows]


def latest(connection: Connection, player: Player) -> list[Studied]:
    rows = _STUDIED.rows(connection, {"player": player.id, "count": STUDIED_GAMES})
    return [
        Studied(game_id, json.loads(hinted), study and json.loads(study))
        for game_id, hinted, study in rows
    ]


def study_of(connection: Connection, game: Game) -> Study | None:
    rows = _STUDY.rows(connection, {"game": game.id})
    return json.loads(rows[0][0]) if rows else None


def keep_studies(connection: Connection, player: Player, made: Mapping[str, Study]) -> None:
    own = select(games.c.id).where(games.c.player_id == player.id, games.c.id.in_(made))
    for game_id in connection.scalars(own).all():
        put(connection, studies, {"game_id": game_id, "study": _as_text(made[game_id])})


def first_win(
    connection: Connection, player: Player, puzzle: Puzzle, since: int = 0
) -> Game | None:
    """Of this very puzzle, in a game of any kind."""
    same = select(games).where(*_WON, games.c.finished_at >= since, games.c.grid == str(puzzle))
    first = same.order_by(games.c.finished_at, games.c.id).limit(1)
    row = connection.execute(first, {"player": player.id}).mappings().first()
    return None if row is None else codec.read_game(row)


def enter_daily_time(connection: Connection, player: Player, game: Game) -> None:
    """Unless the player has solved it before, from a friend's link."""
    assert game.deal.date is not None
    eve = dt.datetime.combine(game.deal.date - dt.timedelta(days=1), dt.time(), dt.UTC)
    first = first_win(connection, player, game.deal.puzzle, since=1000 * int(eve.timestamp()))
    if first and first.id != game.id:
        return
    row = {"player_id": player.id, "date": game.deal.date, "elapsed_ms": game.elapsed_ms}
    connection.execute(insert(daily_times), row)


def daily_standing(connection: Connection, player: Player, date: dt.date) -> tuple[int, int] | None:
    """How many results the daily has, and how many are slower than the player's, if that is one."""
    of_day, ms = daily_times.c.date == date, daily_times.c.elapsed_ms
    own = connection.scalar(select(ms).where(of_day, daily_times.c.player_id == player.id))
    if own is None:
        return None
    counts = select(func.count(), func.count(case((ms > own, 1)))).where(of_day)
    results, slower = connection.execute(counts).one()
    return results, slower
