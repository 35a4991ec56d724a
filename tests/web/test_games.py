import json

import pytest
from support.api import ok, paint, refusal
from support.deals import AMBIGUOUS, SMALL

from nurikabe import parse, solve

UNDO = {"kind": "undo", "ms": 0}


@pytest.mark.parametrize(
    ("fields", "title"),
    [({}, None), ({"id": "<b>7</b>", "title": " "}, "<b>7</b>"), ({"id": "7", "title": "A"}, "A")],
)
def test_an_import_is_called_by_its_title_or_else_its_id(client, fields, title):
    assert client.begin(text=json.dumps({"grid": ["1 ."], **fields}))["title"] == title


def test_everything_comes_back_from_the_url_and_the_menu(server, client):
    game = client.begin(title=" My\n<puzzle> ")
    log = [paint(100, sea=[1, 3]), paint(200, dot=[2]), {"kind": "undo", "ms": 300}]
    server.clock.advance(seconds=10)
    assert ok(client.save(game, 0, *log))["seq"] == 3
    assert ok(client.check(game, 3)) == {"wrong": [1], "mistakes": 1}
    assert ok(client.save(game, 0, elapsed_ms=4000))["seq"] == 3, "the timer alone never conflicts"

    loaded, [listed] = client.load(game), client.menu()["resume"]
    assert loaded["strokes"] == log
    assert listed.items() <= loaded.items()
    assert (listed["marks"], listed["title"]) == ([".#.", "#..", "..."], "My <puzzle>")
    assert (listed["elapsed_ms"], listed["mistakes"]) == (4000, 1)
    assert ok(client.save(game, 3, {"kind": "redo"}))
    assert client.load(game)["marks"][0] == ".#+"


def test_a_second_tab_is_told_and_overwrites_nothing(client):
    game = client.begin()
    ok(client.save(game, 0, paint(sea=[3])))
    for late in (client.save(game, 0, paint(sea=[4])), client.check(game, 0)):
        assert refusal(late) == (409, "conflict")
        assert late.json()["game"] == client.load(game)
    assert client.load(game)["strokes"] == [paint(sea=[3])]


def test_a_batch_with_a_bad_stroke_writes_nothing(client):
    game = client.begin()
    assert refusal(client.save(game, 0, paint(sea=[3]), paint(sea=[0]))) == (422, "invalid")
    assert client.load(game) == game


def test_a_finished_game_is_kept_as_it_ended(server, client):
    game = client.begin()
    result = client.win(server, game)
    assert refusal(client.check(game, 1)) == (409, "finished")
    assert refusal(client.save(game, 1, UNDO)) == (409, "conflict")
    assert refusal(client.delete(f"/api/games/{game['id']}")) == (409, "finished")
    assert client.load(game)["result"] == result
    assert client.menu()["resume"] == []


def test_a_game_can_be_discarded(client):
    address = f"/api/games/{client.begin()['id']}"
    assert client.delete(address).status_code == 204
    assert refusal(client.get(address)) == (404, "not-found")


def test_an_import_keeps_its_marks_and_resumes(client):
    marked = "3 + .\n# . .\n1 . 1"
    game = client.begin(text=marked)
    assert game["strokes"] == [paint(sea=[3], dot=[1])]
    assert client.begin(text=marked)["id"] == game["id"]
    assert client.begin(text=marked.replace("+", "."))["id"] != game["id"]


def test_an_import_that_holds_its_answer_starts_blank(client):
    game = client.begin(text="3 + +\n# # #\n1 # 1")
    assert (game["strokes"], game["result"]) == ([], None)


@pytest.mark.parametrize(
    ("text", "code"), [("1 1\n. .", "no-solution"), ("no puzzle", "invalid"), ("", "invalid")]
)
def test_an_import_that_cannot_be_played_is_refused(client, text, code):
    response = client.post("/api/games", json={"kind": "imported", "text": text})
    assert refusal(response) == (422, code)


@pytest.mark.parametrize(("sea", "wrong"), [([3, 5], [[]]), ([1, 7], [[]]), ([1, 3], [[1], [3]])])
def test_check_accepts_any_solution_of_an_ambiguous_puzzle(client, sea, wrong):
    game = client.begin(text=AMBIGUOUS)
    assert not game["unique"]
    ok(client.save(game, 0, paint(sea=sea)))
    assert ok(client.check(game, 1))["wrong"] in wrong


def test_a_puzzle_with_a_clue_of_any_size_can_be_won(client):
    game = client.begin(text=SMALL.replace("3", "?"))
    assert ok(client.save(game, 0, paint(sea=[3, 4, 5, 7])))["result"]


@pytest.mark.parametrize(
    ("wish", "size", "grade"),
    [
        ({"kind": "preset", "preset": "easy"}, (5, 5), "easy"),
        ({"kind": "custom", "rows": 5, "cols": 8, "grade": "medium"}, (5, 8), "medium"),
        ({"kind": "practice", "technique": "sea-bridge"}, None, "medium"),
    ],
)
def test_a_puzzle_is_made_on_demand_and_counts(client, wish, size, grade):
    game = client.begin(**wish)
    assert size in (None, (game["rows"], game["cols"]))
    assert (game["grade"], game["technique"]) == (grade, wish.get("technique"))
    assert bool(game["title"]) == ("technique" in wish)
    puzzle = parse("\n".join(game["grid"]))
    sea = [puzzle.index(cell) for cell in solve(puzzle).solution.sea]
    assert ok(client.save(game, 0, paint(sea=sea)))["result"]["solved"] == 1


@pytest.mark.parametrize(
    ("wish", "cause"),
    [
        ({"kind": "preset", "preset": "gentle"}, "preset"),
        ({"kind": "custom", "rows": 500, "cols": 5, "grade": "easy"}, "rows"),
        ({"kind": "practice", "technique": "guessing"}, "guessing"),
        ({"kind": "daily", "seed": 1}, "seed"),
        ({}, "kind"),
    ],
)
def test_a_bad_wish_names_its_cause(client, wish, cause):
    response = client.post("/api/games", json=wish)
    assert refusal(response) == (422, "invalid")
    assert cause in response.json()["message"]
