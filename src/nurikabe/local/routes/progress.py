"""The player's progress, their history, and a won game's pauses."""

from __future__ import annotations

from functools import partial

from nurikabe.deduce.steps import Json
from nurikabe.game import progress, studying
from nurikabe.game.play import Game
from nurikabe.local import games
from nurikabe.local import progress as stored
from nurikabe.local.shelf import Shelf, to_json
from nurikabe.local.visit import Visit, route


@route("GET", "/progress")
def show_progress(visit: Visit) -> Json:
    shelf, today = visit.shelf, visit.today
    new = [each.game_id for each in stored.latest(shelf) if each.study is None]
    shelf.need(*(key for game_id in new for key in (*games.keys_of(game_id), f"log/{game_id}")))
    logged = map(partial(_with_log, shelf), new)
    for game_id, study in visit.work(partial(studying.study_some, logged)).items():
        if game_id in new:
            shelf.put(f"study/{game_id}", study)
    return progress.page(stored.lookup(shelf), stored.latest(shelf), stored.wins(shelf), today)


@route("GET", "/progress/times")
def show_times(visit: Visit) -> Json:
    return progress.times(stored.lookup(visit.shelf), visit.query["size"])


@route("GET", "/progress/history")
def list_won_games(visit: Visit) -> Json:
    return progress.history(stored.wins(visit.shelf, visit.query.get("before")))


@route("GET", "/games/{game_id}/pauses")
def show_pauses(visit: Visit, game_id: str) -> Json:
    game, log = _with_log(visit.shelf, game_id)
    progress.require_won(game)
    return visit.work(partial(studying.longest_pauses, game, log))


def _with_log(shelf: Shelf, game_id: str) -> tuple[Game, str]:
    game = games.load(shelf, game_id)
    return game, to_json(games.log_json(shelf, game))
