"""The browser's back end beside the server: the same requests get the same answers."""

import json
import re

import pytest
from support.api import ok, paint, refusal
from support.deals import AMBIGUOUS, SMALL
from support.local import LocalBackEnd, sea_of
from support.recount import studied_progress

from bench.careers import career, export_of, some_deals
from nurikabe.game import dealing
from nurikabe.local import Exchange
from nurikabe.local.visit import ROUTES
from nurikabe.web.app import create_app
from nurikabe.web.schemas import answers, reasoning
from nurikabe.web.settings import Settings

NEEDS_A_SERVER = {
    "GET /api/dailies/{date}/standing",
    "GET /api/leaderboards",
    "GET /api/pictures",
    "POST /api/pictures/read",
    "POST /api/player/recover",
    "POST /api/player/recovery-code",
    "POST /api/player/recovery-code/owner",
}
GAME_ID = re.compile(r"\b[0-9a-f]{16}\b")
DRAFT = {"rows": 3, "cols": 3, "clues": [2, 0, 0, 0, 0, 0, 0, 0, 2]}


@pytest.fixture(scope="session")
def backend():
    return "sqlite"


@pytest.fixture
def local(server):
    return LocalBackEnd(server.clock)


@pytest.fixture
def alike(server, client, local):
    """Runs a story of requests on both back ends, and compares every answer."""

    def told(story, player):
        server.clock.set("2026-03-07T12:00Z")
        texts, ids = [], {}

        def note(response):
            text = response.read().decode()
            if response.url.path.endswith("/hint"):  # the server leaves out what pages do not read
                text = reasoning.Hint.model_validate_json(text).model_dump_json()
            texts.append((response.status_code, text))

        player.event_hooks["response"] = [note]
        story(player)
        for status, text in texts:
            body = GAME_ID.sub(lambda found: ids.setdefault(found[0], f"#{len(ids)}"), text)
            lines = [body] if body.startswith(("[", '{"format')) else body.splitlines()
            yield status, [json.loads(line) if line[0] in "[{" else line for line in lines]

    def compare(story):
        served = list(told(story, client))
        assert served
        assert list(told(story, local.client())) == served

    return compare


def test_every_route_that_needs_no_other_people_is_there():
    paths = create_app(Settings()).openapi()["paths"]
    served = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    missing = {
        route
        for route in served - {"GET /health"}
        for method, path in [route.split()]
        if not any(method == own and pattern.fullmatch(path) for own, pattern, _ in ROUTES)
    }
    assert missing == NEEDS_A_SERVER


def test_a_game_is_played_alike(alike, server):
    def story(player):
        player.menu()
        game = player.begin(title="Mine")
        route = f"/api/games/{game['id']}"
        server.clock.advance(seconds=30)
        player.save(game, 0, paint(900, sea=[1]), elapsed_ms=1000, pause_turns=0)
        player.save(game, 0, paint(900, sea=[1]), paint(1500, dot=[2]))
        player.save(game, 0, paint(sea=[3]))
        player.save(game, 2, paint(sea=[0]))
        player.save(game, 2, elapsed_ms=4000, pause_turns=1)
        player.check(game, 2)
        player.check(game, 2)
        player.check(game, 1)
        for question in ("verdict", "first-mistake", "hint"):
            player.post(f"{route}/{question}", json={"seq": 2})
        player.save(game, 2, {"kind": "restart", "ms": 4100})
        player.post(f"{route}/hint", json={"seq": 3, "proved": [[0, 1]], "near": [2, 1]})
        player.get(f"{route}/walkthrough")
        player.begin(title="Renamed")
        player.menu("Asia/Tokyo")
        player.save(game, 3, paint(5000, sea=[3, 4, 5, 7]))
        player.get(f"{route}/walkthrough")
        player.check(game, 4)
        player.delete(route)
        player.load(game)
        server.clock.advance(seconds=1)
        other = player.begin(text=AMBIGUOUS)
        player.put("/api/player/name", json={"name": " Mo  "})
        player.get("/api/player/export")
        player.delete(f"/api/games/{other['id']}")
        player.get(f"/api/games/{other['id']}")
        player.delete("/api/player")
        player.menu()

    alike(story)


def test_progress_is_alike(alike, server):
    file = export_of(career(some_deals(), 30, 100, server.clock()))

    def story(player):
        player.get("/api/progress")
        player.post("/api/player/import", json=file)
        game = player.begin()
        player.get(f"/api/games/{game['id']}/pauses")
        server.clock.advance(seconds=40)
        player.save(game, 0, paint(9000, sea=[1]), paint(30_000, sea=[3, 4, 5, 7], empty=[1]))
        player.get(f"/api/games/{game['id']}/pauses")
        noting, player.event_hooks["response"] = player.event_hooks["response"], []
        studied_progress(player)
        player.event_hooks["response"] = noting
        before = player.get("/api/progress?zone=Asia/Tokyo").json()["history"]["next"]
        for place in (before, before.partition("-")[0], "-5", "9" * 15, "yesterday"):
            player.get("/api/progress/history", params={"before": place})
        for size in ("3x3", "5x5-easy", "6x6-easy", "overall"):
            player.get("/api/progress/times", params={"size": size})
        player.get("/api/player/export")
        player.delete("/api/player")
        player.get("/api/progress")

    alike(story)


def test_the_progress_page_reads_no_more_records_for_more_games(server):
    def records_read(games):
        local = LocalBackEnd(server.clock)
        file = export_of(career(some_deals(("easy",)), games, games // 5, server.clock()))
        ok(local.client().post("/api/player/import", json=file))
        local.records_read = 0
        assert ok(local.client().get("/api/progress"))["finished"] == games
        return local.records_read

    assert records_read(300) <= records_read(50)


def test_refusals_and_lessons_are_alike(alike):
    def story(player):
        player.post("/api/games", json={"kind": "imported", "text": "3 3\n3 3"})
        player.post("/api/games", json={"kind": "imported", "text": "no puzzle"})
        player.post("/api/games", json={"kind": "daily", "date": "2026-03-08"})
        player.get("/api/menu", params={"zone": "Atlantis"})
        player.get("/api/dailies", params={"month": "2026-02"})
        for route in ("techniques", "techniques/corner", "techniques/guess", "practice"):
            player.get(f"/api/{route}")

    alike(story)


def test_challenges_and_packs_are_alike(alike, server):
    def story(player):
        sent = {"title": "Two", "puzzles": [{"grid": SMALL.split("\n")}, {"grid": ["2 . ."]}]}
        pack = ok(player.post("/api/packs", json=sent))["id"]
        game = player.begin("pack", pack=pack, place=0)
        route = f"/api/games/{game['id']}"
        player.post(f"{route}/challenge", json={})
        server.clock.advance(seconds=30)
        player.save(game, 0, paint(900, sea=[3], assisted=True), paint(5000, sea=[4, 5, 7]))
        code = ok(player.post(f"{route}/challenge", json={"name": "Mo"}))["code"]
        player.begin("challenge", code=code)
        for each in (code, code[:20]):
            player.post("/api/challenges/read", json={"code": each})
        for route in ("packs", f"packs/{pack}", "weekly", "menu", "player/export"):
            player.get(f"/api/{route}")
        player.delete(f"/api/packs/{pack}")
        player.get(f"/api/packs/{pack}")

    alike(story)


def test_the_editor_is_alike(alike):
    def story(player):
        player.post("/api/editor/read", content=SMALL.encode("utf-16"))
        for route in ("verdict?patient=true", "walkthrough", "link"):
            player.post(f"/api/editor/{route}", json=DRAFT)
        player.post("/api/editor/export", json={**DRAFT, "format": "svg", "title": "<b>"})
        player.post("/api/editor/export", json={**DRAFT, "format": "svg", "marks": ["."]})

    alike(story)


def test_a_draft_is_repaired_and_filled_in_but_not_printed(local):
    player = local.client()
    offers = player.post("/api/editor/repairs", json=DRAFT).text.splitlines()
    assert json.loads(offers[0])["changes"] == 1
    empty = {"rows": 5, "cols": 5, "clues": [3] + [0] * 24}
    assert ok(player.post("/api/editor/fill", json=empty))["clues"][0] == 3
    names = {kind["name"] for kind in ok(player.get("/api/editor/formats"))}
    assert "svg" in names
    assert not names & {"png", "pdf"}


def test_presets_keep_best_times_and_none_is_ranked(local, server):
    player, results = local.client(), []
    for seconds in (50, 70, 30):
        game = player.begin("preset", preset="hard")
        assert not answers.GameView(**game).ranked
        server.clock.advance(seconds=seconds)
        won = ok(player.save(game, 0, paint(seconds * 1000, sea=sea_of(game))))
        results.append(answers.Saved(**won).result)
    assert [(each.best, each.previous_best_ms, each.solved) for each in results] == [
        (True, None, 1),
        (False, 50_000, 2),
        (True, 50_000, 3),
    ]
    assert answers.Menu(**player.menu()).presets[2].best_ms == 30_000


def test_practice_and_custom_games_are_dealt(local):
    player = local.client()
    custom = player.begin("custom", rows=5, cols=6, grade="easy")
    assert (custom["rows"], custom["cols"], custom["grade"]) == (5, 6, "easy")
    game = player.begin("practice", technique="corner")
    player.save(game, 0, paint(sea=sea_of(game)))
    assert ok(player.get("/api/practice")) == {"solved": {"corner": 1}}


def test_the_daily_is_the_same_in_every_browser_and_builds_a_streak(local, server):
    player, streaks = local.client(), []
    for _ in range(2):
        game = player.begin("daily")
        assert LocalBackEnd(server.clock).client().begin("daily")["grid"] == game["grid"]
        streaks.append(ok(player.save(game, 0, paint(sea=sea_of(game))))["result"]["streak"])
        server.clock.advance(days=1)
    assert streaks == [1, 2]
    foreseen = ok(player.get("/api/menu/foreseen"))["days"]
    assert [(day["date"], day["streak"]) for day in foreseen[:2]] == [
        ("2026-03-09", 2),
        ("2026-03-10", 0),
    ]
    no_date = player.post("/api/games", json={"kind": "daily", "date": "2026-02-30"})
    assert refusal(no_date) == (422, "invalid")


def test_a_discarded_daily_keeps_its_cost_and_its_puzzle(local, monkeypatch):
    player = local.client()
    game = player.begin("daily")
    ok(player.post(f"/api/games/{game['id']}/hint", json={"seq": 0}))
    player.delete(f"/api/games/{game['id']}")
    assert player.menu()["daily"]["state"] == "new"
    answers.PlayerExport(**ok(player.get("/api/player/export")))
    monkeypatch.delattr("nurikabe.game.dealing._make_daily")
    again = player.begin("daily")
    assert (again["grid"], again["hinted"]) == (game["grid"], True)


def test_a_puzzle_is_made_once_though_another_tab_makes_the_request_start_afresh(monkeypatch):
    made, make = [], dealing.make
    monkeypatch.setattr(dealing, "make", lambda *a, **k: made.append(1) or make(*a, **k))
    exchange = Exchange("POST", "/api/games", b'{"kind": "preset", "preset": "easy"}', 0)
    assert json.loads(exchange.step(0)) == json.loads(exchange.step(1))
    assert made == [1]
