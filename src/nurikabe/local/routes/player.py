"""The player's name and data."""

from __future__ import annotations

from dataclasses import asdict
from functools import partial

from nurikabe.deduce.steps import Json
from nurikabe.game import export_file, overview
from nurikabe.game.names import display_name
from nurikabe.game.progress import summary
from nurikabe.local import arrivals, games, progress, records
from nurikabe.local.visit import Visit, route


@route("PUT", "/player/name")
def set_name(visit: Visit) -> Json:
    records.rename(visit.shelf, display_name(visit.body["name"]))
    return records.player_view(visit.shelf)


@route("GET", "/player/export")
def export_data(visit: Visit) -> Json:
    shelf = visit.shelf
    shelf.keys("")  # all in one trip
    played = [*games.finished(shelf), *games.unfinished(shelf)]
    return {
        "format": export_file.FORMAT,
        "player": records.player_view(shelf),
        "presets": overview.presets(records.best_times(shelf)),
        "discarded_dailies": [
            {name: value for name, value in each.items() if name != "deal"}
            for each in shelf.values("discarded/")
        ],
        "progress": summary(progress.lookup(shelf)),
        "packs": shelf.values("pack/"),
        "games": [
            export_file.exported(game)
            | {"study": progress.study_of(shelf, game.id), "strokes": games.log_json(shelf, game)}
            for game in sorted(played, key=lambda game: (game.started_at, game.id))
        ],
    }


@route("POST", "/player/import")
def import_data(visit: Visit) -> Json:
    contents = visit.work(partial(export_file.read, visit.content, visit.now))
    return asdict(arrivals.take_in_all(visit.shelf, contents))


@route("DELETE", "/player")
def delete_player(visit: Visit) -> None:
    for key in visit.shelf.keys(""):
        visit.shelf.remove(key)
