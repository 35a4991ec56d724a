"""Puzzles that wait to be dealt: the stock of each preset, the dailies and the weekly giants."""

from __future__ import annotations

import datetime as dt
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, exists, func, select, update

from nurikabe.game.deals import DAILY_PRESET, RANKED_PRESET, Deal, Preset
from nurikabe.game.play import Game
from nurikabe.game.weekly import source_of
from nurikabe.model.symmetry import fingerprint
from nurikabe.store import codec, games
from nurikabe.store.database import upsert
from nurikabe.store.players import Player
from nurikabe.store.prepared import Prepared
from nurikabe.store.schema import dailies, dealt, stock, weeklies

SPARES = 200
"""How many dealt puzzles of each preset are kept, for other players when fresh ones run out."""

# Built once, since building a statement costs more than running it.
_HAD = exists().where(
    dealt.c.player_id == bindparam("player"), dealt.c.fingerprint == stock.c.fingerprint
)
_NEXT = Prepared(
    select(stock)
    .where(stock.c.preset == bindparam("preset"), ~_HAD)
    .order_by(stock.c.deals, stock.c.made_at)
    .limit(1)
    .with_for_update(skip_locked=True)
)
_TAKEN = stock.c.fingerprint == bindparam("taken")
_TAKE_OUT = delete(stock).where(_TAKEN)
_COUNT_DEAL = update(stock).where(_TAKEN).values(deals=stock.c.deals + 1)
_COUNTS = select(stock.c.preset, func.count(case((stock.c.deals == 0, 1))), func.count()).group_by(
    stock.c.preset
)
_DAILY = Prepared(select(dailies).where(dailies.c.date == bindparam("day")))


class Count(NamedTuple):
    fresh: int
    kept: int
    """The spares too."""


def begin_from_stock(
    connection: Connection, player: Player, preset: Preset, now: int
) -> Game | None:
    """A game of the least dealt puzzle that is new to this player, if there is one."""
    if not (rows := _NEXT.mappings(connection, {"player": player.id, "preset": preset})):
        return None
    row = rows[0]
    # A ranked one is never dealt again: it could be learnt under another cookie.
    taking = _TAKE_OUT if preset == RANKED_PRESET else _COUNT_DEAL
    connection.execute(taking, {"taken": row["fingerprint"]})
    return games.begin(connection, player, Deal("preset", *codec.read_puzzle(row), preset), now)


def counts(connection: Connection) -> dict[str, Count]:
    return {preset: Count(fresh, kept) for preset, fresh, kept in connection.execute(_COUNTS)}


def fresh_counts(connection: Connection) -> dict[str, int]:
    return {preset: count.fresh for preset, count in counts(connection).items() if count.fresh}


def add_to_stock(connection: Connection, deal: Deal, now: int) -> None:
    row = {"fingerprint": fingerprint(deal.puzzle), "preset": deal.preset, "made_at": now}
    new = upsert(connection, stock).on_conflict_do_nothing()
    connection.execute(new, {**row, **codec.puzzle_columns(deal), "deals": 0})
    spares = select(stock.c.fingerprint).where(stock.c.preset == deal.preset, stock.c.deals > 0)
    oldest = spares.order_by(stock.c.made_at.desc()).offset(SPARES)
    connection.execute(delete(stock).where(stock.c.fingerprint.in_(oldest)))


def daily(connection: Connection, date: dt.date) -> Deal | None:
    if not (rows := _DAILY.mappings(connection, {"day": date})):
        return None
    row = rows[0]
    return Deal("daily", *codec.read_puzzle(row), DAILY_PRESET, row["title"], date=date)


def settle_daily(connection: Connection, date: dt.date, offer: Deal) -> Deal:
    """The daily of this date: `offer`, unless another server has stored one first."""
    new = upsert(connection, dailies).on_conflict_do_nothing()
    connection.execute(new, {"date": date, "title": offer.title, **codec.puzzle_columns(offer)})
    stored = daily(connection, date)
    assert stored is not None
    return stored


def weekly(connection: Connection, monday: dt.date) -> Deal | None:
    row = connection.execute(select(weeklies).where(weeklies.c.date == monday)).mappings().first()
    if row is None:
        return None
    named = row["grade"], row["title"]
    return Deal("weekly", *codec.read_puzzle(row), *named, source=source_of(monday))


def settle_weekly(connection: Connection, monday: dt.date, offer: Deal) -> Deal:
    """It is stored, since a later release may make another of the same seed."""
    row = {"date": monday, "grade": offer.grade, "title": offer.title}
    new = upsert(connection, weeklies).on_conflict_do_nothing()
    connection.execute(new, row | codec.puzzle_columns(offer))
    stored = weekly(connection, monday)
    assert stored is not None
    return stored
