"""Challenges, the weekly giants and packs."""

from __future__ import annotations

from functools import partial

from nurikabe.deduce.steps import Json
from nurikabe.game import challenges, weekly
from nurikabe.game.packs import of_grids
from nurikabe.local import games, packs, progress
from nurikabe.local.shelf import to_json
from nurikabe.local.visit import Visit, route


@route("POST", "/games/{game_id}/challenge")
def make_challenge(visit: Visit, game_id: str) -> Json:
    game = games.load(visit.shelf, game_id)
    log = to_json(games.log_json(visit.shelf, game))
    return {"code": challenges.code_for(game, log, visit.body.get("name"))}


@route("POST", "/challenges/read")
def read_challenge(visit: Visit) -> Json:
    challenge = challenges.read(visit.body["code"])
    attempt = games.attempts(visit.shelf, challenge.source).get(challenge.source)
    return challenge.to_json(attempt, progress.first_win(visit.shelf, challenge.puzzle))


@route("GET", "/weekly")
def list_weeks(visit: Visit) -> Json:
    return weekly.overview(visit.now, visit.zone, games.attempts(visit.shelf, "weekly/"))


@route("POST", "/packs")
def add_pack(visit: Visit) -> Json:
    grids = [(each.get("title"), each["grid"]) for each in visit.body["puzzles"]]
    pack = visit.work(partial(of_grids, visit.body.get("title"), grids, visit.now))
    packs.add(visit.shelf, pack)
    return packs.contents(visit.shelf, pack.id)


@route("GET", "/packs")
def list_packs(visit: Visit) -> list[Json]:
    return packs.listing(visit.shelf)


@route("GET", "/packs/{pack_id}")
def load_pack(visit: Visit, pack_id: str) -> Json:
    return packs.contents(visit.shelf, pack_id)


@route("DELETE", "/packs/{pack_id}")
def remove_pack(visit: Visit, pack_id: str) -> None:
    packs.remove(visit.shelf, pack_id)
