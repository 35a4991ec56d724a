"""`serve --engine`: the served game, while the server is away."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from support.browser import BoardDriver, button
from support.playing import begin, take_a_hint, to_the_menu, win
from support.server import live_server
from support.site import built_site
from support.waiting import eventually

from nurikabe import InputError
from nurikabe.client.engine import engine_in


def test_puzzles_and_hints_go_on_offline_and_sync_unranked(page, tmp_path, expected_errors):
    expected_errors.append("net::ERR_")
    with live_server(tmp_path, engine=engine_in(built_site())) as server:
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(server.url)
        page.evaluate("navigator.serviceWorker.ready")
        ranked = begin(page, "hard")
        ranked_id = ranked.game_id
        assert not [address for address in asked if f"{server.url}/engine/" in address]
        ranked.press("p", "p")
        eventually(lambda: page.evaluate("localStorage['nurikabe:engine']"))

        server.stop()
        page.reload()
        take_a_hint(BoardDriver(page))
        page.get_by_role("link", name="Menu", exact=True).click()
        expect(page.get_by_text("New puzzles are made on this device")).to_be_visible()
        board = begin(page, "hard")
        button(page, "Check").click()
        expect(page.get_by_text("No mistakes on the board.")).to_be_visible()
        win(board)
        to_the_menu(page)
        expect(page.get_by_text("A win is kept on this device")).to_be_visible()

        server.start()
        page.reload()
        expect(page.locator(".preset", has_text="Hard")).to_contain_text("Best")
        helped = page.request.get(f"{server.url}/api/games/{ranked_id}").json()
        assert (helped["hinted"], helped["ranked"], helped["seq"]) == (True, False, 1)
        boards = page.request.get(f"{server.url}/api/leaderboards").json()
        assert boards["fastest"]["entries"] == []


def test_a_folder_without_this_versions_engine_is_refused(tmp_path):
    with pytest.raises(InputError, match="holds no engine"):
        engine_in(tmp_path)
    folder = shutil.copytree(built_site() / "engine", tmp_path / "copy")
    assert engine_in(folder) == folder
    manifest = json.loads((folder / "engine.json").read_text())
    (folder / "engine.json").write_text(json.dumps(manifest | {"source": "older"}))
    with pytest.raises(InputError, match="another version"):
        engine_in(folder)
    next(folder.glob("game-*")).unlink()
    with pytest.raises(InputError, match="lacks"):
        engine_in(folder)
