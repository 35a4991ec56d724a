"""Marking the board by mouse, keys and touch."""

from playwright.sync_api import expect
from support.browser import SAMPLE, assert_accessible, button, import_game, rows, tap

LARGE = "/".join([".1" * 15 + "." if row % 2 else "." * 31 for row in range(31)])
TALL = "/".join([".1.1." if row % 2 else "....." for row in range(13)])


def test_clicks_shade_and_dot_and_the_same_click_clears(page):
    board = import_game(page, SAMPLE)
    assert board.grid.get_by_role("gridcell").count() == 25
    board.click("A1", "B1", "E1")
    board.click("C1", "D1", "B2", button="right")
    assert board.marks() == rows("##++.")
    board.click("A1", "C1")
    board.click("B1", "D1", button="right")
    assert board.marks() == rows(".+#..")
    button(page, "Shade").click()
    board.click("A1", "B1")
    assert board.marks() == rows("+.#..")
    board.cell("D1").evaluate("cell => cell.click()")  # as voice control does
    assert board.marks() == rows("+.#+.")
    button(page, "Dot").click()
    board.cell("B1").click(modifiers=["Control"])  # a Mac's right click
    assert board.marks() == rows("++#+.")


def test_a_drag_paints_what_its_first_cell_became_as_one_undo(page):
    board = import_game(page, SAMPLE)
    board.click("C1", button="right")
    board.drag("A1", "E1", "E4")
    painted = rows("####.", "....#", ".....", "....#")
    assert board.marks() == painted
    board.drag("B1", "D1")
    assert board.marks() == rows("#....", "....#", ".....", "....#")
    board.press("u")
    assert board.marks() == painted
    board.press("u")
    assert board.marks() == rows("..+..")
    board.drag("B2", "B4")
    assert board.marks() == rows("..+..", ".....", ".+...", ".+...")
    board.drag("C5", "E4")
    assert board.marks() == rows("..+..", ".....", ".+...", ".+.##", "..##.")


def test_a_drag_paints_up_to_the_edge_and_nothing_while_off_the_board(page):
    board = import_game(page, SAMPLE)
    (left, top), (right, bottom) = board.centres("A1", "E5")
    page.mouse.move(left, bottom)
    page.mouse.down()
    for point in [(right + 90, bottom), (right + 90, top - 90), (left, top - 90), (left, top)]:
        page.mouse.move(*point)
    page.mouse.up()
    assert board.marks() == rows("#....", ".....", ".....", ".....", "#####")


def test_keys(page):
    board = import_game(page, SAMPLE)
    board.press("ArrowLeft", "ArrowUp", "Space", "ArrowRight", "x", "ArrowRight", "Enter")
    board.press("ArrowRight", "Space", "ArrowRight", "Space", "ArrowRight", "ArrowDown", "Space")
    assert board.marks() == rows("#++#.", "....#")
    expect(board.cell("E2")).to_be_focused()
    board.press("Delete", "Home", "PageUp", "Backspace", "ArrowRight", "X")
    assert board.marks() == rows("..+#.")
    board.press("u", "Control+z")
    assert board.marks() == rows("#++#.")
    board.press("Control+Shift+Z")
    assert board.marks() == rows(".++#.")
    board.press("Control+y", "Meta+z", "r", "d")
    assert board.marks() == rows("..+#.")
    expect(button(page, "Dot")).to_be_visible()

    button(page, "Undo").click()  # which must not take Space away from the board
    board.press("Space")
    assert board.marks() == rows(".#+#.")
    button(page, "Undo").focus()
    board.press("Enter")
    assert board.marks() == rows(".++#.")
    board.press("ArrowDown")
    expect(board.cell("B2")).to_be_focused()

    russian = [("ч", "KeyX", rows(".++#.", "+....")), ("г", "KeyU", rows(".++#."))]
    board.press("ArrowLeft")
    for key, code, marks in russian:
        board.cell("A2").dispatch_event("keydown", {"key": key, "code": code})
        assert board.marks() == marks


def test_touch(phone):
    board = import_game(phone, SAMPLE)
    board.tap("A1", "B1", "B1", "C1", "C1", "C1", "E1")
    assert board.marks() == rows("#+...")
    tap(button(phone, "Shade"))
    board.tap("A1", "B1", "C1")
    assert board.marks() == rows("+.+..")
    tap(button(phone, "Dot"))
    board.touch(*([point] for point in board.centres("A5", "E5")))
    board.touch(*([point] for point in board.centres("C3", "C4", "B4", "A4")))
    assert board.marks() == rows("+.+..", ".....", ".....", "+++..", "#####")
    tap(button(phone, "Undo"))  # straight after a flick, when a tap might only stop a fling
    assert board.marks() == rows("+.+..", ".....", ".....", ".....", "#####")
    assert_accessible(phone)


def test_the_winning_tap_presses_nothing_on_the_card_that_comes_under_the_finger(phone, server):
    board = import_game(phone, TALL)
    board.shade(server.solution(board.game_id) - {board.index("B13")})
    clicks = phone.evaluate("witnessed.clicks")
    board.tap("B13")
    expect(phone.get_by_role("heading", name="Solved")).to_be_focused()
    assert phone.evaluate("witnessed.clicks") == clicks


def test_two_fingers_pan_and_zoom_a_large_board_and_never_paint(phone):
    board = import_game(phone, LARGE)
    before = board.box()
    board.touch([(200, 300)], [(200, 300), (280, 300)], [(100, 200), (180, 200)])
    panned = board.box()
    assert panned["width"] == before["width"]
    assert panned["x"] < before["x"] - 80
    assert panned["y"] < before["y"] - 80

    # The first finger is already painting when the second lands.
    board.touch([(90, 200)], [(150, 200)], [(150, 200), (200, 200)], [(125, 200), (225, 200)])
    assert board.box()["width"] > 1.8 * before["width"]
    assert set(board.marks()) == set("./")

    tap(button(phone, "Zoom out"))
    assert board.box()["width"] < 1.8 * before["width"]
    board.cell(31 * 31 - 1).tap()
    assert board.marks().replace("/", "").index("#") == 31 * 31 - 1

    marks, on_board, off_board = board.marks(), (150, 200), (120, 20)
    board.touch([on_board], [on_board, off_board], [(150, 300), off_board])
    assert board.marks() == marks
    board.touch([off_board], [off_board, on_board], [off_board, (150, 300)])
    assert board.marks() == marks
