"""A player moves between a server and the static site, by the export file."""

import copy

import pytest
from support.api import ok, paint, refusal
from support.local import LocalBackEnd, sea_of


@pytest.fixture(params=["to the server", "to the site", "to another player"])
def ends(request, server, visit):
    """Where a player comes from, and where they go."""
    site = LocalBackEnd(server.clock).client()
    return {
        "to the server": (site, visit()),
        "to the site": (visit(), site),
        "to another player": (visit(), visit()),
    }[request.param]


def export(player):
    return ok(player.get("/api/player/export"))


def bring(player, file):
    return ok(player.post("/api/player/import", json=file))


def win(player, game, server, seconds=60):
    server.clock.advance(seconds=seconds)
    seq = player.load(game)["seq"]
    stroke = paint(seconds * 1000, sea=sea_of(game))
    return ok(player.save(game, seq, {"kind": "restart", "ms": 1}, stroke))["result"]


def plain(file):
    """Without what only a server that saw the game can say."""
    unranked = {"ranked": False, "ranked_ms": None}
    games = [{**game, **unranked, "id": game["id"][:16]} for game in file["games"]]
    return {**file, "games": games}


def test_everything_arrives_and_a_second_move_changes_nothing(ends, server):
    old, new = ends
    old.put("/api/player/name", json={"name": "<Mo>"})
    win(old, old.begin("preset", preset="hard"), server)
    win(old, old.begin("daily"), server)
    old.delete(f"/api/games/{old.begin('daily', date='2026-03-01')['id']}")
    game = old.begin(title="Half done")
    old.save(game, 0, paint(sea=[1]))
    old.check(game, 1)
    file = export(old)

    assert bring(new, file) == {"taken": 3, "known": 0, "faults": []}
    assert plain(export(new)) == plain(file)
    assert new.menu()["daily"]["streak"] == 1
    assert bring(new, file) == bring(old, export(new)) == {"taken": 0, "known": 3, "faults": []}
    assert export(old) == file
    [resumed] = new.menu()["resume"]
    assert ok(new.check(resumed, 1))["wrong"] == [1]


def test_a_game_that_went_on_elsewhere_comes_back_further(ends, server):
    old, new = ends
    game = old.begin("preset", preset="easy")
    old.save(game, 0, paint(sea=sea_of(game)[:1]))
    bring(new, export(old))
    win(new, new.menu()["resume"][0], server)
    assert bring(old, export(new))["taken"] == 1
    assert (old.load(game)["seq"], old.load(game)["result"]["solved"]) == (3, 1)


def test_logs_that_parted_are_not_mixed_but_help_counts(ends):
    old, new = ends
    game = old.begin()
    bring(new, export(old))
    [there] = new.menu()["resume"]
    old.save(game, 0, paint(sea=[3]))
    new.save(there, 0, paint(sea=[4]), paint(sea=[5]))
    new.post(f"/api/games/{there['id']}/hint", json={"seq": 2})
    assert bring(old, export(new)) == {
        "taken": 0,
        "known": 0,
        "faults": ["A game was played on in both places, and stays as it is here."],
    }
    assert (old.load(game)["strokes"], old.load(game)["hinted"]) == ([paint(sea=[3])], True)


def test_of_two_dailies_of_a_date_the_won_one_stays_it_and_neither_is_lost(ends, server):
    old, new = ends
    win(old, old.begin("daily"), server)
    begun = new.begin("daily")
    new.save(begun, 0, paint(sea=sea_of(begun)[:1]))
    bring(new, export(old))
    menu = new.menu()
    assert (menu["daily"]["state"], menu["daily"]["streak"]) == ("solved", 1)
    assert [(each["id"], each["kind"], each["seq"]) for each in menu["resume"]] == [
        (begun["id"], "custom", 1)
    ]
    bring(old, export(new))
    assert old.menu()["daily"]["state"] == "solved"


def test_a_daily_that_lost_its_date_has_it_again_once_it_is_won(ends, server):
    old, new = ends
    games = [player.begin("daily") for player in ends]
    for player, game in zip(ends, games, strict=True):
        player.save(game, 0, paint(sea=sea_of(game)[:1]))
    bring(new, export(old))
    win(old, games[0], server)
    bring(new, export(old))
    menu = new.menu()
    assert (menu["daily"]["state"], menu["daily"]["streak"]) == ("solved", 1)
    assert [(each["id"], each["kind"]) for each in menu["resume"]] == [(games[1]["id"], "custom")]


def test_a_win_without_a_time_takes_its_last_strokes(ends, server):
    old, new = ends
    win(old, old.begin("preset", preset="easy"), server)
    file = export(old)
    del file["games"][0]["elapsed_ms"]
    bring(new, file)
    assert new.menu()["presets"][0]["best_ms"] == 60_000


def test_games_that_arrive_are_on_no_leaderboard(server, client):
    site = LocalBackEnd(server.clock).client()
    win(site, site.begin("preset", preset="hard"), server)
    site.begin("preset", preset="hard")
    bring(client, export(site))
    [game] = client.menu()["resume"]
    assert not game["ranked"]
    assert win(client, game, server)["solved"] == 2
    boards = ok(client.get("/api/leaderboards"))
    assert boards["solved"]["entries"] == boards["fastest"]["entries"] == []


def test_a_ranked_game_is_not_won_or_helped_by_a_file(server, client):
    first, second = (client.begin("preset", preset="hard") for _ in range(2))
    file = export(client)
    games = {game["id"]: game for game in file["games"]}
    games[first["id"]]["strokes"] = [paint(sea=sea_of(first))]
    games[second["id"]]["id"] = "copy"
    bring(client, file)
    assert client.load(first)["result"]["ranked_ms"] is None
    assert client.load(second)["hinted"]
    assert ok(client.get("/api/leaderboards"))["fastest"]["entries"] == []


@pytest.mark.parametrize("ends", ["to the server", "to the site"], indirect=True)
def test_a_damaged_game_is_named_and_the_rest_arrive(ends):
    old, new = ends
    old.begin()
    file = export(old)
    damages = [
        {"grid": ["1 x"]},
        {"grid": []},
        {"id": "../x"},
        {"kind": "preset"},
        {"kind": "daily", "date": "soon"},
        {"elapsed_ms": -1},
        {"mistakes": "none"},
        {"finished_at": 5},
        {"strokes": [{"kind": "paint", "sea": [[1]]}]},
    ]
    good = file["games"][0]
    file["games"] += [copy.deepcopy(good) | damage for damage in damages]
    file["games"] += [good | {"strokes": [paint(sea=[99])]}, 7, good | {"seq": 3}]
    moved = bring(new, file)
    assert moved["taken"] == 1
    fields = ["grid", "grid", "id", "grade", "date", "elapsed_ms", "mistakes", "strokes", "sea"]
    assert moved["faults"] == [
        *(f"A game is damaged, at “{field}”." for field in fields),
        "The grid has no cell 99.",
        *["A game is damaged, at “strokes”."] * 2,
    ]
    for content in (b"", b"[]", b"\xff\xfe{", b'{"format": 1}', b'{"format": 2, "games": []}'):
        assert refusal(new.post("/api/player/import", content=content)) == (422, "invalid")
