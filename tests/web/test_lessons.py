"""The lessons' boards, and practice for the techniques that the generator does not reach."""

from itertools import zip_longest

import pytest
from support.api import ok, refusal

from nurikabe.deduce.ladder import DEFINITIONS, NAMES
from nurikabe.game import dealing
from nurikabe.game.errors import RefusedError


def test_the_api_has_a_lesson_for_every_technique(client):
    assert [each["name"] for each in ok(client.get("/api/techniques"))] == list(NAMES)
    for name, following in zip_longest(NAMES, NAMES[1:]):
        lesson = ok(client.get(f"/api/techniques/{name}"))
        assert lesson["following"] == following
        grids = ["/".join(each["grid"]).replace(" ", "") for each in lesson["exercises"]]
        assert grids == list(DEFINITIONS[name].exercises)
        for position in [lesson["example"], *lesson["exercises"]]:
            assert position["step"]["technique"] == name
    assert refusal(client.get("/api/techniques/guessing")) == (404, "not-found")
    assert not client.cookies


def test_practice_is_counted_for_its_player_once_it_is_won(server, client, visit):
    game = client.begin("practice", technique="corner")
    assert ok(client.get("/api/practice")) == {"solved": {}}
    client.win(server, game)
    client.win(server, client.begin())
    assert ok(client.get("/api/practice")) == {"solved": {"corner": 1}}
    assert ok(visit().get("/api/practice")) == {"solved": {}}


def test_extreme_practice_gives_up_in_time():
    with pytest.raises(RefusedError, match="No such puzzle was ready"):
        dealing.make_practice("nested-trial", 0)
