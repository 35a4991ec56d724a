"""The one-file player on a phone, with no network, and in two tabs."""

import random

import pytest
from playwright.sync_api import expect
from support.browser import (
    PHONE,
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    double_tap,
)
from support.commands import UNIQUE, UNIQUE_SEA

from nurikabe import Puzzle, parse
from nurikabe.client.standalone import Playable, player_page

SEA = [cell for cell, sign in enumerate("".join(UNIQUE_SEA)) if sign == "#"]


@pytest.fixture
def opened(new_device, tmp_path):
    """Opens a page of puzzles from a file. It may ask for nothing else."""
    page, file = new_device(**PHONE, offline=True), tmp_path / "a.html"
    requests = set()
    page.on("request", lambda request: requests.add(request.url))

    def open_page(*puzzles):
        file.write_text(player_page(list(map(Playable, puzzles))), encoding="utf-8")
        page.goto(file.as_uri())
        return page, BoardDriver(page)

    yield open_page
    assert {url for url in requests if not url.startswith("data:")} == {file.as_uri()}


def test_it_is_won_by_touch_and_a_double_tap_does_not_skip_the_finish(opened):
    page, board = opened(parse(UNIQUE), parse("1.\n.."))
    board.tap(0, 0)
    assert board.marks().startswith("+")
    assert_accessible(page)
    assert_large_targets(page)
    button(page, "Clear").tap()
    board.tap(*SEA)
    expect(page.get_by_role("status")).to_contain_text("Solved in")
    expect(page.get_by_role("option").first).to_contain_text("✓ 1/2")
    assert_accessible(page)
    button(page, "How to play").tap()
    expect(page.get_by_role("dialog")).to_contain_text("no 2×2 block")
    button(page, "Close").tap()
    double_tap(button(page, "Play the next"))
    assert board.marks() == "../.."
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_progress_follows_another_tab_and_a_new_version_of_the_page(opened):
    page, board = opened(parse(UNIQUE))
    other = page.context.new_page()
    other.goto(page.url)
    BoardDriver(other).tap(0)
    expect(board.cell(0)).to_have_attribute("data-state", "sea")
    board.tap(2)
    page, board = opened(parse(UNIQUE), parse("1.\n.."))
    assert board.marks().startswith("#.#")


def test_storage_that_another_script_spoilt_starts_afresh(opened):
    page, board = opened(parse(UNIQUE))
    board.tap(0)
    page.reload()
    spoilt = '{"version": 1, "value": {"strokes": [null], "ms": "x"}}'
    page.evaluate("text => Object.keys(localStorage).map(key => localStorage[key] = text)", spoilt)
    page.reload()
    board.tap(2)
    assert board.marks().startswith("..#")


def test_every_clue_reaches_its_cell(opened):
    rng, shapes = random.Random(1), [(1, 60), (9, 7), (12, 12)]
    puzzles = []
    for (rows, cols), count in zip(shapes, (1, 50, 3), strict=True):
        cells = (divmod(at, cols) for at in rng.sample(range(rows * cols), count))
        puzzles.append(Puzzle(rows, cols, {c: rng.choice([None, 1, 10, 26]) for c in cells}))
    page, _ = opened(*puzzles)
    for index, puzzle in enumerate(puzzles):
        page.get_by_role("combobox").select_option(index=index)
        shown = [text or "." for text in page.get_by_role("gridcell").all_text_contents()]
        assert shown == " ".join(puzzle.grid).split()
