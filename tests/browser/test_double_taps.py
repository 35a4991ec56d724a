"""The second tap of a double tap never reaches what the first one brought under the finger."""

import pytest
from playwright.sync_api import expect
from support.browser import SAMPLE, button, double_tap, import_game, rows, tap
from support.editor import SAMPLE_TEXT, open_text

SEVERAL = SAMPLE_TEXT.replace("4", "3")
DRAFT = "JSON.parse(Object.entries(localStorage).find(([key]) => key.includes('draft'))[1]).value"


@pytest.mark.parametrize("by_touch", [True, False])
def test_apply_writes_no_digit(new_device, by_touch):
    page = new_device(viewport={"width": 360, "height": 640}, has_touch=by_touch)
    open_text(page, SEVERAL).expect_verdict("Several solutions")
    button(page, "Make it unique").click()
    expect(page.get_by_role("dialog")).to_contain_text("exactly one solution")
    apply, key = button(page, "Apply").first, page.locator(".keypad > :nth-child(4)")
    key.evaluate(  # wherever the offer's text has put Apply
        """(key, { x, y, width, height }) => Object.assign(key.style, { position: "fixed",
            left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` })""",
        apply.bounding_box(),
    )
    double_tap(apply) if by_touch else apply.dblclick()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert page.evaluate(DRAFT)["at"] == 1


def test_a_sheet_stays_open_and_the_board_beneath_it_unmarked(phone):
    board = import_game(phone, SAMPLE)
    double_tap(button(phone, "More"))
    dialog = phone.get_by_role("dialog")
    expect(dialog).to_be_visible()
    assert dialog.locator("input:checked").count() == dialog.locator("input[checked]").count()
    double_tap(dialog, at=board.centres("A1")[0])  # outside it, which closes it
    expect(dialog).to_have_count(0)
    assert board.marks() == rows()


def test_resume_marks_no_cell(phone):
    board = import_game(phone, SAMPLE.replace("..3.3", "....3").replace("4", "?"))
    tap(button(phone, "Pause"))
    double_tap(button(phone, "Resume"))
    expect(board.grid).to_be_visible()
    assert board.marks() == rows()


def test_what_stays_in_its_place_takes_both_taps(phone):
    bench = open_text(phone, SAMPLE_TEXT)
    double_tap(button(phone, "One more"))
    expect(bench.cell("E1")).to_have_text("4")
