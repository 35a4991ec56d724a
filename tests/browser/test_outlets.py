"""From any game: a link, a printed page, or the editor."""

import subprocess

import pytest
from playwright.sync_api import expect
from support.browser import (
    SAMPLE,
    SAMPLE_SEA,
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    import_game,
    start_game,
    stored,
)
from support.programs import missing

PRINT = """async ([grid, title, solution]) => {
    const { readGrid } = await import("/static/board/grid.js");
    const { printPuzzle } = await import("/static/lib/print.js");
    window.print = () => { window.printed = true; };
    printPuzzle({ ...readGrid(grid), title, solution });
}"""


def printed_pages(page, **paper):
    """The words on each page."""
    assert page.evaluate("window.printed")
    try:
        text = subprocess.check_output(["pdftotext", "-", "-"], input=page.pdf(**paper))
    except FileNotFoundError:
        missing("poppler is not installed")
    return [each.split() for each in text.decode().split("\f")[:-1]]


@pytest.mark.parametrize("paper", [{"format": "A4"}, {"format": "Letter", "landscape": True}])
def test_a_tall_puzzle_is_alone_on_one_page(page, paper):
    import_game(page, SAMPLE)
    page.evaluate(PRINT, ["/".join(["7#+......."] + ["." * 10] * 39), "<b>Tall</b>", None])
    assert not page.locator(".print-sheet").is_visible()
    [words] = printed_pages(page, **paper)
    assert words[:4] == ["<b>Tall</b>", "7", "Shade", "the"]
    assert "Undo" not in words

    page.keyboard.press("Shift")
    assert page.locator(".print-sheet").count() == 0


def open_outlets(page):
    if button(page, "More").is_visible():
        button(page, "More").click()
    button(page, "Share, print or edit").click()
    expect(page.get_by_label("Link to play", exact=True)).to_be_visible()


def shapes_printed(page, name):
    """How many cells are drawn as a player's sea, as dots, and as a solution's sea."""
    button(page, name).press("Enter")
    kinds = [page.locator(f".print-{kind}") for kind in ("sea", "dots", "solution")]
    return [each.get_attribute("d").count("M") for each in kinds]


def test_a_game_is_printed_bare_with_its_marks_or_solved(page):
    board = start_game(page, kind="imported", text=SAMPLE.replace("/", "\n"), title="Mine")
    page.evaluate("() => { window.print = () => { window.printed = true; }; }")
    board.click("C1")
    board.click("A1", "B1", button="right")
    open_outlets(page)
    assert shapes_printed(page, "Print the puzzle") == [0, 0, 0]
    assert shapes_printed(page, "Print with my marks") == [1, 2, 0]
    assert printed_pages(page)[0][:5] == ["Mine", "2", "4", "3", "3"]
    board.press("Escape")
    board.shade(SAMPLE_SEA - {2})
    open_outlets(page)
    assert shapes_printed(page, "Print the solution") == [0, 0, len(SAMPLE_SEA)]


def test_a_games_link_gives_a_friend_its_clues_and_no_mark(phone, new_device):
    board = start_game(phone, kind="preset", preset="easy")
    board.drag("A1", "E1")
    open_outlets(phone)
    assert_accessible(phone)
    assert_large_targets(phone)
    friend = new_device()
    friend.goto(phone.get_by_label("Link to play", exact=True).input_value())
    theirs = BoardDriver(friend)
    assert theirs.grid.inner_text() == board.grid.inner_text()
    assert set(theirs.marks()) == set("./")


def test_the_editor_takes_the_marks_and_says_first_what_it_costs(page):
    board = start_game(page, kind="preset", preset="easy")
    board.drag("A1", "E1")
    address, marks = page.url, board.marks()
    open_outlets(page)
    button(page, "Open in the editor").press("Enter")
    expect(page.get_by_text("counts as help")).to_be_visible()
    button(page, "Cancel").press("Enter")
    assert not stored(board)["hinted"]
    button(page, "Open in the editor").press("Enter")
    button(page, "Open the editor").press("Enter")
    page.wait_for_url("**/editor/*")
    assert page.get_by_role("dialog").count() == 0
    expect(page.locator("[data-state=sea], [data-state=dot]")).to_have_count(
        marks.count("#") + marks.count("+")
    )
    page.goto(address)
    assert stored(BoardDriver(page))["hinted"]
