"""The weekly giant, custom orders, a harder puzzle, and packs."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.browser import (
    SAMPLE,
    SAMPLE_SEA,
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    double_tap,
    expect_toast,
    import_game,
    start_game,
    stored,
    wait_until_stored,
)
from support.local import sea_of
from support.playing import SAVE_OF
from support.waiting import eventually

PACK = """{"title": "<b>First</b>", "grid": ["3 . .", ". . .", "1 . 1"]}
{"grid": ["3 3", "3 3"]}
{"grid": ["2 . ."]}
"""
AS_1_0_KEPT_IT = """(id) => {
    const stored = JSON.parse(localStorage[`nurikabe:game:${id}`]);
    for (const name of ["assisted", "source", "rival"]) delete stored.value.game[name];
    const preferences = { theme: "dark", breaks: true, labels: false, timer: true };
    return [JSON.stringify(stored), JSON.stringify({ version: 1, value: preferences })];
}"""

REPLACE_SAVE = """([id, save]) => {
    localStorage[Object.keys(localStorage).find((key) => key.endsWith(`:game:${id}`))] = save;
}"""


def choose_file(page, text, name="Volume 1.jsonl"):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)


def test_only_a_player_with_a_game_is_shown_the_way_to_the_weekly_giant(phone):
    phone.goto("/menu")
    way = phone.get_by_role("link", name="Weekly giant and packs")
    expect(button(phone, "Custom size")).to_be_visible()
    assert way.count() == 0
    import_game(phone, SAMPLE)
    phone.get_by_role("link", name="Menu").click()
    way.click()
    phone.get_by_text("Earlier weeks").click()
    expect(phone.get_by_role("listitem")).to_have_count(5)
    assert_accessible(phone)
    assert_large_targets(phone)

    phone.get_by_role("link", name="Play the giant").click()
    board = BoardDriver(phone)
    expect(phone.get_by_role("heading", level=1)).to_contain_text("Weekly giant")
    assert board.cols >= 15
    game = board.game_id
    phone.go_back()
    phone.get_by_role("link", name="Resume the giant").click()
    assert BoardDriver(phone).game_id == game


def test_the_largest_custom_board_is_ordered_and_played_by_zoom(phone):
    phone.goto("/menu")
    button(phone, "Custom size").click()
    for side in ("Rows", "Columns"):
        phone.get_by_label(side).fill("30")
    phone.get_by_label("Grade").select_option("easy")
    phone.get_by_label("Difficulty").select_option("tough")
    phone.get_by_label("Character").select_option("giant")
    button(phone, "Start").click()
    expect(phone.get_by_role("dialog")).to_contain_text("at most 225 cells, such as 15×15")
    assert_accessible(phone)
    phone.get_by_label("Character").select_option("dense")
    button(phone, "Start").press("Enter")

    board = BoardDriver(phone)
    expect(phone.get_by_role("status")).to_contain_text("Two fingers move and zoom")
    assert max(map(int, board.grid.inner_text().split())) <= 5
    assert board.box()["width"] / 30 >= 24
    for _ in range(4):
        board.touch(*([(x, x + 60), (x + 100, x + 60)] for x in range(230, 20, -20)))
    last = next(cell for cell in range(899, 0, -1) if not board.cell(cell).inner_text())
    board.tap(last)
    expect(board.cell(last)).to_have_attribute("data-state", "sea")
    for _ in range(4):
        button(phone, "Zoom out").press("Enter")
    assert board.box()["width"] <= 360


def test_a_win_leads_to_a_harder_puzzle(phone):
    board = start_game(phone, kind="preset", preset="easy")
    board.shade(sea_of(stored(board)))
    assert_large_targets(phone)
    button(phone, "Next, a little harder").scroll_into_view_if_needed()
    double_tap(button(phone, "Next, a little harder"))
    expect(phone.get_by_role("heading", level=1)).to_contain_text("A little harder")
    phone.get_by_role("link", name="Menu").press("Enter")
    expect(phone.locator(".resume > li")).to_have_count(1)


def test_a_pack_is_worked_through_and_removed(page, expected_errors):
    expected_errors.append("422")
    page.goto("/more")
    choose_file(page, "no puzzle here")
    expect(page.get_by_role("alert")).to_contain_text("Volume 1.jsonl")
    button(page, "Cancel").click()
    choose_file(page, PACK)
    expect(page.get_by_role("heading", level=1)).to_have_text("Volume 1")
    assert_accessible(page)
    button(page, "Play the first").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_contain_text("<b>First</b>")
    BoardDriver(page).shade({3, 4, 5, 7})
    button(page, "Next in the pack").click()
    expect_toast(page, "no solution")
    page.get_by_role("button", name="Puzzle 3").click()
    BoardDriver(page).shade({2})
    page.get_by_role("link", name="Go to the pack").click()
    page.reload()
    expect(page.get_by_text("2 of 3 solved")).to_be_visible()
    expect(page.get_by_role("listitem").first).to_have_text(re.compile(r"1\. <b>First.*Solved in"))
    assert_accessible(page)

    button(page, "Remove the pack").click()
    button(page, "Remove").press("Enter")
    expect(page.get_by_role("heading", level=1)).to_have_text("More to play")
    page.goto("/editor")
    choose_file(page, PACK)
    button(page, "Play them as a pack").click()
    expect(page.get_by_text("2 of 3 solved")).to_be_visible()


def test_the_menu_leads_back_to_a_pack_whose_games_are_all_won(page):
    page.goto("/more")
    choose_file(page, PACK)
    button(page, "Play the first").click()
    BoardDriver(page).shade({3, 4, 5, 7})
    page.get_by_role("link", name="Go to the menu").click()
    page.get_by_role("link", name="Weekly giant and packs").click()
    expect(page.get_by_text("1 of 3 solved")).to_be_visible()


def test_packs_too_large_for_one_request_come_back_through_the_import(page):
    rows = [" ".join("." * 200)] * 199
    packs = [{"puzzles": [{"grid": [f"{n}{' .' * 199}", *rows]}] * 5} for n in range(1, 4)]
    page.goto("/settings")
    choose_file(page, json.dumps({"format": 1, "packs": packs, "games": []}), "player.json")
    eventually(lambda: len(page.request.get("/api/packs").json()) == len(packs))


def test_a_long_pack_is_listed_in_pages(phone):
    phone.goto("/more")
    records = ({"rows": 1, "cols": n + 1, "grid": [f"{n}{' .' * n}"]} for n in range(1, 61))
    choose_file(phone, "\n".join(map(json.dumps, records)))
    expect(phone.get_by_role("listitem")).to_have_count(48)
    assert_large_targets(phone)
    phone.get_by_role("combobox", name="Puzzles").select_option(label="49 to 60")
    phone.get_by_role("button", name="Puzzle 60").click()
    assert BoardDriver(phone).cols == 61


@pytest.mark.needs_a_server("a save of 1.0")
def test_a_save_and_preferences_from_before_all_this_play_on(page, new_device, outage):
    board = import_game(page, SAMPLE)
    board.click("C1")
    wait_until_stored(board)
    save, preferences = page.evaluate(AS_1_0_KEPT_IT, board.game_id)
    old = new_device()
    old.goto("/how-to-play")
    kept = {f"nurikabe:game:{board.game_id}": save, "nurikabe:preferences": preferences}
    old.evaluate("kept => { Object.assign(localStorage, kept); }", kept)
    old.route("**/api/**", lambda route: route.abort())
    old.goto(page.url)
    BoardDriver(old).shade(SAMPLE_SEA - {2})
    expect(old.locator(".share-line")).to_have_text(re.compile(r"5×5 · 0:\d\d · no mistakes$"))
    expect(old.locator("html")).to_have_attribute("data-theme", "dark")


def test_a_win_that_1_0_had_yet_to_send_shows_in_the_history(page):
    board = import_game(page, SAMPLE)
    game = board.game_id
    page.goto("/how-to-play")
    save = json.loads(page.evaluate(SAVE_OF, game))
    old = save["value"]["game"]
    for name in ("assisted", "source", "rival", "pause_turns"):
        del old[name]
    old["strokes"] = [{"kind": "paint", "ms": 1, "sea": sorted(SAMPLE_SEA)}]
    old["marks"] = [
        "".join("#" if 5 * row + col in SAMPLE_SEA else "." for col in range(5)) for row in range(5)
    ]
    page.evaluate(REPLACE_SAVE, [game, json.dumps(save)])
    page.goto("/progress/history")
    expect(page.locator(".won-games a")).to_have_attribute("href", re.compile(game))
