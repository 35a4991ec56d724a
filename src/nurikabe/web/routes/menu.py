"""The menu, the calendar of dailies, and the leaderboards."""

import datetime as dt
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query
from sqlalchemy import Connection

from nurikabe.game import daily
from nurikabe.game.errors import RefusedError
from nurikabe.store.players import Player
from nurikabe.web.schemas import answers
from nurikabe.web.schemas.requests import ZoneQuery
from nurikabe.web.server import views
from nurikabe.web.server.visitor import Visit

router = APIRouter(tags=["records"])

MonthQuery = Annotated[str | None, Query(pattern=r"^[1-9][0-9]{3}-(0[1-9]|1[0-2])$")]


@router.get("/menu")
async def show_menu(visitor: Visit, zone: ZoneQuery = "UTC") -> answers.Menu:
    now, place = visitor.now, daily.zone_named(zone)
    featured = visitor.services.settings.featured is not None

    def read(connection: Connection, player: Player) -> tuple[Player, answers.Menu]:
        return player, views.menu(connection, player, now, place, featured=featured)

    player, menu = await visitor.read(read)
    menu.engine = visitor.services.settings.engine is not None
    with suppress(RefusedError):  # with a full disk, the menu can still be read
        await visitor.note_visit(player)
    return menu


@router.get("/dailies")
async def list_dailies(
    visitor: Visit, zone: ZoneQuery = "UTC", month: MonthQuery = None
) -> answers.Month:
    """The days of a month (by default, this one) that have begun."""
    today = views.today(visitor.now, zone)
    first = dt.date.fromisoformat(f"{month}-01") if month else today.replace(day=1)
    return await visitor.read(views.month, first, today)


@router.get("/leaderboards")
async def show_leaderboards(visitor: Visit) -> answers.Leaderboards:
    """Puzzles solved, and the fastest 10x10 hard in milliseconds, penalties included."""
    return await visitor.read(views.leaderboards)
