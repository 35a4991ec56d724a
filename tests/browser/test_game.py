"""One game, from its first stroke to the finish."""

import datetime as dt
import re

import pytest
from playwright.sync_api import expect
from support.browser import (
    SAMPLE,
    SAMPLE_SEA,
    BoardDriver,
    assert_accessible,
    button,
    expect_toast,
    held_requests,
    import_game,
    rows,
    seconds_shown,
    stored,
    tap,
)
from support.learning import cells_named
from support.server import live_server


def stop_the_clock(page):
    """So that a flash cannot fade on a slow machine."""
    page.clock.install(time="2031-01-01T00:00")
    page.clock.pause_at("2031-01-02T00:00")


def words_in_sight(target):
    return target.evaluate(
        """target => {
            const copy = target.cloneNode(true);
            for (const unseen of copy.querySelectorAll(".visually-hidden")) unseen.remove();
            return copy.textContent;
        }"""
    )


def test_each_broken_rule_lights_up_and_is_announced(page):
    board = import_game(page, SAMPLE)
    status = page.get_by_role("status")
    assert board.layers() == set()
    cases = [
        ("A4 B4 A5 B5", "", "pool", "2×2 pool at A4"),
        ("", "D3", "islands-touch", "islands at C3 and E3 touch"),
        ("", "D1 C1", "island-too-big", "at E1 is too big: 3 cells, not 2"),
        ("D1 E2", "", "island-too-small", "at E1 has room for only 1 of 2"),
        ("A4 B5", "A5", "no-clue", "at A5 is walled in with no clue"),
        ("A1 E5", "B1 A2", "split-sea", "sea at A1 is sealed off"),
        ("A4 B5", "", "hollow", "0 of 4 islands finished. A5 is walled in with no clue"),
    ]
    for sea, dots, layer, sentence in cases:
        board.click(*sea.split())
        board.click(*dots.split(), button="right")
        assert board.layers() == {layer}
        expect(status).to_contain_text(sentence)
        button(page, "Restart").click()

    board.drag("A4", "B4", "B5", "A5")
    expect(board.cell("A4")).to_have_accessible_name("A4, sea, in a 2 by 2 pool")
    button(page, "More").click()
    page.get_by_role("switch", name="Light up broken rules").click()
    page.get_by_role("switch", name="Label rows and columns").click()
    assert_accessible(page)
    page.reload()
    assert BoardDriver(page).layers() == set()
    expect(page.locator(".board-columns")).to_be_visible()
    expect(status).not_to_contain_text("pool")


def test_islands_are_counted_with_or_without_dots(page):
    board = import_game(page, SAMPLE)
    board.click("A2", button="right")
    expect(page.locator(".board-badge")).to_have_text("2/4")
    expect(board.cell("B2")).to_have_accessible_name("B2, clue 4, island, 2 of 4")
    board.click("C1", "D2", "E2")
    expect(page.locator(".paint-shore")).to_be_visible()
    expect(board.cell("D1")).to_have_accessible_name("D1, empty, finished island, 2 of 2")
    expect(page.get_by_role("status")).to_have_text("1 of 4 islands finished.")


def test_check_flashes_wrong_marks_and_undo_keeps_the_count(page):
    stop_the_clock(page)
    board = import_game(page, SAMPLE)
    board.click("C1")
    board.press("c")
    expect(page.get_by_role("status")).to_have_text("No mistakes on the board.")
    board.click("A1")
    board.click("A5", "B1", button="right")
    button(page, "Check").click()
    expect(page.get_by_text("2 mistakes")).to_be_visible()
    assert board.layers() == {"mistake"}
    assert cells_named(board, "mistake") == ["A1", "A5"]
    board.press("u", "u")  # mending one mistake leaves the other lit
    assert cells_named(board, "mistake") == ["A1"]
    page.clock.run_for("00:05")
    assert board.layers() == set()
    board.press("c")
    expect(page.get_by_role("status")).to_have_text("1 mark is wrong.")
    expect(page.get_by_text("2 mistakes")).to_be_visible()


def test_a_double_click_on_check_counts_each_wrong_mark_once(page):
    board = import_game(page, SAMPLE)
    board.click("A1", "B1", "D1", "A2", "B4", "C4")
    for _ in range(2):
        button(page, "Check").dblclick(delay=100)
        expect(page.get_by_role("status")).to_have_text("6 marks are wrong.")
    assert stored(board)["mistakes"] == 6


def test_cells_are_named_to_the_eye_only_on_a_labelled_board(page):
    board = import_game(page, SAMPLE)
    board.drag("A4", "B4", "B5", "A5")
    status = page.get_by_role("status")
    assert words_in_sight(status) == "The sea has a 2×2 pool."
    expect(status).to_match_aria_snapshot("- status: The sea has a 2×2 pool at A4.")
    button(page, "More").click()
    page.get_by_role("switch", name="Label rows and columns").click()
    assert words_in_sight(status) == "The sea has a 2×2 pool at A4."


def test_a_question_mark_is_explained_only_where_there_is_one(page):
    explanation = page.get_by_text("question mark").locator("visible=true")
    page.goto("/how-to-play")
    expect(page.get_by_role("heading", name="The rules")).to_be_visible()
    expect(explanation).to_have_count(0)
    import_game(page, SAMPLE)
    expect(explanation).to_have_count(0)
    import_game(page, "?../.../..2")
    expect(explanation).to_have_count(1)


def test_a_size_is_rows_then_columns_as_on_the_command_line(page):
    import_game(page, "2../..1")
    expect(page.get_by_role("heading", level=1)).to_contain_text("2×3")


def test_check_flashes_every_mark_that_it_counts(page):
    stop_the_clock(page)
    board = import_game(page, SAMPLE)
    with held_requests(page, "**/strokes"):
        board.click("A1")
        board.press("c")
        board.click("B1")  # which reaches the server before the question does
    expect(page.get_by_text("2 mistakes")).to_be_visible()
    assert cells_named(board, "mistake") == ["A1", "B1"]


def test_a_puzzle_with_several_solutions_says_so_and_takes_any(page):
    for sea in [("A2", "B2"), ("B1", "B2")]:
        board = import_game(page, "2./..")
        expect(page.get_by_text("may have several solutions")).to_be_visible()
        board.click(*sea)
        expect(page.get_by_role("heading", name="Solved")).to_be_visible()
        page.get_by_role("link", name="Go to the menu").click()
        expect(page.get_by_role("region", name="Daily puzzle")).to_be_visible()


def test_restart_can_be_undone_and_undo_goes_back_to_the_start(page):
    board = import_game(page, SAMPLE)
    board.click("A1", "C1")
    button(page, "Restart").click()
    assert board.marks() == rows()
    expect(page.get_by_role("status")).to_contain_text("Undo brings it back")
    board.press("u")
    assert board.marks() == rows("#.#..")
    board.press("u", "u", "u")
    assert board.marks() == rows()
    expect(button(page, "Undo")).to_be_disabled()
    button(page, "Redo").click()
    board.click("A5")
    assert board.marks() == rows("#....", ".....", ".....", ".....", "#....")
    expect(button(page, "Redo")).to_be_disabled()


def test_pause_hides_the_board_and_stops_the_timer(page, server):
    server.clock.set(dt.datetime.now(dt.UTC).isoformat())  # on the static site, that is the page's
    page.clock.install()
    board = import_game(page, SAMPLE)
    page.clock.fast_forward("02:00")
    button(page, "Pause").click()
    paused_at = seconds_shown(page)
    assert paused_at >= 120
    expect(board.grid).to_be_hidden()
    board.press("ArrowDown", "x")
    page.clock.fast_forward("10:00")
    page.reload()
    expect(button(page, "Resume")).to_be_focused()
    assert seconds_shown(page) == paused_at
    assert_accessible(page)
    board.press("p")
    assert board.marks() == rows()
    page.clock.fast_forward("01:00")
    board.press("p")
    assert paused_at + 60 <= seconds_shown(page) < paused_at + 600


def test_trial_marks_are_kept_or_discarded_together(page):
    board = import_game(page, SAMPLE)
    board.click("C1")
    board.press("t", "u")
    board.click("A5", "C1")
    board.click("A1", button="right")
    page.reload()
    expect(board.cell("A5")).to_have_accessible_name("A5, sea, on trial")
    button(page, "Discard").click()
    assert board.marks() == rows("..#..")
    button(page, "Trial").click()
    board.drag("C2", "E2")
    button(page, "Keep").click()
    assert board.marks() == rows("..#..", "..###")
    expect(board.cell("C2")).to_have_accessible_name("C2, sea")


def test_trial_marks_never_come_back_as_ordinary_ones(page):
    board = import_game(page, SAMPLE)
    board.click("C1")
    board.press("t")
    board.click("A5")
    button(page, "Discard").click()
    page.reload()
    BoardDriver(page).press("r")
    expect(board.cell("A5")).to_have_accessible_name("A5, sea, on trial")
    button(page, "Restart").click()
    assert board.marks() == rows()
    board.press("u")
    assert board.marks() == rows("..#..")
    expect(button(page, "Discard")).to_be_hidden()


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (844, 340)])
def test_a_toast_covers_no_button(new_device, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    page = new_device(viewport=viewport, permissions=["clipboard-read", "clipboard-write"])
    stop_the_clock(page)
    import_game(page, SAMPLE).shade(SAMPLE_SEA)
    button(page, "Share").click()
    expect(page.locator(".toast")).to_be_in_viewport(ratio=1)
    covered = page.locator(".toast").evaluate(
        """toast => [...document.querySelectorAll("a, button")].filter((control) => {
            const [a, b] = [toast, control].map((each) => each.getBoundingClientRect());
            return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        }).map((control) => control.textContent)"""
    )
    assert covered == []


@pytest.mark.needs_a_server("the play command")
def test_play_opens_its_puzzle_at_the_root_and_the_win_needs_no_dots(new_device, tmp_path):
    with live_server(tmp_path, puzzle=SAMPLE.replace("/", "\n")) as server:
        page = new_device(base_url=server.url, permissions=["clipboard-read", "clipboard-write"])
        page.goto("/")
        board = BoardDriver(page)
        board.click("A1")
        board.press("c")
        expect(page.get_by_text("1 mistake", exact=True)).to_be_visible()
        board.shade(SAMPLE_SEA)
        expect(page.get_by_text("Solved")).to_have_count(0)
        board.click("A1")
        expect(page.get_by_role("heading", name="Solved")).to_be_focused()
        solved = board.marks()
        board.click("A1")
        board.press("u")
        assert board.marks() == solved

        button(page, "Share").click()
        expect_toast(page, "Copied")
        line = page.evaluate("navigator.clipboard.readText()")
        assert re.fullmatch(r"Nurikabe 5×5( \w+)? · \d+:\d\d · 1 mistake", line)
        assert_accessible(page)
        page.reload()
        expect(page.get_by_role("heading", name="Solved")).to_be_visible()
        page.close()


def test_a_hint_on_a_phone_takes_the_status_lines_room_before_the_boards(phone):
    board = import_game(phone, SAMPLE)
    tap(button(phone, "Hint"))
    panel = phone.get_by_role("region", name="Where to look")
    expect(panel).to_be_visible()
    stage = phone.locator(".game-stage").bounding_box()
    assert panel.bounding_box()["y"] - (stage["y"] + stage["height"]) < 10
    expect(board.grid).to_be_in_viewport(ratio=0.99)
