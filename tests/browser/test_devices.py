"""One game on two devices, or in two tabs."""

import pytest
from playwright.sync_api import expect
from support.browser import (
    SAMPLE,
    SAMPLE_SEA,
    BoardDriver,
    assert_accessible,
    button,
    expect_toast,
    import_game,
    open_elsewhere,
    rows,
    seconds_shown,
    stored,
    wait_until_stored,
)
from support.waiting import eventually

pytestmark = pytest.mark.usefixtures("outage")


@pytest.fixture
def won_offline(new_device, expected_errors):
    """A game won without a network, while another device has made a wrong mark in it."""
    expected_errors.append("409")
    here = import_game(new_device(), SAMPLE)
    there = open_elsewhere(new_device, here)
    here.page.context.set_offline(True)
    there.click("A1")
    wait_until_stored(there)
    here.click("A5")
    here.press("u")
    here.shade(SAMPLE_SEA)
    expect(here.page.get_by_role("heading", name="Solved")).to_be_visible()
    return here, there


def test_two_devices_never_overwrite_each_other(new_device, expected_errors):
    expected_errors.append("409")
    here = import_game(new_device(), SAMPLE)
    there = open_elsewhere(new_device, here)

    def part_ways(offline_cell, online_cell):
        here.page.context.set_offline(True)
        here.click(offline_cell)
        there.click(online_cell)
        wait_until_stored(there)
        here.page.context.set_offline(False)
        expect(here.page.get_by_text("This game went on elsewhere")).to_be_visible()

    part_ways("A1", "C1")
    button(here.page, "Leave them out").click()
    assert here.marks() == rows("..#..")
    part_ways("B1", "D1")
    button(here.page, "Add my marks").click()
    assert here.marks() == rows(".###.")
    wait_until_stored(here)


def test_a_win_outranks_another_devices_strokes(won_offline):
    here, there = won_offline
    won = here.marks()
    here.page.context.set_offline(False)
    eventually(lambda: stored(there)["result"])
    assert "/".join(stored(there)["marks"]) == here.marks() == won
    expect(here.page.get_by_role("heading", name="Solved")).to_be_visible()
    there.click("B1")
    expect(there.page.get_by_role("heading", name="Solved")).to_be_visible()


def test_a_win_in_a_closed_tab_is_sent_from_the_menu(won_offline):
    here, there = won_offline
    here.page.close()
    here.page.context.set_offline(False)
    tab = here.page.context.new_page()
    tab.goto("/menu")
    expect(tab.get_by_role("heading", name="New puzzle")).to_be_visible()
    expect(tab.get_by_role("heading", name="Resume")).to_have_count(0)
    assert stored(there)["result"]


@pytest.mark.parametrize("failing", ["**/api/**", "**/strokes"])
def test_a_win_that_is_not_sent_yet_is_not_listed_to_resume(page, expected_errors, failing):
    expected_errors.append("500")
    board = import_game(page, SAMPLE)
    page.route(failing, lambda route: route.fulfill(status=500))
    board.shade(SAMPLE_SEA)
    page.get_by_role("link", name="Go to the menu").click()
    expect(page.get_by_text("A win is kept on this device")).to_be_visible()
    expect(page.get_by_role("heading", name="Resume")).to_have_count(0)


def pass_time(server, *boards, minutes):
    server.clock.advance(minutes=minutes)
    for board in boards:
        board.page.clock.fast_forward(minutes * 60_000)


@pytest.mark.parametrize("offline", [False, True])
def test_a_pause_stops_the_clock_of_every_device(new_device, server, offline):
    pages = [new_device(), new_device()]
    for page in pages:
        page.clock.install()
    here = import_game(pages[0], SAMPLE)
    there = open_elsewhere(lambda: pages[1], here)
    here.page.context.set_offline(offline)
    button(here.page, "Pause").click()
    if not offline:
        eventually(lambda: stored(there).get("pause_turns", 1))
    with there.page.expect_response("**/strokes"):
        pass_time(server, here, there, minutes=10)
    if not offline:
        expect(button(there.page, "Resume")).to_be_visible()
        assert seconds_shown(there.page) < 300

    here.page.context.set_offline(False)
    button(here.page, "Resume").click()
    here.click("C1")
    wait_until_stored(here)
    assert stored(here)["elapsed_ms"] < 300_000
    assert seconds_shown(here.page) < 300


def test_two_tabs_pause_and_resume_together(page):
    import_game(page, SAMPLE)
    tab = page.context.new_page()
    tab.goto(page.url)
    second = BoardDriver(tab)
    page.context.set_offline(True)
    button(page, "Pause").click()
    expect(second.grid).to_be_hidden()
    button(tab, "Resume").click()
    expect(button(page, "Resume")).to_be_hidden()


def test_one_press_resumes_a_game_that_was_paused_again_elsewhere(new_device):
    here = import_game(new_device(), SAMPLE)
    here.press("p")
    eventually(lambda: stored(here)["pause_turns"] == 1)
    there = new_device()
    there.context.add_cookies(here.page.context.cookies())
    there.goto(here.page.url)
    expect(button(there, "Resume")).to_be_visible()
    here.press("p", "p")
    eventually(lambda: stored(here)["pause_turns"] == 3)
    button(there, "Resume").click()
    eventually(lambda: stored(here)["pause_turns"] == 4)
    expect(button(there, "Resume")).to_be_hidden()


def test_a_game_discarded_elsewhere_ends(page, expected_errors):
    expected_errors.append("404")
    board = import_game(page, SAMPLE)
    assert page.request.delete(f"/api/games/{board.game_id}").ok
    board.click("A1")
    expect(page.get_by_role("heading", name="This game is gone")).to_be_visible()
    expect(board.grid).to_be_hidden()
    assert_accessible(page)
    page.get_by_role("link", name="Go to the menu").click()
    expect(button(page, "Start playing")).to_be_visible()
    assert [key for key in page.evaluate("Object.keys(localStorage)") if "game" in key] == []


def test_discarding_what_is_gone_already_clears_it_from_the_menu(page, expected_errors):
    expected_errors.append("404")
    address = f"/api/games/{import_game(page, SAMPLE).game_id}"
    page.goto("/menu")
    page.get_by_role("button", name="Discard Your puzzle").click()
    assert page.request.delete(address).ok
    button(page, "Discard").click()
    expect(button(page, "Start playing")).to_be_visible()


@pytest.mark.needs_a_server("a recovery code")
def test_ones_own_recovery_code_warns_of_nothing_and_drops_nothing(page):
    import_game(page, SAMPLE).click("A1")
    code = page.request.post("/api/player/recovery-code").json()["code"]
    page.goto("/settings")
    page.get_by_label("Recovery code").fill(code.lower())
    button(page, "Use code").dblclick()
    expect_toast(page, "That is your own code")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert len(page.evaluate("Object.keys(localStorage)")) == 1
