"""The menu, generated games, records and leaderboards."""

import re

import pytest
from playwright.sync_api import expect
from support.browser import (
    PHONE,
    SAMPLE_SEA,
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    expect_toast,
    held_requests,
    import_game,
    start_game,
    tap,
)


def test_a_newcomer_can_play_at_once(page, server):
    page.goto("/")
    sample = BoardDriver(page, "Sample board")
    assert_accessible(page)
    sample.shade(SAMPLE_SEA)
    expect(page.get_by_role("status")).to_contain_text("Solved")

    button(page, "Start playing").click()
    board = BoardDriver(page)
    first = board.game_id
    board.shade(server.solution(first))
    expect(page.get_by_text("Your first personal best")).to_be_visible()
    button(page, "Play another").click()
    expect(page.get_by_role("timer")).to_be_visible()
    assert board.game_id != first
    page.get_by_role("link", name="Menu").click()
    expect(page.get_by_role("button", name="5×5 Easy")).to_contain_text(
        re.compile(r"Best \d+:\d\d")
    )
    expect(page.get_by_role("button", name="7×7 Medium")).to_contain_text("No time yet")
    page.go_back()
    expect(board.grid).to_be_visible()


def test_a_custom_game_is_made_resumed_and_discarded(page):
    page.goto("/menu")
    button(page, "Custom size").click()
    page.get_by_label("Columns").fill("6")
    page.get_by_label("Rows").fill("5")
    page.get_by_label("Grade").select_option("easy")
    assert_accessible(page)
    button(page, "Start").click()
    board = BoardDriver(page)
    assert board.marks() == "/".join(["......"] * 5)
    page.get_by_role("link", name="Menu").click()
    page.get_by_role("link", name="Custom 5×6 easy").click()
    page.get_by_role("link", name="Menu").click()
    page.get_by_role("button", name="Discard Custom").click()
    button(page, "Discard").click()
    expect(page.get_by_role("heading", name="Resume")).to_be_hidden()


def test_the_wait_for_a_puzzle_can_be_cancelled(page):
    page.goto("/menu")
    with held_requests(page, "**/api/games") as wait_for:
        page.get_by_role("button", name="5×5 Easy").click()
        expect(page.get_by_role("dialog", name="Getting your puzzle ready")).to_be_visible()
        wait_for(1)
        with page.expect_event("requestfailed"):
            button(page, "Cancel").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page).to_have_url(re.compile("/menu$"))


@pytest.mark.needs_a_server("the time board")
def test_a_hard_game_is_ranked_with_its_penalty_under_a_name_that_stays_text(page, server):
    name = "<b>Isla</b> & co"
    page.goto("/settings")
    page.get_by_label("Display name").fill(name)
    button(page, "Save name").click()
    expect_toast(page, "Name saved.")

    board = start_game(page, kind="preset", preset="hard")
    expect(page.get_by_text("pausing does not stop it")).to_contain_text("adds 20 s")
    sea = server.solution(board.game_id)
    board.click(min(sea), button="right")
    board.press("c")
    expect(page.get_by_text("1 mistake", exact=True)).to_be_visible()
    server.clock.advance(hours=2)
    board.shade(sea)
    expect(page.get_by_text("on the time board")).to_be_visible()
    ranked = page.locator("dt:text('Ranked time') + dd").inner_text()
    assert "2:00:20" <= ranked < "2:30:00"

    page.goto("/leaderboards")
    fastest = page.get_by_role("table", name="Fastest").get_by_role("row", name="(you)")
    expect(fastest).to_be_visible()
    assert fastest.get_by_role("cell").all_inner_texts()[1:] == [f"{name} (you)", "1", ranked]
    solved = page.get_by_role("table", name="Puzzles solved").get_by_role("row", name="(you)")
    expect(solved.get_by_role("cell").last).to_have_text("1")
    assert_accessible(page)


def test_an_expert_board_fits_a_small_phone(phone, server):
    board = start_game(phone, kind="preset", preset="expert")
    box = board.box()
    assert box["width"] == box["height"] >= 12 * 28
    assert phone.evaluate(
        """[document.documentElement, document.querySelector(".board-scroller")].every(
            (box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight)"""
    )
    assert_large_targets(phone)
    phone.set_viewport_size({"width": 320, "height": 568})
    expect(phone.locator(".game")).to_have_css("width", "320px")
    more, tools = button(phone, "More").bounding_box(), phone.locator(".toolbar").bounding_box()
    assert more["x"] + more["width"] <= tools["x"] + tools["width"] <= 320
    expect(board.grid).to_be_in_viewport(ratio=0.99)
    board.shade(server.solution(board.game_id))
    expect(phone.get_by_role("heading", name="Solved")).to_be_in_viewport()
    assert_large_targets(phone)


@pytest.mark.parametrize("size", [(20, 18), (18, 20), (15, 15)])
def test_a_board_too_fine_for_a_finger_has_zoom_buttons_beside_it(new_device, size):
    rows, cols = size
    phone = new_device(**{**PHONE, "viewport": {"width": 360, "height": 740}})
    board = import_game(phone, "/".join(["?.?" + "." * (cols - 3), *["." * cols] * (rows - 1)]))
    before, zoom_in = board.box(), button(phone, "Zoom in")
    expect(zoom_in).to_be_in_viewport(ratio=1)
    if before["width"] < 360:
        assert zoom_in.bounding_box()["y"] >= before["bottom"]
    tap(zoom_in)
    assert board.box()["width"] > before["width"]
