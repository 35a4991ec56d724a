"""Every version must open, whole, the databases that earlier ones wrote.

Each `fixtures/database-VERSION` holds the same games in both kinds of database, and what that
version answered about them. Never rewrite one: a release that changes the schema adds another.
"""

import json
import shutil
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import func, select
from support.api import Client, ok, paint
from support.databases import new_database
from support.local import LocalBackEnd
from support.recount import assert_progress_is_a_recount
from support.server import Clock, LiveServer

from nurikabe.store.schema import metadata
from nurikabe.web.server.cookies import COOKIE

FIXTURES = Path(__file__).parents[1] / "fixtures"


def restored(folder, backend, tmp_path):
    if backend == "sqlite":
        return str(shutil.copy(folder / "games.sqlite3", tmp_path))
    url = new_database(backend, tmp_path)
    with psycopg.connect(url) as connection:
        connection.execute((folder / "postgresql.sql").read_bytes())
    return url


def without_additions(answer, expected):
    """`answer`, less the fields that later versions have added."""
    if isinstance(expected, dict):
        return {name: without_additions(answer[name], each) for name, each in expected.items()}
    if isinstance(expected, list):
        return [without_additions(*pair) for pair in zip(answer, expected, strict=True)]
    return answer


@pytest.mark.parametrize("version", ["1.0"])
def test_an_old_database_opens_whole_and_plays_on(version, backend, tmp_path):
    folder = FIXTURES / f"database-{version}"
    expected = json.loads((folder / "expected.json").read_bytes())
    del expected["answers"]["/api/menu"]["custom"]["max_side"]  # an offer, which has grown
    clock = Clock(ticking=False)
    clock.set(expected["now"])
    with (
        LiveServer(restored(folder, backend, tmp_path), clock=clock) as server,
        Client(server.url, cookies={COOKIE: expected["cookie"]}) as old_device,
        Client(server.url) as new_device,
    ):
        with server.database.transaction() as connection:
            for name, count in expected["rows"].items():
                rows = select(func.count()).select_from(metadata.tables[name])
                assert connection.scalar(rows) == count, name
        for address, answer in expected["answers"].items():
            assert without_additions(ok(old_device.get(address)), answer) == answer

        assert_progress_is_a_recount(old_device)

        assert new_device.begin("preset", preset="hard")["ranked"]
        ok(new_device.post("/api/player/recover", json={"code": expected["recovery_code"]}))
        game = {"id": expected["open_game"]}
        ok(new_device.save(game, new_device.load(game)["seq"], {"kind": "redo"}))
        solved_before = expected["answers"]["/api/menu"]["player"]["solved"]
        assert new_device.win(server, game)["solved"] == solved_before + 1
        assert_progress_is_a_recount(new_device)


def test_an_old_player_who_wins_before_looking_has_all_their_games_counted(backend, tmp_path):
    folder = FIXTURES / "database-1.0"
    expected = json.loads((folder / "expected.json").read_bytes())
    old_games = expected["answers"]["/api/player/export"]["games"]
    old_wins = [game for game in old_games if game["finished_at"]]
    with (
        LiveServer(restored(folder, backend, tmp_path)) as server,
        Client(server.url, cookies={COOKIE: expected["cookie"]}) as player,
    ):
        player.win(server, player.begin())
        assert ok(player.get("/api/progress"))["finished"] == len(old_wins) + 1 > 1
        assert_progress_is_a_recount(player)
        for game in old_wins:
            ok(player.get(f"/api/games/{game['id']}/pauses"))
        dailies = [game for game in old_wins if game["kind"] == "daily"]
        standings = [ok(player.get(f"/api/dailies/{game['date']}/standing")) for game in dailies]
        assert [each["results"] for each in standings] == [1] * len(dailies) != []


@pytest.mark.parametrize("serverless", [False, True])
def test_an_old_export_arrives_whole_and_shows_in_the_history(server, client, serverless):
    expected = json.loads((FIXTURES / "database-1.0" / "expected.json").read_bytes())
    file = expected["answers"]["/api/player/export"]
    server.clock.set(expected["now"])
    player = LocalBackEnd(server.clock).client() if serverless else client
    moved = ok(player.post("/api/player/import", json=file))
    assert moved == {"taken": len(file["games"]), "known": 0, "faults": []}
    arrived = {game["id"]: game for game in ok(player.get("/api/player/export"))["games"]}
    for game in file["games"]:
        kept = {name: each for name, each in game.items() if not name.startswith("ranked")}
        assert without_additions(arrived[game["id"]], kept) == kept
    wins = sum(game["finished_at"] is not None for game in file["games"])
    assert assert_progress_is_a_recount(player)["finished"] == wins > 0


def test_a_static_sites_records_of_format_1_open_whole_and_play_on():
    stored = json.loads((Path(__file__).parents[1] / "fixtures/site_records_1.json").read_text())
    clock = Clock()
    clock.set(stored["time"])
    player = LocalBackEnd(clock, stored["records"]).client()
    for address, expected in stored["answers"].items():
        assert without_additions(ok(player.get(address)), expected) == expected, address
    won = ok(player.save({"id": stored["open"]}, 2, paint(5000, sea=[4, 5, 7], empty=[1])))
    assert won["result"]
    assert_progress_is_a_recount(player)
