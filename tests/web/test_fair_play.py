"""What a player is charged for: each mistake once, no paused time, and a daily only once."""

from support.api import ok, paint

UNDO = {"kind": "undo"}


def test_a_wrong_mark_counts_once_until_its_cell_changes(client):
    game = client.begin()
    ok(client.save(game, 0, paint(sea=[1, 2])))
    assert [ok(client.check(game, 1, key))["mistakes"] for key in "ab"] == [2, 2]
    ok(client.save(game, 1, paint(dot=[3]), paint(empty=[1]), UNDO))
    assert ok(client.check(game, 4)) == {"wrong": [1, 2, 3], "mistakes": 4}


def test_a_discarded_daily_keeps_what_it_has_cost(server, client, visit):
    game = client.begin("daily")
    server.clock.advance(minutes=5)
    ok(client.save(game, 0, paint(dot=[min(server.solution(game["id"]))]), elapsed_ms=90_000))
    ok(client.check(game, 1))
    ok(client.post(f"/api/games/{game['id']}/hint", json={"seq": 1}))
    for _ in range(2):
        assert client.delete(f"/api/games/{game['id']}").status_code == 204
        assert client.menu()["resume"] == []
        [kept] = ok(client.get("/api/player/export"))["discarded_dailies"]
        game = client.begin("daily")
        assert game["strokes"] == []
        for each in (kept, game):
            assert (each["mistakes"], each["hinted"], each["elapsed_ms"]) == (1, True, 90_000)
    result = client.win(server, game, elapsed_ms=100_000)
    assert (result["mistakes"], result["elapsed_ms"], result["streak"]) == (1, 100_000, 1)
    assert visit().begin("daily")["mistakes"] == 0


def test_a_dailys_result_has_the_streak_of_its_own_day(server, client):
    games = []
    for days in (1, 1, 5):
        games.append(client.begin("daily"))
        client.win(server, games[-1])
        assert [client.load(game)["result"]["streak"] for game in games] == [1, 2, 3][: len(games)]
        server.clock.advance(days=days)
    assert [client.load(game)["result"]["streak"] for game in games] == [1, 2, 3]


def test_time_from_a_device_that_missed_a_pause_is_not_counted(server, client):
    def report(seconds, pause_turns, *strokes):
        seq = client.load(game)["seq"]
        saved = client.save(game, seq, *strokes, elapsed_ms=1000 * seconds, pause_turns=pause_turns)
        return ok(saved)["elapsed_ms"] // 1000, saved.json()["pause_turns"]

    game = client.begin()
    server.clock.advance(hours=1)
    assert report(20, 1, paint(10_000, sea=[3])) == (20, 1), "a stroke just before the pause"
    assert report(600, 0) == report(600, None) == (20, 1)
    assert report(20, 2) == report(700, 0) == (20, 2)
    assert report(900, 2) == (900, 2)
    assert report(30, 3) == (30, 3), "a pause that was made offline"
    assert report(40, 2, paint(40_000, sea=[4])) == (40, 4), "whoever moves has resumed"
    assert report(0, 5) == (40, 5), "never to before a stroke"
