"""Beginning, loading, saving and checking games."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from nurikabe.deduce.steps import Json
from nurikabe.game import challenges, custom, daily, dealing, judging, overview, packs, play, weekly
from nurikabe.game.deals import Deal
from nurikabe.game.errors import RefusedError
from nurikabe.game.play import Game
from nurikabe.game.saving import Save
from nurikabe.game.strokes import Stroke
from nurikabe.local import games, records
from nurikabe.local.packs import load as load_pack
from nurikabe.local.visit import Visit, date_in, route
from nurikabe.words import say

DEALING_SECONDS = 300.0
"""Far more than a server gives: a phone is slower, no one else waits, and the player can cancel."""


@route("POST", "/games")
def begin_game(visit: Visit) -> Json:
    return games.view(visit.shelf, _begin(visit))


def _begin(visit: Visit) -> Game:
    make = partial(dealing.make, seconds=DEALING_SECONDS)
    match visit.body:
        case {"kind": "preset", "preset": preset}:
            return _begin_unseen(visit, partial(make, "preset", grade=preset))
        case {"kind": "daily"}:
            return _begin_daily(visit)
        case {"kind": "custom", "rows": rows, "cols": cols, "grade": grade}:
            order = (rows, cols), grade, visit.body.get("character"), visit.body.get("difficulty")
            return _begin_unseen(visit, partial(custom.make_custom, *order, DEALING_SECONDS))
        case {"kind": "harder", "than": game_id}:
            won = games.load(visit.shelf, game_id)
            return _begin_unseen(visit, partial(custom.harder_than, won, DEALING_SECONDS))
        case {"kind": "weekly"}:
            date = date_in(visit.body["date"]) if visit.body.get("date") else None
            monday = weekly.week_of(date, visit.today)
            giant = partial(weekly.make_weekly, monday, DEALING_SECONDS)
            return _begin_of_source(visit, weekly.source_of(monday), giant)
        case {"kind": "challenge", "code": code}:
            challenge = challenges.read(code)
            return _begin_of_source(visit, challenge.source, partial(challenges.deal, challenge))
        case {"kind": "pack", "pack": pack_id, "place": place}:
            source, entry = packs.entry_at(load_pack(visit.shelf, pack_id), place)
            return _begin_of_source(visit, source, partial(packs.deal, source, entry))
        case {"kind": "practice", "technique": technique}:
            return _begin_unseen(visit, partial(dealing.make_practice, technique, DEALING_SECONDS))
        case {"kind": "imported", "text": text}:
            imported = visit.work(partial(dealing.import_text, text, visit.body.get("title")))
            return games.begin_imported(visit.shelf, imported, visit.now)
    raise RefusedError("invalid", say("There is no such kind of game."))


def _begin_unseen(visit: Visit, make: Callable[[], Deal]) -> Game:
    for _ in range(dealing.TRIES_FOR_A_NEW_PUZZLE):
        if records.note_deal(visit.shelf, deal := visit.work(make)):
            return games.add(visit.shelf, games.new_game(deal, visit.now))
    raise RefusedError("limit", say("You have had every such puzzle that could be made."))


def _begin_of_source(visit: Visit, source: str, make: Callable[[], Deal]) -> Game:
    if game := games.of_source(visit.shelf, source):
        return game
    return games.begin(visit.shelf, visit.work(make), Stroke("paint"), visit.now)


def _begin_daily(visit: Visit) -> Game:
    date = date_in(visit.body["date"]) if visit.body.get("date") else visit.today
    if game := games.daily_of(visit.shelf, date):
        return game
    daily.require_begun(date, visit.today)
    make = partial(dealing.make_public_daily, date, DEALING_SECONDS)
    deal = games.discarded_daily(visit.shelf, date) or visit.work(make)
    return games.begin_daily(visit.shelf, replace(deal, on_time=date == visit.today), visit.now)


@route("GET", "/games/{game_id}")
def load_game(visit: Visit, game_id: str) -> Json:
    return games.view(visit.shelf, games.load(visit.shelf, game_id))


@route("DELETE", "/games/{game_id}")
def discard_game(visit: Visit, game_id: str) -> None:
    games.discard(visit.shelf, game_id)


@route("POST", "/games/{game_id}/strokes")
def save_strokes(visit: Visit, game_id: str) -> Json:
    body, shelf = visit.body, visit.shelf
    strokes = list(map(Stroke.from_json, body["strokes"]))
    sent = Save(body["seq"], strokes, body.get("elapsed_ms", 0), visit.now, body.get("pause_turns"))
    game = games.save(shelf, games.load(shelf, game_id), sent)
    return overview.saved(game, games.result(shelf, game))


@route("POST", "/games/{game_id}/check")
def check_marks(visit: Visit, game_id: str) -> Json:
    game = open_game(visit, game_id)
    wrong = visit.work(partial(judging.check, game.deal, game.marks))
    game = games.put(visit.shelf, play.with_check(game, game.seq, wrong))
    return {"wrong": wrong, "mistakes": game.mistakes}


def open_game(visit: Visit, game_id: str) -> Game:
    game = games.load(visit.shelf, game_id)
    play.require_current(game, visit.body["seq"])
    return game
