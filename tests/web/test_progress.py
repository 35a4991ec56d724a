"""A player's progress, their pauses, and their place in a daily."""

import json

import pytest
from sqlalchemy import delete, func, select
from support.api import ok, paint, refusal
from support.local import LocalBackEnd, sea_of
from support.recount import assert_progress_is_a_recount, whole_history

from bench.careers import add_career, career, export_of, some_deals
from nurikabe.game import export_file, studying
from nurikabe.game.errors import RefusedError
from nurikabe.game.progress import FEWEST_RESULTS
from nurikabe.store import progress, schema
from nurikabe.web.schemas.progress import Pauses

only_sqlite = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
STANDING = "/api/dailies/2026-03-07/standing"


def bring(player, server, games, days):
    file = export_of(career(some_deals(), games, days, server.clock()))
    assert ok(player.post("/api/player/import", json=file))["taken"] == games


def rows_of(server, *tables):
    with server.database.transaction(write=False) as connection:
        return [connection.scalar(select(func.count()).select_from(each)) for each in tables]


def win_daily(player, server, seconds, *, hint=False, **stroke):
    game = player.begin("daily")
    if hint:
        ok(player.post(f"/api/games/{game['id']}/hint", json={"seq": 0}))
    server.clock.advance(seconds=seconds)
    ok(player.save(game, 0, paint(seconds * 1000, sea=sea_of(game), **stroke)))
    return player


def test_a_visitor_has_no_progress_and_looking_stores_nothing(server, client):
    shown = ok(client.get("/api/progress"))
    assert (shown["finished"], shown["times"], shown["skills"]["weakest"]) == (0, None, None)
    assert whole_history(client) == []
    assert rows_of(server, schema.players, schema.totals) == [0, 0]


def test_the_statistics_are_a_recount_of_the_export(server, client, visit):
    bring(client, server, 50, 400)
    bring(visit(), server, 3, 2)
    client.begin("preset", preset="easy")
    for _ in range(26):  # more than a page, all at one instant
        client.win(server, client.begin())
    shown = assert_progress_is_a_recount(client)
    assert shown["finished"] == 76

    file = client.get("/api/player/export").content
    studies = {game["id"]: game["study"] for game in json.loads(file)["games"] if game["study"]}
    arrivals = export_file.read(file, server.clock()).games
    assert studies == {
        each.game.id: studying.study(each.game, each.log)
        for each in arrivals
        if each.game.id in studies
    }


@only_sqlite
def test_so_they_are_without_a_server(server):
    player = LocalBackEnd(server.clock).client()
    bring(player, server, 70, 400)
    assert_progress_is_a_recount(player)


def test_a_game_won_again_by_a_resend_or_a_second_import_counts_once(server, client):
    game = client.begin()
    for _ in range(2):
        ok(client.save(game, 0, paint(sea=sea_of(game))))
    ok(client.post("/api/player/import", content=client.get("/api/player/export").content))
    assert ok(client.get("/api/progress"))["finished"] == 1


def test_a_win_during_a_recount_is_not_lost(server, client, monkeypatch):
    def recount_and_be_overtaken(connection, player):
        monkeypatch.undo()
        counted = progress.recount(connection, player)
        with server.database.transaction() as another:
            add_career(another, player, career(some_deals(), 1, 1, server.clock()))
        return counted

    client.win(server, client.begin())
    with server.database.transaction() as connection:
        connection.execute(delete(schema.totals))
    monkeypatch.setattr(progress, "recount", recount_and_be_overtaken)
    assert ok(client.get("/api/progress"))["finished"] == 2


@only_sqlite
def test_a_busy_server_still_shows_all_but_the_techniques(server, client, monkeypatch):
    async def busy(*_, **__):
        raise RefusedError("busy", "Busy.")

    client.win(server, client.begin())
    with monkeypatch.context() as patch:
        patch.setattr(server.services.brought, "run", busy)
        shown = ok(client.get("/api/progress"))
    assert (shown["finished"], shown["skills"]["unstudied"]) == (1, 1)
    assert ok(client.get("/api/progress"))["skills"]["unstudied"] == 0


@only_sqlite
def test_pauses_are_only_for_ones_own_won_game(server, client, visit):
    game = client.begin()
    route = f"/api/games/{game['id']}/pauses"
    assert refusal(client.get(route)) == (403, "not-yet")
    server.clock.advance(minutes=2)
    ok(client.save(game, 0, paint(2000, sea=[3]), paint(9000, sea=[1])))
    ok(client.save(game, 2, {"kind": "undo", "ms": 70_000}, paint(99_000, sea=[4, 5, 7])))
    answer = ok(client.get(route))
    assert [(each["ms"], each["wrong"]) for each in answer["pauses"]] == [
        (61_000, [[0, 1]]),
        (29_000, []),
        (7000, []),
    ]
    assert json.loads(Pauses(**answer).model_dump_json()) == answer
    assert refusal(visit().get(route)) == (404, "not-found")


def test_a_daily_gives_a_percentile_once_there_are_enough_fair_results(server, visit):
    player = win_daily(visit(), server, 100)
    for seconds in (50, 60, 100, 110, 120, 130, 140, 150):
        win_daily(visit(), server, seconds)
    site = win_daily(LocalBackEnd(server.clock).client(), server, 200)
    mover = visit()
    ok(mover.post("/api/player/import", content=site.get("/api/player/export").content))
    helped = [win_daily(visit(), server, 200, **{how: True}) for how in ("hint", "assisted")]
    for each in (*helped, win_daily(visit(), server, 0), mover, visit()):
        assert ok(each.get(STANDING)) == {"results": None, "percentile": None}
    assert ok(player.get(STANDING)) == {"results": FEWEST_RESULTS - 1, "percentile": None}

    last = win_daily(visit(), server, 160)
    assert ok(player.get(STANDING)) == {"results": 10, "percentile": 66}
    assert ok(last.get(STANDING))["percentile"] == 0
    last.delete("/api/player")
    assert ok(player.get(STANDING))["results"] == 9


def test_a_daily_that_was_solved_before_from_a_link_is_no_result(server, visit):
    daily = win_daily(player := visit(), server, 100).begin("daily")
    code = ok(player.post(f"/api/games/{daily['id']}/challenge", json={}))["code"]
    friend = visit()
    friend.win(server, friend.begin("challenge", code=code))
    assert ok(win_daily(friend, server, 20).get(STANDING))["results"] is None
    assert ok(player.get(STANDING))["results"] == 1


def test_all_of_it_goes_with_the_player(server, client):
    tables = (schema.totals, schema.studies, schema.daily_times)
    ok(win_daily(client, server, 60).get("/api/progress"))
    assert rows_of(server, *tables) == [2, 1, 1]
    client.delete("/api/player")
    assert rows_of(server, *tables) == [0, 0, 0]
