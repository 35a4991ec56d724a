"""What wins add up to: totals, best times, the dailies played, and the two leaderboards."""

from __future__ import annotations

import datetime as dt
from dataclasses import asdict
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, select, update

from nurikabe.game.play import Game
from nurikabe.game.records import Best, Day
from nurikabe.model.symmetry import fingerprint
from nurikabe.store import progress
from nurikabe.store.database import put
from nurikabe.store.players import Player
from nurikabe.store.prepared import Prepared
from nurikabe.store.schema import bests, dealt, games, players, standings

BoardName = Literal["solved", "fastest"]
TOP = 50

_STANDINGS = (
    select(players.c.id, players.c.name, standings.c.sort_key, standings.c.mistakes, standings.c.at)
    .join_from(standings, players)
    .where(standings.c.board == bindparam("board"))
)
_IN_ORDER = _STANDINGS.order_by(standings.c.sort_key, standings.c.at, standings.c.player_id)
_TOP = Prepared(_IN_ORDER.limit(bindparam("top")))
_OWN_STANDING = Prepared(_STANDINGS.where(standings.c.player_id == bindparam("player")))
_BESTS = Prepared(
    select(bests.c.preset, bests.c.solved, bests.c.best_ms).where(
        bests.c.player_id == bindparam("player")
    )
)
_DAYS = Prepared(
    select(
        games.c.date,
        games.c.id,
        games.c.finished_at.is_not(None),
        games.c.on_time,
        games.c.elapsed_ms,
    ).where(games.c.player_id == bindparam("player"), games.c.date > dt.date.min)
)
_FIRST_WIN = (
    update(dealt)
    .where(dealt.c.player_id == bindparam("player"), dealt.c.fingerprint == bindparam("puzzle"))
    .where(~dealt.c.solved)
    .values(solved=True)
)
_OWN_ROW = players.c.id == bindparam("player")
_COUNT_WIN = update(players).where(_OWN_ROW).values(solved=players.c.solved + 1)
_TOTAL = Prepared(select(players.c.solved).where(_OWN_ROW))


class Standing(NamedTuple):
    player_id: int
    name: str | None
    score: int
    mistakes: int | None
    at: int


def credit(connection: Connection, player: Player, game: Game) -> Game:
    """Adds a game that has just been won to every record that it counts for."""
    progress.count_win(connection, player, game)
    if game.deal.kind == "imported":
        return game
    won = {"player": player.id, "puzzle": fingerprint(game.deal.puzzle)}
    if not connection.execute(_FIRST_WIN, won).rowcount:
        return game

    connection.execute(_COUNT_WIN, {"player": player.id})
    if game.witnessed and not game.too_fast:
        _enter_on_boards(connection, player, game)
    preset = game.deal.preset
    return game if preset is None else _credit_preset(connection, player, game, preset)


def _enter_on_boards(connection: Connection, player: Player, game: Game) -> None:
    counted = standing(connection, player, "solved")
    _place(connection, player, "solved", -(counted.score + 1 if counted else 1), None, game)
    if game.deal.kind == "daily" and not game.helped:
        progress.enter_daily_time(connection, player, game)
    if game.ranked_ms is not None:
        fastest = standing(connection, player, "fastest")
        if fastest is None or game.ranked_ms < fastest.score:
            _place(connection, player, "fastest", game.ranked_ms, game.mistakes, game)


def _place(
    connection: Connection,
    player: Player,
    board: BoardName,
    sort_key: int,
    mistakes: int | None,
    game: Game,
) -> None:
    values = {"sort_key": sort_key, "mistakes": mistakes, "at": game.finished_at}
    put(connection, standings, {"player_id": player.id, "board": board, **values})


def _credit_preset(connection: Connection, player: Player, game: Game, preset: str) -> Game:
    best, game = best_times(connection, player).get(preset, Best()).after(game)
    put(connection, bests, {"player_id": player.id, "preset": preset, **asdict(best)})
    return game


def total_solved(connection: Connection, player: Player) -> int:
    return sum(solved for (solved,) in _TOTAL.rows(connection, {"player": player.id}))


def best_times(connection: Connection, player: Player) -> dict[str, Best]:
    rows = _BESTS.rows(connection, {"player": player.id})
    return {preset: Best(solved, best_ms) for preset, solved, best_ms in rows}


def days(connection: Connection, player: Player) -> dict[dt.date, Day]:
    return {row[0]: Day(*row[1:]) for row in _DAYS.rows(connection, {"player": player.id})}


def top(connection: Connection, board: BoardName) -> list[Standing]:
    """The best first; of equals, the one who got there first."""
    return [_standing(*row) for row in _TOP.rows(connection, {"board": board, "top": TOP})]


def standing(connection: Connection, player: Player, board: BoardName) -> Standing | None:
    rows = _OWN_STANDING.rows(connection, {"board": board, "player": player.id})
    return _standing(*rows[0]) if rows else None


def rank_of(connection: Connection, player: Player, game: Game) -> int | None:
    """The place that this very game holds in the top of the time board."""
    if game.ranked_ms is None:
        return None
    entries = [(each.player_id, each.score, each.at) for each in top(connection, "fastest")]
    entry = (player.id, game.ranked_ms, game.finished_at)
    return next((rank for rank, each in enumerate(entries, 1) if each == entry), None)


def remove_standing(connection: Connection, player_id: int, board: BoardName) -> bool:
    """The player keeps their games and totals, and starts afresh on this board."""
    connection.execute(select(players.c.id).where(players.c.id == player_id).with_for_update())
    entry = delete(standings).where(standings.c.player_id == player_id, standings.c.board == board)
    return connection.execute(entry).rowcount > 0


def _standing(
    player_id: int, name: str | None, sort_key: int, mistakes: int | None, at: int
) -> Standing:
    return Standing(player_id, name, abs(sort_key), mistakes, at)


def practice_solved(connection: Connection, player: Player) -> dict[str, int]:
    """How many practice games the player has won, by technique."""
    won = select(games.c.technique, func.count()).where(
        games.c.player_id == player.id, games.c.kind == "practice", games.c.finished_at.is_not(None)
    )
    rows = connection.execute(won.group_by(games.c.technique))
    return {row[0]: row[1] for row in rows}
