"""The work on a player's progress that is too slow for a save, and so waits until they look."""

from __future__ import annotations

from functools import partial

from sqlalchemy import Connection

from nurikabe.game import studying
from nurikabe.game.play import Game
from nurikabe.store import games, progress
from nurikabe.store.players import Player
from nurikabe.web.server.visitor import Visitor

_BATCH_BYTES = 500_000


async def count_old_wins(visitor: Visitor) -> None:
    """Makes the totals of a player who won games before totals were kept."""
    while await visitor.read(progress.lacks_totals):
        await visitor.write(progress.keep_recount, *await visitor.read(progress.recount))


async def study_latest(visitor: Visitor) -> None:
    if logged := await visitor.read(_unstudied):
        pools = {visitor.services.pool_for(game.deal) for game, _ in logged}
        pool = pools.pop() if len(pools) == 1 else visitor.services.brought
        made = await visitor.work(pool, partial(studying.study_some, logged))
        await visitor.write(progress.keep_studies, made)


def _unstudied(connection: Connection, player: Player) -> list[tuple[Game, str]]:
    logged, size = [], 0
    for game_id, _, study in progress.latest(connection, player):
        if study is None and size < _BATCH_BYTES:
            game = games.load(connection, player, game_id)
            log = games.log_json(connection, game)
            logged.append((game, log))
            size += len(log) + len(game.marks)
    return logged
