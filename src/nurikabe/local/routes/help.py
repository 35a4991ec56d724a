"""Help with an open game, the walk-through of a finished one, and the lessons."""

from __future__ import annotations

from functools import partial

from nurikabe.deduce.steps import Json
from nurikabe.game import hints, lessons, play
from nurikabe.local import games, records
from nurikabe.local.routes.games import open_game
from nurikabe.local.visit import Visit, route


@route("POST", "/games/{game_id}/hint")
def give_hint(visit: Visit, game_id: str) -> Json:
    game, proved, near = open_game(visit, game_id), visit.body.get("proved"), visit.body.get("near")
    cells = proved and [(row, col) for row, col in proved], near and tuple(near)
    hint = visit.work(partial(hints.next_hint, game.deal, game.marks, *cells))
    games.put(visit.shelf, play.with_hint(game, hint["technique"] and hint["technique"]["name"]))
    return hint


@route("POST", "/games/{game_id}/verdict")
def judge_marks(visit: Visit, game_id: str) -> Json:
    game = games.put(visit.shelf, play.with_hint(open_game(visit, game_id)))
    return {"right": visit.work(partial(hints.is_right, game.deal, game.marks))}


@route("POST", "/games/{game_id}/first-mistake")
def find_first_mistake(visit: Visit, game_id: str) -> Json:
    game = games.put(visit.shelf, play.with_hint(open_game(visit, game_id)))
    job = partial(hints.first_mistake, game.deal, games.log(visit.shelf, game))
    return {"mistake": visit.work(job)}


@route("POST", "/games/{game_id}/outside-help")
def note_outside_help(visit: Visit, game_id: str) -> None:
    games.put(visit.shelf, play.with_hint(open_game(visit, game_id)))


@route("GET", "/games/{game_id}/walkthrough")
def walk_through(visit: Visit, game_id: str) -> Json:
    game = games.load(visit.shelf, game_id)
    hints.require_finished(game)
    return visit.work(partial(hints.explanation, game.deal.puzzle))


@route("GET", "/techniques")
def list_techniques(_: Visit) -> list[Json]:
    return lessons.techniques()


@route("GET", "/techniques/{name}")
def load_lesson(_: Visit, name: str) -> Json:
    lessons.require_technique(name)
    return lessons.lesson(name)


@route("GET", "/practice")
def count_practice(visit: Visit) -> Json:
    return {"solved": records.practice_solved(visit.shelf)}
