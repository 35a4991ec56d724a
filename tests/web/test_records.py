import datetime as dt

import pytest
from click.testing import CliRunner
from support.api import ok, paint, refusal
from support.deals import strip

from nurikabe.cli import main
from nurikabe.game.play import HAND_MS
from nurikabe.store import puzzles, records

NEW_YORK = "America/New_York"  # its clocks go forward on 8 March 2026


@pytest.fixture
def ranked(server):
    """Begins a ranked game for a client, each of another puzzle."""
    sizes = iter(range(3, 100))

    def begin(client):
        with server.database.transaction() as connection:
            puzzles.add_to_stock(connection, strip(next(sizes), grade="hard"), 0)
        return client.begin("preset", preset="hard")

    return begin


def boards(client):
    return ok(client.get("/api/leaderboards"))


def daily(client, **wish):
    return client.begin("daily", zone=NEW_YORK, **wish)


def test_the_server_keeps_the_ranked_clock_and_adds_the_penalties(server, client, ranked):
    game = ranked(client)
    ok(client.save(game, 0, paint(sea=[1, 2])))
    for key in ("press", "press"):
        assert ok(client.check(game, 1, key))["mistakes"] == 2
    ok(client.save(game, 1, {"kind": "undo"}))
    server.clock.advance(seconds=90)
    result = client.win(server, game, elapsed_ms=30_000)
    assert (result["elapsed_ms"], result["ranked_ms"]) == (30_000, 130_000)
    assert (result["rank"], result["best"]) == (1, True)
    [entry] = boards(client)["fastest"]["entries"]
    assert (entry["score"], entry["mistakes"], entry["you"]) == (130_000, 2, True)
    assert [each["best_ms"] for each in client.menu()["presets"]] == [None, None, 30_000, None]


def test_a_win_too_fast_for_a_hand_is_on_neither_board(server, client, ranked):
    game = ranked(client)
    ok(client.save(game, 0, paint(sea=[1])))
    ok(client.check(game, 1))  # whose penalty is no time at the board
    ok(client.save(game, 1, {"kind": "undo"}))
    server.clock.advance(milliseconds=HAND_MS - 1)
    result = client.win(server, game)
    assert (result["too_fast"], result["rank"], result["solved"]) == (True, None, 1)
    assert [boards(client)[name]["you"] for name in ("solved", "fastest")] == [None, None]

    game = ranked(client)
    server.clock.advance(milliseconds=HAND_MS)
    assert client.win(server, game)["rank"] == 1


def test_importing_a_copy_of_ones_ranked_puzzle_is_a_hint(server, client, ranked):
    game = ranked(client)
    client.begin(text=game["grid"][0][::-1])
    assert client.win(server, game)["ranked_ms"] is None
    assert boards(client)["fastest"]["entries"] == []


def test_a_player_below_the_top_still_sees_their_entry(server, visit, ranked, monkeypatch):
    monkeypatch.setattr(records, "TOP", 1)
    first, second = visit(), visit()
    games = [ranked(first), ranked(second)]
    for client, game in zip((first, second), games, strict=True):
        server.clock.advance(seconds=1)
        client.win(server, game)
    board = boards(second)["fastest"]
    assert [(each["rank"], each["you"]) for each in board["entries"]] == [(1, False)]
    assert (board["you"]["rank"], board["you"]["score"]) == (None, 2000)


def test_the_operator_removes_an_entry_and_a_name(server, client, ranked):
    def moderate(*arguments):
        environment = {"NURIKABE_DATABASE": server.settings.database}
        return CliRunner().invoke(main, ["moderate", *arguments], env=environment)

    game = ranked(client)
    server.clock.advance(seconds=1)
    client.win(server, game)
    ok(client.put("/api/player/name", json={"name": "Rude"}))
    line = moderate("list").output.splitlines()[-1]
    assert line.endswith("Rude")
    number = line.split()[2]
    assert moderate("remove-entry", "fastest", number).exit_code == 0
    assert moderate("remove-name", number).exit_code == 0
    after = boards(client)
    assert after["fastest"] == {"entries": [], "you": None}
    assert [(each["name"], each["score"]) for each in after["solved"]["entries"]] == [(None, 1)]
    assert "no entry" in moderate("remove-entry", "fastest", number).stderr


def test_the_daily_is_one_puzzle_for_everyone_and_one_game_each(server, visit):
    east, west = visit(), visit()
    game = east.begin("daily", zone="Asia/Tokyo")
    assert (game["date"], game["rows"], game["grade"]) == ("2026-03-07", 7, "medium")
    assert daily(west)["grid"] == game["grid"]
    east.win(server, game)
    assert east.begin("daily")["id"] == game["id"]


def test_a_daily_is_out_of_reach_until_its_date_has_begun_somewhere(server, client):
    def ask(zone):
        return client.post("/api/games", json={"kind": "daily", "date": "2026-03-08", "zone": zone})

    server.clock.set("2026-03-07T09:59:59.999Z")
    assert refusal(ask("Pacific/Kiritimati")) == refusal(ask("+14:00")) == (403, "not-yet")
    assert refusal(ask("+15:00")) == (422, "bad-zone")
    server.clock.advance(milliseconds=1)
    assert refusal(ask("UTC")) == (403, "not-yet")
    assert ok(ask("Pacific/Kiritimati"))["date"] == "2026-03-08"


def test_a_streak_through_midnight_daylight_saving_and_a_missed_day(server, client):
    def today():
        shown = client.menu(NEW_YORK)["daily"]
        return shown["date"][-2:], shown["state"], shown["streak"], shown["next_in_ms"] / 3_600_000

    server.clock.set("2026-03-07T23:30-05:00")
    late = daily(client)
    assert today() == ("07", "open", 0, 0.5)
    server.clock.advance(minutes=30)
    assert client.win(server, late, zone=NEW_YORK)["streak"] == 1
    assert today() == ("08", "new", 1, 23)
    assert client.win(server, daily(client), zone=NEW_YORK)["streak"] == 2

    server.clock.set("2026-03-09T23:00-04:00")
    assert today() == ("09", "new", 2, 1)
    server.clock.advance(hours=1)
    assert today() == ("10", "new", 0, 24)
    assert client.win(server, daily(client, date="2026-03-09"))["streak"] is None
    assert client.win(server, daily(client), zone=NEW_YORK)["streak"] == 1
    assert client.menu(NEW_YORK)["daily"]["best_streak"] == 2

    days = ok(client.get("/api/dailies", params={"zone": NEW_YORK}))["days"]
    assert [day["state"] for day in days] == ["new"] * 6 + ["solved"] * 4
    assert [day["on_time"] for day in days[6:]] == [True, True, False, True]
    assert ok(client.get("/api/dailies", params={"month": "2026-04"}))["days"] == []


def test_a_daily_has_its_weekdays_character_unless_it_was_dealt_with_another(server, client):
    def named():
        return ok(client.get("/api/menu"))["daily"]["character"]

    server.clock.set("2031-03-07T12:00:00Z")  # a Friday
    assert named() == "Counting up"
    game = client.begin("daily")
    assert sorted(" ".join(game["grid"]).replace(".", "").split()) == [*"123456"]
    assert named() == "Counting up"

    server.clock.advance(days=1)
    assert named() == "One giant island"
    with server.database.transaction() as connection:
        older = puzzles.settle_daily(connection, dt.date(2031, 3, 8), strip(5))
    assert named() is None
    assert client.begin("daily")["grid"] == older.puzzle.grid
