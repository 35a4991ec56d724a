"""Puzzles that wait to be dealt: the stock of each preset, and the dailies."""

from __future__ import annotations

import datetime as dt

from sqlalchemy import Connection, delete, exists, func, select, update

from nurikabe.game.deals import DAILY_PRESET, RANKED_PRESET, Deal, Preset
from nurikabe.game.play import Game
from nurikabe.model.symmetry import fingerprint
from nurikabe.store import codec, games
from nurikabe.store.database import upsert
from nurikabe.store.players import Player
from nurikabe.store.schema import dailies, dealt, stock

SPARES = 200
"""How many dealt puzzles of each preset are kept, for other players when fresh ones run out."""


def begin_from_stock(
    connection: Connection, player: Player, preset: Preset, now: int
) -> Game | None:
    """A game of the least dealt puzzle that is new to this player, if there is one."""
    had = exists().where(dealt.c.player_id == player.id, dealt.c.fingerprint == stock.c.fingerprint)
    query = (
        select(stock)
        .where(stock.c.preset == preset, ~had)
        .order_by(stock.c.deals, stock.c.made_at)
        .limit(1)
        .with_for_update(skip_locked=True)
    )
    row = connection.execute(query).mappings().first()
    if row is None:
        return None
    taken = stock.c.fingerprint == row["fingerprint"]
    if preset == RANKED_PRESET:  # never dealt again: it could be learnt under another cookie
        connection.execute(delete(stock).where(taken))
    else:
        connection.execute(update(stock).where(taken).values(deals=stock.c.deals + 1))
    return games.begin(connection, player, Deal("preset", *codec.read_puzzle(row), preset), now)


def fresh_counts(connection: Connection) -> dict[str, int]:
    query = select(stock.c.preset, func.count()).where(stock.c.deals == 0).group_by(stock.c.preset)
    return {preset: count for preset, count in connection.execute(query)}  # noqa: C416


def add_to_stock(connection: Connection, deal: Deal, now: int) -> None:
    row = {"fingerprint": fingerprint(deal.puzzle), "preset": deal.preset, "made_at": now}
    new = upsert(connection, stock).on_conflict_do_nothing()
    connection.execute(new, {**row, **codec.puzzle_columns(deal), "deals": 0})
    spares = select(stock.c.fingerprint).where(stock.c.preset == deal.preset, stock.c.deals > 0)
    oldest = spares.order_by(stock.c.made_at.desc()).offset(SPARES)
    connection.execute(delete(stock).where(stock.c.fingerprint.in_(oldest)))


def daily(connection: Connection, date: dt.date) -> Deal | None:
    row = connection.execute(select(dailies).where(dailies.c.date == date)).mappings().first()
    if row is None:
        return None
    return Deal("daily", *codec.read_puzzle(row), DAILY_PRESET, row["title"], date=date)


def settle_daily(connection: Connection, date: dt.date, offer: Deal) -> Deal:
    """The daily of this date: `offer`, unless another server has stored one first."""
    new = upsert(connection, dailies).on_conflict_do_nothing()
    connection.execute(new, {"date": date, "title": offer.title, **codec.puzzle_columns(offer)})
    stored = daily(connection, date)
    assert stored is not None
    return stored
