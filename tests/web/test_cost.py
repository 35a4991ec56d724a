"""What a request may cost is bounded, and the cheap ways answer as the dear ones did."""

import json

import pytest
from pydantic import TypeAdapter, ValidationError
from support.api import ok, paint, refusal
from support.deals import SMALL

from nurikabe import parse
from nurikabe.game.saving import LIGHT_STROKES
from nurikabe.store import games
from nurikabe.web.routes.help import HintQuestion
from nurikabe.web.schemas import answers, editing, reasoning, requests
from nurikabe.web.server import saves

only_sqlite = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)
UNDO = {"kind": "undo", "ms": 0}
BAD = [-2] * 100
KEYS = dict.fromkeys(map(str, range(100)), 0)
DRAFT = {"rows": 1, "cols": 1, "clues": [1]}


@pytest.mark.parametrize(
    ("shape", "body", "place"),
    [
        (requests.Save, {"seq": 0, "strokes": [paint(sea=BAD)] * 9}, "strokes.0.sea.0"),
        (requests.Save, {"seq": 0, "strokes": [paint(**KEYS)] * 9}, "strokes.0.0"),
        (requests.Save, {**KEYS, "seq": 0, "strokes": []}, "0"),
        (requests.NewGame, {**KEYS, "kind": "featured"}, "featured.0"),
        (HintQuestion, {"seq": 0, "proved": BAD}, "proved.0"),
        (editing.SentPuzzle, {**DRAFT, "clues": BAD}, "clues.0"),
        (editing.FileRequest, {**DRAFT, "sea": BAD}, "sea.0"),
        (editing.FillRequest, {**DRAFT, "marks": BAD}, "marks.0"),
        (editing.RepairRequest, {**DRAFT, "locked": BAD}, "locked.0"),
    ],
)
def test_only_the_first_of_many_faults_is_described(shape, body, place):
    with pytest.raises(ValidationError) as raised:
        TypeAdapter(shape).validate_python(body)
    assert [".".join(map(str, each["loc"])) for each in raised.value.errors()] == [place]


def long_game(client):
    game = client.begin()
    log = [paint(at, **{("sea", "dot")[at % 2]: [1]}) for at in range(LIGHT_STROKES + 1)]
    ok(client.save(game, 0, *log))
    return game, log


def test_the_writer_never_parses_a_long_log(client, monkeypatch):
    game, log = long_game(client)
    monkeypatch.delattr(games, "read_log")
    for _ in range(2):  # and a resend
        assert ok(client.save(game, len(log), UNDO))["seq"] == len(log) + 1
    assert client.load(game)["marks"][0] == ".+."
    late = client.save(game, 0, paint(sea=[4]))
    assert refusal(late) == (409, "conflict")
    assert late.json()["game"]["strokes"] == [*log, UNDO]
    assert ok(client.save(game, len(log) + 1, UNDO, paint(sea=[3, 4, 5, 7], empty=[1])))["result"]


def test_a_heavy_save_is_worked_out_again_if_its_game_has_changed(server, client, monkeypatch):
    def load_and_be_overtaken(connection, player, game_id, sent):
        monkeypatch.undo()
        loaded = saves._load_for(connection, player, game_id, sent)
        with server.database.transaction() as another:
            games.note_hint(another, player, game_id)
        return loaded

    game, log = long_game(client)
    monkeypatch.setattr(saves, "_load_for", load_and_be_overtaken)
    saved = ok(client.save(game, len(log), UNDO))
    assert (saved["seq"], saved["hinted"]) == (len(log) + 1, True)


@only_sqlite
@pytest.mark.parametrize(
    "body",
    [
        {"seq": 0, "strokes": [paint(sea=[3])]},
        {"seq": 0, "strokes": [paint(sea=[0])]},
        {"seq": 0, "strokes": [], "zone": "Nowhere"},
        {"seq": 5, "strokes": [UNDO]},
        {"seq": 0.0, "strokes": []},
    ],
)
def test_the_shortcut_answers_a_save_as_its_route_does(client, body):
    address = f"/api/games/{client.begin()['id']}/strokes"
    short, usual = (
        client.post(address, content=json.dumps(body), headers={"Content-Type": spelling})
        for spelling in ("application/json", "application/json; charset=utf-8")
    )
    assert (short.status_code, short.json()) == (usual.status_code, usual.json())
    assert short.headers.keys() == usual.headers.keys()


@only_sqlite
def test_json_that_is_passed_on_unchecked_is_just_what_its_schema_says(server, client):
    game, puzzle = client.begin(), parse(SMALL)
    address, draft = f"/api/games/{game['id']}", {"rows": 3, "cols": 3, "clues": puzzle.values}
    ok(client.save(game, 0, paint(sea=[1])))
    mistake = client.post(f"{address}/first-mistake", json={"seq": 1})
    ok(client.save(game, 1, UNDO, paint(sea=sorted(server.solution(game["id"])))))
    for shape, response in [
        (reasoning.FirstMistake, mistake),
        (answers.GameView, client.get(address)),
        (answers.PlayerExport, client.get("/api/player/export")),
        (reasoning.Walkthrough, client.get(f"{address}/walkthrough")),
        (reasoning.Walkthrough, client.post("/api/editor/walkthrough", json=draft)),
        (editing.Reading, client.post("/api/editor/read", content=SMALL)),
        (list[reasoning.Technique], client.get("/api/techniques")),
        (reasoning.Lesson, client.get("/api/techniques/short-trial")),
    ]:
        schema = TypeAdapter(shape)
        assert json.loads(schema.dump_json(schema.validate_python(ok(response)))) == ok(response)
