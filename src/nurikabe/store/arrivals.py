"""Taking in a player's games from an export file."""

from __future__ import annotations

import datetime as dt
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from sqlalchemy import Connection, delete, select, update

from nurikabe.game import moving
from nurikabe.game.moving import Arrival, Outcome
from nurikabe.game.play import Game
from nurikabe.game.records import Spent
from nurikabe.store import games, players, schema
from nurikabe.store.database import upsert
from nurikabe.store.players import Player


def take_in(connection: Connection, player: Player, arrival: Arrival) -> Outcome:
    game = arrival.game
    if not (here := _same_game(connection, player, game.id)):
        games.note_outside_help(connection, player, game.deal.puzzle)
        game = _with_free_date(connection, player, _with_free_id(connection, player, game))
        games.add_played(connection, player, game, arrival.log)
        return "taken"
    if here.finished_at is not None:
        return "known"
    log = games.log(connection, here)
    if joined := moving.joined(arrival, here, log):
        connection.execute(delete(schema.games).where(schema.games.c.id == here.id))
        game = joined.game if here.deal.date else _with_free_date(connection, player, joined.game)
        games.add_played(connection, player, game, joined.log)
    return moving.outcome(arrival, log, joined is not None)


def won_already(connection: Connection, player: Player, game_ids: Sequence[str]) -> set[str]:
    """Those of these that could bring nothing new."""
    found = ((each, _same_game(connection, player, each)) for each in game_ids)
    return {each for each, game in found if game and game.finished_at is not None}


def take_in_rest(
    connection: Connection, player: Player, name: str | None, discarded: Mapping[dt.date, Spent]
) -> None:
    """What the player has here stands."""
    if name and not player.name:
        players.rename(connection, player, name)
    for date, spent in discarded.items():
        if not games.daily_of(connection, player, date):
            new = upsert(connection, schema.discarded_dailies).on_conflict_do_nothing()
            connection.execute(new, {"player_id": player.id, "date": date, **asdict(spent)})


def _ids(player: Player, game_id: str) -> tuple[str, str]:
    own = moving.own_id(game_id)
    return own, f"{own}-{player.id}"


def _same_game(connection: Connection, player: Player, game_id: str) -> Game | None:
    found = (games.find(connection, player, each) for each in _ids(player, game_id))
    return next(filter(None, found), None)


def _with_free_id(connection: Connection, player: Player, game: Game) -> Game:
    own, private = _ids(player, game.id)
    taken = connection.scalar(select(schema.games.c.id).where(schema.games.c.id == own))
    return replace(game, id=private if taken else own)


def _with_free_date(connection: Connection, player: Player, game: Game) -> Game:
    if game.deal.date is None:
        return game
    games.take_spent(connection, player, game.deal.date)
    if not (here := games.daily_of(connection, player, game.deal.date)):
        return game
    if not moving.keeps_its_date(game, here):
        return moving.undated(game)
    deal = moving.undated(here).deal
    changed = update(schema.games).values(kind=deal.kind, date=deal.date, on_time=deal.on_time)
    connection.execute(changed.where(schema.games.c.id == here.id))
    return game
