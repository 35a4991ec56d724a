"""A puzzle as the browser prints it."""

import subprocess

import pytest
from support.browser import SAMPLE, import_game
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
