"""The weekly giants."""

from fastapi import APIRouter

from nurikabe.game import daily, weekly
from nurikabe.store import games
from nurikabe.web.schemas import more
from nurikabe.web.schemas.requests import ZoneQuery
from nurikabe.web.server.visitor import Visit

router = APIRouter(tags=["more to play"])


@router.get("/weekly")
async def list_weeks(visitor: Visit, zone: ZoneQuery = "UTC") -> more.Weeks:
    """This week's giant and the few before it, the latest first."""
    attempts = await visitor.read(games.attempts, "weekly/")
    return more.Weeks(**weekly.overview(visitor.now, daily.zone_named(zone), attempts))
