"""The one-file walk-through, in Chromium."""

import pytest
from playwright.sync_api import expect
from support.boards import puzzle_of
from support.browser import PHONE, BoardDriver, Chromium, assert_accessible, button
from support.learning import cells_named, ghost_outlines, heading

from nurikabe import explain
from nurikabe.deduce import TECHNIQUES, walkthrough
from nurikabe.model import cell_name

TITLE = "</script><img src=x> $title & co"


@pytest.fixture
def opened(tmp_path):
    """Opens an explanation's page from a file. It may ask for nothing else, and log no error."""
    chromium, file = Chromium(), tmp_path / "steps.html"
    page = chromium.new_context(**PHONE, offline=True).new_page()
    requests, errors = set(), []
    page.on("request", lambda request: requests.add(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda line: line.type == "error" and errors.append(line.text))

    def open_page(explanation):
        file.write_text(walkthrough(explanation, TITLE), encoding="utf-8")
        page.goto(file.as_uri())
        return page, BoardDriver(page)

    yield open_page
    chromium.stop()
    assert ({url for url in requests if not url.startswith("data:")}, errors) == (
        {file.as_uri()},
        [],
    )


def names(cells):
    return [cell_name(cell) for cell in cells]


def test_it_steps_through_a_trial_with_nothing_but_itself(opened):
    explanation = explain(TECHNIQUES["short-trial"].example.puzzle)
    at, trial = next(each for each in enumerate(explanation.steps) if each[1].branches)
    before = [*explanation.boards()][at - 1]
    page, board = opened(explanation)
    text, blank = page.locator(".caption"), "/".join(["......"] * 6)

    expect(page.locator("h1")).to_have_text(TITLE)
    expect(page.get_by_role("list", name="Legend").get_by_role("listitem")).to_have_count(6)
    page.get_by_role("slider").fill(str(at))
    marks = board.marks()
    button(page, "Next").click()
    expect(text).to_contain_text("Suppose F3 is land.")
    expect(text).to_contain_text("Short trial · Hard technique")
    for step in trial.branches[0].steps:
        assert ghost_outlines(page)
        board.press("ArrowRight")
        expect(text).to_contain_text(f"If F3 is land: {step.text}")
        assert cells_named(board, "conclusion") == names(step.sea + step.land)
        assert cells_named(board, "evidence") == names(step.evidence)
    board.press("ArrowRight")
    assert cells_named(board, "in conflict") == names(trial.branches[0].contradiction.cells)
    assert board.marks() == marks
    assert_accessible(page)
    board.press("ArrowRight")
    assert (ghost_outlines(page), cells_named(board, "sea")) == (
        "",
        names(sorted({*before.sea, *trial.sea})),
    )

    button(page, explanation.steps[2].text).click()
    expect(text).to_contain_text("Step 3 of")
    expect(page.locator("[aria-current=step]")).to_have_text(explanation.steps[2].text)
    board.press("End")
    expect(text).to_contain_text(explanation.summary)
    assert cells_named(board, "sea") == names(sorted(explanation.marks.sea))
    board.press("Home")
    assert board.marks() == blank
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_it_shows_a_clue_of_any_size_and_where_a_puzzle_breaks(opened):
    explanation = explain(puzzle_of("1.1/.?./1.1"))
    page, board = opened(explanation)
    expect(board.cell("B2")).to_have_text("?")
    board.press("End")
    expect(heading(page, "No further")).to_be_visible()
    assert cells_named(board, "in conflict") == names(explanation.contradiction.cells)
