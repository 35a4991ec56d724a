"""A player's progress: totals, history, techniques, a game's pauses, and their place in a daily."""

import datetime as dt
from contextlib import suppress
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query
from sqlalchemy import Connection

from nurikabe.deduce.steps import Json
from nurikabe.game import progress, studying
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.store import games
from nurikabe.store import progress as stored
from nurikabe.store.players import Player
from nurikabe.web.schemas import progress as answers
from nurikabe.web.schemas.requests import GameId, ZoneQuery
from nurikabe.web.server import catching_up, views
from nurikabe.web.server.raw_json import RawJson
from nurikabe.web.server.visitor import Visit

router = APIRouter(tags=["progress"])

_Size = Annotated[str, Query(pattern=r"^[\w-]{1,64}$", description="Such as `10x10-hard`.")]
_Before = Annotated[str | None, Query(description="An instant, or the `next` of another page.")]


@router.get("/progress", response_model=answers.Progress)
async def show_progress(visitor: Visit, zone: ZoneQuery = "UTC") -> Json:
    """Goes through the logs of any of the latest wins that are new, for about a second at most."""
    today = views.today(visitor.now, zone)

    def read(connection: Connection, player: Player) -> Json:
        latest, wins = stored.latest(connection, player), stored.wins(connection, player)
        return progress.page(stored.lookup(connection, player), latest, wins, today)

    page = await visitor.read(read)
    if page["skills"]["games"] and not page["finished"]:
        await catching_up.count_old_wins(visitor)
    elif not page["skills"]["unstudied"]:
        return page
    with suppress(RefusedError):  # a full queue or disk leaves them unstudied, and the rest stands
        await catching_up.study_latest(visitor)
    return await visitor.read(read)


@router.get("/progress/times", response_model=answers.Times)
async def show_times(visitor: Visit, size: _Size) -> Json:
    """For one of the progress's `sizes`."""

    def read(connection: Connection, player: Player) -> Json:
        return progress.times(stored.lookup(connection, player), size)

    await catching_up.count_old_wins(visitor)
    return await visitor.read(read)


@router.get("/progress/history", response_model=answers.GameHistory)
async def list_won_games(visitor: Visit, before: _Before = None) -> Json:
    """A page of won games, the latest first."""
    return progress.history(await visitor.read(stored.wins, before))


@router.get("/games/{game_id}/pauses", response_model=answers.Pauses)
async def show_pauses(visitor: Visit, game_id: GameId) -> RawJson:
    """A won game's longest pauses, each with what there was to find. A cell is `[row, col]`."""

    def load(connection: Connection, player: Player) -> tuple[Game, str]:
        game = games.load(connection, player, game_id)
        progress.require_won(game)
        return game, games.log_json(connection, game)

    game, log = await visitor.read(load)
    job = partial(studying.longest_pauses, game, log)
    return await visitor.relay(visitor.services.pool_for(game.deal), job)


@router.get("/dailies/{date}/standing")
async def show_daily_standing(visitor: Visit, date: dt.date) -> answers.DailyStanding:
    """How the player's time compares with those of all who solved this daily without help."""
    if (standing := await visitor.read(stored.daily_standing, date)) is None:
        return answers.DailyStanding(results=None, percentile=None)
    return answers.DailyStanding(results=standing[0], percentile=progress.percentile(*standing))
