"""Hints, verdicts, first mistakes and walk-throughs."""

import pytest
from support.api import ok, paint, refusal

ROUTES = ["hint", "verdict", "first-mistake"]


def ask(client, game, route, seq):
    return client.post(f"/api/games/{game['id']}/{route}", json={"seq": seq})


def test_a_hint_is_the_next_step_or_else_a_wrong_mark(client):
    game = client.begin()
    hint = ok(ask(client, game, "hint", 0))
    assert (hint["kind"], hint["technique"]["name"]) == ("step", "island-of-one")
    assert hint["sea"] == hint["steps"][-1]["sea"] == [[1, 0], [2, 1]]

    ok(client.save(game, 0, paint(sea=[1, 3])))
    hint = ok(ask(client, game, "hint", 1))
    assert (hint["kind"], hint["wrong"], hint["technique"]) == ("mistake", [[0, 1]], None)
    stored = client.load(game)
    assert (stored["techniques_hinted"], stored["mistakes"]) == (["island-of-one"], 0)


def test_a_hint_refuses_cells_that_are_off_the_grid(client):
    game = client.begin()
    for extra in {"near": [0, 199]}, {"proved": [[199, 0]]}, {"proved": [[-1, 0]]}:
        response = client.post(f"/api/games/{game['id']}/hint", json={"seq": 0, **extra})
        assert (response.status_code, response.json()["error"]) == (422, "invalid")
    assert not client.load(game)["hinted"]


def test_a_verdict_does_not_say_where_and_the_first_mistake_does(client):
    game = client.begin()
    ok(client.save(game, 0, paint(sea=[3])))
    assert ok(ask(client, game, "verdict", 1)) == {"right": True}
    assert ok(ask(client, game, "first-mistake", 1)) == {"mistake": None}

    ok(client.save(game, 1, paint(dot=[4]), paint(sea=[5])))
    assert ok(ask(client, game, "verdict", 3)) == {"right": False}
    mistake = ok(ask(client, game, "first-mistake", 3))["mistake"]
    assert (mistake["undos"], mistake["cell"], mistake["land"]) == (2, [1, 1], [[1, 1]])
    assert mistake["steps"][-1]["sea"] == [[1, 1]]
    assert client.load(game)["seq"] == 3


@pytest.mark.parametrize("route", ROUTES)
def test_help_is_for_ones_own_open_game_as_it_stands_and_is_noted(route, server, client, visit):
    game = client.begin("preset", preset="easy")
    assert refusal(ask(visit(), game, route, 0)) == (404, "not-found")
    assert refusal(ask(client, game, route, 1)) == (409, "conflict")
    assert not client.load(game)["hinted"]
    ok(ask(client, game, route, 0))
    assert client.load(game)["hinted"]
    assert not client.win(server, game)["best"]
    assert refusal(ask(client, game, route, 1)) == (409, "finished")


def test_the_walk_through_waits_for_the_end(server, client, visit):
    game = client.begin()
    address = f"/api/games/{game['id']}/walkthrough"
    assert refusal(client.get(address)) == (403, "not-yet")
    client.win(server, game)
    assert refusal(visit().get(address)) == (404, "not-found")
    steps = ok(client.get(address))["steps"]
    assert {3 * row + col for step in steps for row, col in step["sea"]} == {3, 4, 5, 7}
    assert not client.load(game)["hinted"]
