"""The menu and the calendar of dailies."""

from __future__ import annotations

from nurikabe.deduce.steps import Json
from nurikabe.game import daily, overview
from nurikabe.local import games, records
from nurikabe.local.visit import Visit, date_in, route

_DAY_MS = 86_400_000
_DAYS_FORESEEN = 45


@route("GET", "/menu")
def show_menu(visit: Visit) -> Json:
    shelf = visit.shelf
    shelf.need("player", "days")
    return overview.menu(
        records.player_view(shelf),
        records.best_times(shelf),
        overview.today(visit.now, visit.zone, records.days(shelf), None),
        [game.to_json() for game in games.unfinished(shelf)],
    )


@route("GET", "/menu/foreseen")
def foresee_menu(visit: Visit) -> Json:
    """What the page shows on its next visit, until the engine is up. Only this back end has it."""
    played = records.days(visit.shelf)
    noon = visit.now + daily.until_midnight(visit.now, visit.zone) - _DAY_MS // 2
    moments = (noon + day * _DAY_MS for day in range(_DAYS_FORESEEN))
    days = [overview.today(moment, visit.zone, played, None) for moment in moments]
    return {"menu": show_menu(visit), "days": days}


@route("GET", "/dailies")
def list_dailies(visit: Visit) -> Json:
    month = visit.query.get("month")
    first = date_in(f"{month}-01") if month else visit.today.replace(day=1)
    return overview.month(first, visit.today, records.days(visit.shelf))
