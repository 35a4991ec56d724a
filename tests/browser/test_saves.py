"""Nothing is lost to a closed tab, a lost network or a stopped server."""

import pytest
from playwright.sync_api import expect
from support.browser import (
    SAMPLE,
    SAMPLE_SEA,
    BoardDriver,
    assert_accessible,
    button,
    import_game,
    open_elsewhere,
    rows,
    seconds_shown,
    stored,
    wait_until_stored,
)
from support.server import live_server
from support.waiting import eventually


def test_marks_history_time_and_mistakes_come_back(new_device, server):
    page = new_device()
    page.clock.install()
    board = import_game(page, SAMPLE)
    server.clock.advance(minutes=5)
    page.clock.fast_forward("03:00")
    board.click("A1", "C1", "D1")
    board.press("u", "c")
    expect(page.get_by_text("1 mistake", exact=True)).to_be_visible()
    other = open_elsewhere(new_device, board)
    page.close()

    tab = page.context.new_page()
    tab.goto("/menu")
    tab.get_by_role("link", name="Your puzzle").click()
    assert BoardDriver(tab).marks() == rows("#.#..")
    assert seconds_shown(tab) >= 180
    assert seconds_shown(other.page) >= 180
    expect(other.page.get_by_text("1 mistake", exact=True)).to_be_visible()
    other.press("r")
    assert other.marks() == rows("#.##.")
    other.press("u", "u", "u")
    assert other.marks() == rows()


@pytest.mark.usefixtures("outage")
@pytest.mark.needs_a_server("stopping it")
def test_an_installed_game_goes_on_with_the_server_stopped(new_device, tmp_path):
    with live_server(tmp_path) as server:
        page = new_device(base_url=server.url, service_workers="allow")
        board = import_game(page, SAMPLE)
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        session = page.context.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
        server.stop()

        board.click("C1")
        expect(page.get_by_text("your game is saved on this device")).to_be_visible()
        board.press("c")
        expect(page.get_by_role("status")).to_have_text("Check needs a connection.")
        page.goto("/")
        expect(page.get_by_role("heading", name="You are offline")).to_be_visible()
        page.get_by_role("link", name="Your puzzle").click()
        assert BoardDriver(page).marks() == rows("..#..")
        board.shade(SAMPLE_SEA - {2})
        expect(page.get_by_role("heading", name="Solved")).to_be_visible()
        expect(page.get_by_text("as soon as the server hears of it")).to_be_visible()

        server.start()
        expect(page.get_by_text("as soon as the server hears of it")).to_be_hidden()
        assert stored(board)["result"] is not None
        page.close()


@pytest.mark.usefixtures("outage")
def test_strokes_left_in_a_closed_tab_are_sent_from_the_menu(page):
    board = import_game(page, SAMPLE)
    address = f"/api/games/{board.game_id}"
    page.context.set_offline(True)
    board.click("A1", "C1")
    expect(page.get_by_text("Offline.")).to_be_visible()
    page.close()
    page.context.set_offline(False)
    tab = page.context.new_page()
    tab.goto("/menu")
    expect(tab.get_by_role("link", name="Your puzzle")).to_be_visible()
    assert tab.request.get(address).json()["marks"][0] == "#.#.."


def test_two_tabs_follow_each_other(page):
    first = import_game(page, SAMPLE)
    tab = page.context.new_page()
    tab.goto(page.url)
    second = BoardDriver(tab)
    first.click("A1")
    expect(second.cell("A1")).to_have_attribute("data-state", "sea")
    wait_until_stored(first)
    second.click("C1")
    expect(first.cell("C1")).to_have_attribute("data-state", "sea")
    assert first.marks() == second.marks() == rows("#.#..")
    wait_until_stored(second)


def test_a_damaged_or_newer_save_gives_way_to_the_server(page):
    board = import_game(page, SAMPLE)
    board.click("A1")
    wait_until_stored(board)
    address, key = page.url, f"nurikabe:game:{board.game_id}"
    assert page.evaluate("key => JSON.parse(localStorage[key]).version", key) == 1
    for text in ["{not json", '{"version": 2, "value": {"game": 7}}']:
        page.goto("/health")
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])
        page.goto(address)
        assert BoardDriver(page).marks() == rows("#....")


def test_another_players_game_is_not_found(new_device, expected_errors):
    expected_errors.append("404")
    address = import_game(new_device(), SAMPLE).page.url
    stranger = new_device()
    stranger.goto(address)
    expect(stranger.get_by_role("heading", name="Nothing but sea here")).to_be_visible()
    assert_accessible(stranger)


def test_a_save_of_version_1_0_opens_whole_without_the_server(page, expected_errors):
    expected_errors.append("net::ERR_")
    board = import_game(page, SAMPLE)
    address, game = page.url, stored(board)
    del game["pause_turns"]
    strokes = [{"kind": "paint", "sea": [2], "ms": 900}, {"kind": "paint", "dot": [0], "ms": 1800}]
    game |= {"strokes": strokes, "marks": rows("+.#..").split("/"), "elapsed_ms": 61_000}
    save = {"game": game, "sent": 0, "paused": True, "trialDepth": 1, "setAside": []}
    page.goto("/health")
    page.evaluate(
        "([key, value]) => localStorage.setItem(key, JSON.stringify({ version: 1, value }))",
        [f"nurikabe:game:{game['id']}", save],
    )
    page.route("**/api/**", lambda route: route.abort())
    page.goto(address)
    expect(button(page, "Resume")).to_be_visible()
    assert seconds_shown(page) == 61
    button(page, "Resume").click()
    assert board.marks() == rows("+.#..")
    expect(board.cell("A1")).to_have_accessible_name("A1, dot, on trial")


def test_the_browser_is_asked_to_keep_its_storage_once_there_is_a_stroke(page):
    page.add_init_script(
        """const { persist } = StorageManager.prototype;
        window.asked = 0;
        StorageManager.prototype.persist = function () { asked++; return persist.call(this); };"""
    )
    board = import_game(page, SAMPLE)
    assert page.evaluate("asked") == 0
    board.click("A1", "C1")
    assert page.evaluate("asked") == 1


@pytest.mark.needs_a_server("a crowd")
def test_a_crowded_server_has_strokes_gathered_but_not_a_win(new_device, server, monkeypatch):
    def acknowledged():
        return page.evaluate(
            "async (id) => (await import('/static/game/saves.js')).readSave(id).sent", board.game_id
        )

    page, sizes = new_device(), []
    page.clock.install(time=0)
    board = import_game(page, SAMPLE)
    page.clock.pause_at(600)
    eventually(lambda: stored(board)["elapsed_ms"])  # the timer's own save, which the leap set off
    monkeypatch.setattr(server.services.crowd, "gap_ms", lambda *_: 3000)
    page.on(
        "request", lambda sent: sizes.append(len((sent.post_data_json or {}).get("strokes", ())))
    )
    first, second, third, *rest = SAMPLE_SEA
    board.shade([first])
    eventually(lambda: acknowledged() == 1)
    board.shade([second])
    board.shade([third])
    page.clock.run_for(3000)
    eventually(lambda: acknowledged() == 3)
    assert [size for size in sizes if size] == [1, 2]
    board.shade(rest)
    eventually(lambda: stored(board)["result"])
