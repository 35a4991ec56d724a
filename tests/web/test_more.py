"""Assisted games, challenges, weekly giants and packs, on the server and with none."""

import pytest
from sqlalchemy import func, select
from support.api import ok, paint, refusal
from support.deals import AMBIGUOUS, SMALL
from support.local import LocalBackEnd, sea_of

from nurikabe.game import packs
from nurikabe.store import schema

DENSE_WEEK = "2026-02-02"
"""Its theme is the quickest to make."""
GRIDS = [SMALL, "2 . .", "3 3\n3 3", AMBIGUOUS]
PACK = {
    "title": "<i>Volume</i>\n1",
    "puzzles": [{"title": f"No. {n}", "grid": grid.split("\n")} for n, grid in enumerate(GRIDS)],
}


@pytest.fixture(params=["server", "site"])
def newcomer(request, server, visit):
    """Makes a new player of one back end."""
    return visit if request.param == "server" else lambda: LocalBackEnd(server.clock).client()


def win(player, game, server, **flags):
    server.clock.advance(seconds=60)
    stroke = paint(60_000, sea=sea_of(game), **flags)
    return ok(player.save(game, player.load(game)["seq"], stroke))["result"]


def challenge_of(player, server, name="Mo"):
    game = player.begin("preset", preset="easy")
    win(player, game, server)
    return game, ok(player.post(f"/api/games/{game['id']}/challenge", json={"name": name}))["code"]


def read(player, code):
    return player.post("/api/challenges/read", json={"code": code})


def start(player, **wish):
    return player.post("/api/games", json=wish)


def test_an_assist_takes_a_game_off_the_time_board_though_it_is_undone(client, server):
    game = client.begin("preset", preset="hard")
    stroke = paint(sea=sea_of(game)[:1], assisted=True)
    for _ in range(2):
        ok(client.save(game, 0, stroke, {"kind": "undo"}))
    loaded = client.load(game)
    assert (loaded["assisted"], loaded["ranked"], loaded["hinted"]) == (True, False, False)
    assert loaded["strokes"][0] == stroke
    result = win(client, game, server)
    assert (result["ranked_ms"], result["best"], result["solved"]) == (None, False, 1)
    assert ok(client.get("/api/leaderboards"))["fastest"]["you"] is None


def test_opening_the_editor_counts_as_a_hint(newcomer, server):
    player = newcomer()
    game = player.begin("preset", preset="easy")
    assert player.post(f"/api/games/{game['id']}/outside-help", json={"seq": 0}).status_code == 204
    assert not win(player, game, server)["best"]


def test_a_challenge_is_played_once_and_counts_for_no_record(newcomer, server):
    own, code = challenge_of(newcomer(), server)
    friend = newcomer()
    invitation = ok(read(friend, code))
    assert (invitation["state"], invitation["rival"]["elapsed_ms"]) == ("new", 60_000)
    game = friend.begin("challenge", code=code)
    assert (game["grid"], game["rival"]) == (own["grid"], invitation["rival"])
    assert friend.begin(text="\n".join(own["grid"]))["id"] != game["id"]
    assert win(friend, game, server)["solved"] == 0
    assert (
        friend.begin("challenge", code=code)["id"]
        == ok(read(friend, code))["game_id"]
        == game["id"]
    )
    for damaged in (code[:-3], code.replace(".", ".A", 1)):
        assert refusal(read(friend, damaged)) == (422, "invalid")
        assert refusal(start(friend, kind="challenge", code=damaged)) == (422, "invalid")


def test_a_time_that_is_sent_back_meets_the_first_win_of_its_puzzle(newcomer, server):
    player, friend = newcomer(), newcomer()
    own, code = challenge_of(player, server)
    assert ok(read(friend, code))["own_win"] is None
    game = friend.begin("challenge", code=code)
    win(friend, game, server, assisted=True)
    back = ok(friend.post(f"/api/games/{game['id']}/challenge", json={}))["code"]
    win(player, player.begin(text="\n".join(own["grid"])), server, assisted=True)
    answer = ok(read(player, back))
    first = {"game_id": own["id"], "elapsed_ms": 60_000, "mistakes": 0, "helped": False}
    assert (answer["state"], answer["own_win"], answer["rival"]["helped"]) == ("new", first, True)


def test_a_harder_puzzle_follows_only_a_win_of_ones_own(newcomer, server):
    player = newcomer()
    game = player.begin("custom", rows=5, cols=5, grade="easy", difficulty="gentle")
    assert refusal(start(player, kind="harder", than=game["id"])) == (403, "not-yet")
    win(player, game, server)
    assert refusal(start(newcomer(), kind="harder", than=game["id"])) == (404, "not-found")
    assert player.begin("harder", than=game["id"])["title"] == "A little harder"
    too_large = start(player, kind="custom", rows=30, cols=30, grade="easy", character="giant")
    assert refusal(too_large) == (422, "invalid")


def test_the_weekly_giant_is_the_same_everywhere_and_turns_on_monday(client, server, monkeypatch):
    server.clock.set("2026-02-08T20:00Z")
    site = LocalBackEnd(server.clock).client()
    game = client.begin("weekly")
    assert site.begin("weekly")["grid"] == game["grid"]
    assert win(client, game, server)["solved"] == 1
    assert client.begin("weekly", date=DENSE_WEEK)["id"] == game["id"]

    here = ok(client.get("/api/weekly"))
    week = here["weeks"][0]
    assert (week["date"], week["state"], week["theme"]) == (DENSE_WEEK, "solved", game["title"])
    assert (week["rows"], here["next_in_ms"]) == (game["rows"], 239 * 60_000)
    east = ok(client.get("/api/weekly", params={"zone": "Asia/Tokyo"}))["weeks"]
    assert [each["state"] for each in east[:2]] == ["new", "solved"]
    assert refusal(start(client, kind="weekly", date="2026-02-09")) == (403, "not-yet")

    client.cookies.clear()
    monkeypatch.delattr("nurikabe.game.weekly.make_weekly")
    assert client.begin("weekly")["grid"] == game["grid"]


def test_a_pack_keeps_its_progress_even_through_its_removal(newcomer, server):
    player = newcomer()
    pack = ok(player.post("/api/packs", json=PACK))
    route = f"/api/packs/{pack['id']}"

    def states():
        return [each["state"] for each in ok(player.get(route))["puzzles"]]

    assert (pack["title"], pack["count"]) == ("<i>Volume</i> 1", 4)
    first, second, last = (player.begin("pack", pack=pack["id"], place=at) for at in (0, 1, 3))
    win(player, first, server)
    player.delete(f"/api/games/{last['id']}")
    assert (second["title"], states()) == ("No. 1", ["solved", "open", "new", "new"])
    assert player.begin("pack", pack=pack["id"], place=1)["id"] == second["id"]
    assert refusal(start(player, kind="pack", pack=pack["id"], place=2)) == (422, "no-solution")
    assert refusal(start(player, kind="pack", pack=pack["id"], place=4)) == (404, "not-found")
    assert refusal(newcomer().get(route)) == (404, "not-found")

    ok(player.post("/api/packs", json=PACK))
    assert [each["solved"] for each in ok(player.get("/api/packs"))] == [1]
    player.delete(route)
    assert ok(player.get("/api/packs")) == []
    ok(player.post("/api/packs", json={**PACK, "title": "Renamed"}))
    assert states() == ["solved", "open", "new", "new"]


def test_a_pack_is_refused_if_it_is_unsound_or_one_too_many(newcomer, monkeypatch):
    player = newcomer()

    def add(*grids):
        return player.post("/api/packs", json={"puzzles": [{"grid": grid} for grid in grids]})

    for grids in ([], [[]], [["1 . .", "."]], [["x ."]], [["0 ."]], [["1_0 ."]]):
        assert refusal(add(*grids)) == (422, "invalid")
    assert refusal(add(*[["1 ."]] * (packs.MAX_PUZZLES + 1))) == (413, "too-large")
    monkeypatch.setattr(packs, "MAX_PACKS", 1)
    ok(add(["1 ."]))
    assert refusal(add(["2 . ."])) == (422, "limit")


def play_everything(player, server):
    server.clock.set(f"{DENSE_WEEK}T12:00Z")
    pack = ok(player.post("/api/packs", json=PACK))
    win(player, player.begin("pack", pack=pack["id"], place=0), server, assisted=True)
    _, code = challenge_of(player, server)
    win(player, player.begin("challenge", code=code), server)
    win(player, player.begin("weekly"), server)
    return code


@pytest.mark.parametrize("leaving", ["server", "site"])
def test_it_all_moves_through_the_export(client, server, leaving):
    ends = [client, LocalBackEnd(server.clock).client()]
    old, new = ends if leaving == "server" else reversed(ends)
    code = play_everything(old, server)
    file = ok(old.get("/api/player/export"))
    for _ in range(2):
        assert ok(new.post("/api/player/import", json=file))["faults"] == []
        assert ok(new.get("/api/player/export")) == file
    for route in ("weekly", "packs", f"packs/{file['packs'][0]['id']}"):
        assert ok(new.get(f"/api/{route}")) == ok(old.get(f"/api/{route}"))
    assert ok(read(new, code))["state"] == "solved"
    assert [game["assisted"] for game in file["games"]] == [True, False, False, False]

    file["packs"][0]["puzzles"][0]["grid"] = ["x"]
    file["games"][0]["source"] = "pack/../1"
    file["games"][2]["rival"]["pace"] = "fast"
    assert len(ok(new.post("/api/player/import", json=file))["faults"]) == 3


def test_it_all_goes_with_the_player(client, server):
    site = LocalBackEnd(server.clock)
    for player in (client, site.client()):
        play_everything(player, server)
        player.delete("/api/player")
    assert site.records == {}
    with server.database.transaction(write=False) as connection:
        for table in (schema.packs, schema.games):
            assert connection.scalar(select(func.count()).select_from(table)) == 0
