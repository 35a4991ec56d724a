"""A server that stalls, fails or comes back."""

import pytest
from playwright.sync_api import expect
from support.browser import (
    SAMPLE,
    BoardDriver,
    assert_accessible,
    button,
    expect_toast,
    held_requests,
    import_game,
    start_game,
    wait_until_stored,
)

pytestmark = [pytest.mark.usefixtures("outage"), pytest.mark.needs_a_server("its outages")]

TOO_LONG = "The server is taking too long to answer."


def waiting_sign(page):
    return page.get_by_role("progressbar", name="Waiting for the server")


def wait_out(page, target):
    """Leaps past a time limit, or the pause before a retry, after which `target` shows."""
    page.clock.fast_forward(11_000)
    expect(target).to_be_visible()


@pytest.mark.parametrize(
    ("address", "landmark"),
    [
        ("/menu", "New puzzle"),
        ("/leaderboards", "Puzzles solved"),
        ("/daily/archive", "March 2031"),
        ("/settings", "Your data"),
    ],
)
def test_a_stalled_screen_shows_its_wait_gives_up_and_fills_by_itself(page, address, landmark):
    page.clock.install()
    with held_requests(page, "**/api/**") as wait_for:
        page.goto(address)
        wait_for(1)
        expect(waiting_sign(page)).to_be_visible()
        wait_out(page, page.get_by_text(TOO_LONG))
        expect(waiting_sign(page)).to_be_hidden()
        assert_accessible(page)
    wait_out(page, page.get_by_role("heading", name=landmark))
    expect(page.get_by_text(TOO_LONG)).to_be_hidden()


def test_a_screen_whose_code_never_comes_says_so(page):
    page.clock.install()
    with held_requests(page, "**/how-to-play.js"):
        page.goto("/how-to-play", wait_until="commit")
        expect(waiting_sign(page)).to_be_visible()
        wait_out(page, page.get_by_text(TOO_LONG))


def test_check_shows_its_wait_and_is_not_held_up_by_each_stalled_stroke(page):
    page.clock.install(time="2031-01-01T00:00")
    board = import_game(page, SAMPLE)
    page.clock.pause_at("2031-01-02T00:00")
    with held_requests(page, "**/api/**") as wait_for:
        board.click("A1", "B1", "C1", "D1")
        board.press("c")
        expect(page.get_by_role("status")).to_have_text("Checking…")
        expect(waiting_sign(page)).to_be_visible()
        wait_for(1)
        page.clock.fast_forward(11_000)
        expect(page.get_by_role("status")).to_have_text(TOO_LONG)
        expect(page.get_by_text("The server is in trouble. Play on")).to_be_visible()
    page.clock.resume()
    wait_until_stored(board)


def test_a_fault_of_the_servers_is_not_called_a_lost_connection(page, expected_errors):
    expected_errors.append("500")
    board = import_game(page, SAMPLE)
    page.route("**/api/**", lambda route: route.fulfill(status=500, body="Internal Server Error"))
    board.click("A1")
    for key in "ca":
        board.press(key)
        expect(page.get_by_text("The server had a fault")).to_be_visible()
    for address in (page.url, "/menu", "/settings", "/leaderboards"):
        page.goto(address)
        expect(page.get_by_text("The server").first).to_be_visible()
        text = page.locator("main").inner_text().lower()
        assert "connection" not in text
        assert "offline" not in text


def test_a_proxys_404_is_not_taken_for_a_discarded_game(page, expected_errors):
    expected_errors.append("404")
    board = import_game(page, SAMPLE)
    page.route("**/api/**", lambda route: route.fulfill(status=404, body="<h1>Not Found</h1>"))
    board.click("A1")
    page.reload()
    expect(page.get_by_text("The server is in trouble")).to_be_visible()
    assert BoardDriver(page).marks().startswith("#")


def test_the_leaderboards_catch_up_after_an_outage(page, server):
    page.goto("/leaderboards")  # which loads its code
    expect(page.get_by_role("heading", name="Puzzles solved")).to_be_visible()
    board = start_game(page, kind="preset", preset="easy")
    server.clock.advance(minutes=1)
    page.route("**/api/**", lambda route: route.abort())
    board.shade(server.solution(board.game_id))
    page.get_by_role("link", name="Go to the menu").click()
    page.get_by_role("link", name="Leaders").click()
    expect(page.get_by_text("The server cannot be reached")).to_be_visible()
    page.unroute("**/api/**")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.get_by_role("row", name="(you)")).to_be_visible()


def test_a_button_pressed_twice_in_a_stall_asks_once(page):
    page.goto("/settings")
    page.get_by_label("Display name").fill("Isla")
    asked = []
    page.on("request", lambda request: asked.append(request.method))
    with held_requests(page, "**/name"):
        button(page, "Save name").dblclick()
        expect(waiting_sign(page)).to_be_visible()
    expect_toast(page, "Name saved.")
    assert asked.count("PUT") == 1
