"""The editor. A page costs a second to load, so each test follows one whole flow."""

import json
import re

import pytest
from playwright.sync_api import expect
from support.browser import (
    SAMPLE,
    SAMPLE_SEA,
    SERVERLESS,
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    held_requests,
    tap,
)
from support.editor import SAMPLE_TEXT, VERDICTS, Editor, begin, drop, open_text
from support.waiting import PATIENCE

from nurikabe import Puzzle, parse
from nurikabe.formats import write
from nurikabe.web.routes import editor as routes

STATED_SECONDS = routes.VERDICT_SECONDS, routes.PATIENT_SECONDS


@pytest.fixture(autouse=True)
def _time_enough(monkeypatch):
    monkeypatch.setattr(routes, "VERDICT_SECONDS", PATIENCE)


def tab_to(page, name):
    target = button(page, name).first
    target.wait_for()
    for _ in range(20):
        if target.evaluate("target => target === document.activeElement"):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    pytest.fail(f"Tab does not reach {name}")


def test_setting_a_puzzle_by_mouse(page):
    editor = begin(page, 5, 5)
    editor.expect_verdict("An empty grid")
    for cell, clue in {"E1": "2", "B2": "3", "C3": "3", "E4": "3"}.items():
        editor.click(cell)
        button(page, clue).click()
    editor.drag("E4", "E3")
    editor.expect_verdict("Several solutions")
    assert editor.cells_called("ambiguous") == ["B1", "A2"]
    button(page, "Solve").click()
    first = editor.marks()
    button(page, "Other").click()
    assert "#" in first
    assert editor.marks() != first
    assert_accessible(page)
    button(page, "Solve").click()
    assert "#" not in editor.marks()

    editor.click("B2")
    button(page, "One more").click()
    editor.expect_verdict("One solution Medium")
    assert (editor.clues(), editor.layers()) == (SAMPLE, set())
    button(page, "One more").click()
    editor.expect_verdict("No solution")
    assert "B2" in editor.cells_called("in conflict")
    assert editor.layers() == {"conflict"}
    expect(button(page, "Play")).to_be_disabled()

    broken = editor.clues()
    button(page, "Make it unique").click()
    expect(page.get_by_role("dialog")).to_contain_text("exactly one solution")
    assert_accessible(page)
    grade = page.get_by_role("dialog").locator(".verdict-grade").first.inner_text()
    button(page, "Apply").first.click()
    editor.expect_verdict(f"One solution {grade}")
    button(page, "Undo").click()
    assert editor.clues() == broken
    button(page, "Undo").click()
    button(page, "Redo").click()
    editor.expect_verdict("No solution")

    button(page, "Undo").click()
    button(page, "Explain").click()
    button(page, "Next").click()
    expect(page.get_by_text(re.compile(r"Step 1 of \d+"))).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Back to the draft").click()
    button(page, "Play").click()
    page.wait_for_url("**/game/*")
    BoardDriver(page).shade(SAMPLE_SEA)
    expect(page.get_by_role("heading", name="Solved")).to_be_visible()


def test_setting_a_puzzle_by_keyboard(page):
    page.clock.set_fixed_time(0)
    editor = begin(page, 5, 5)
    editor.press("1", "2")
    assert editor.clues().startswith("12.")
    editor.press("Control+z")
    assert editor.clues().startswith("....."), "a number is one undo"
    editor.press("r")
    editor.cell("A1").dispatch_event("keydown", {"key": "г", "code": "KeyU"})
    assert editor.clues().startswith("....."), "in another script, letters go by their place"
    editor.press("3", "4")
    assert editor.clues().startswith("4."), "34 cells would not fit"
    editor.press("Delete", "1")
    page.clock.set_fixed_time(5)
    editor.press("2")
    assert editor.clues().startswith("2."), "after a pause, a digit begins a number"

    editor.press("Shift+End", "ArrowDown", "Home", "ArrowRight", "?")
    assert editor.clues().startswith("....2/.?...")
    editor.press("4", "-", "ArrowDown", "ArrowRight", "3", "End", "3")
    editor.expect_verdict("Several solutions")
    tab_to(page, "Make it unique")
    tab_to(page, "Apply")
    editor.expect_verdict(re.compile("One solution"))
    editor.press("u", "ArrowUp", "Home", "ArrowRight", "+", "s")
    editor.expect_verdict("One solution Medium")
    shaded = editor.marks().replace("/", "")
    assert {cell for cell, sign in enumerate(shaded) if sign == "#"} == SAMPLE_SEA

    tab_to(page, "Share")
    expect(button(page, "Copy Link to play")).to_be_focused()
    with page.expect_download() as download:
        tab_to(page, "Text")
    assert parse(download.value.path().read_text()) == parse(SAMPLE_TEXT)
    editor.press("Escape", "e")
    expect(button(page, "Next")).to_be_visible()
    tab_to(page, "Next")
    expect(page.get_by_text(re.compile(r"Step 1 of \d+"))).to_be_visible()
    page.go_back()
    Editor(page).press("p")
    page.wait_for_url("**/game/*")


def test_setting_a_puzzle_by_touch(phone):
    editor = begin(phone, 3, 3)
    for cell, clue in {"A1": "3", "A3": "1", "C2": "1", "B1": "7"}.items():
        editor.tap(cell)
        tap(button(phone, clue))
    tap(button(phone, "Erase"))
    editor.touch(*([point] for point in editor.centres("C2", "C3")))
    editor.expect_verdict("One solution Easy")
    assert editor.clues() == "3../.../1.1"
    assert phone.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert_large_targets(phone)
    assert_accessible(phone)


def test_a_stuck_player_brings_their_marks(new_device):
    page = new_device(permissions=["clipboard-read", "clipboard-write"])
    page.goto("/editor")
    expect(page.get_by_role("heading", name="Editor")).to_be_visible()
    marked = ". . # . 2\n# 4 . . .\n. . 3 . 3\n. + . . .\n. . . . ."
    page.evaluate("text => navigator.clipboard.writeText(text)", marked)
    page.keyboard.press("Control+v")
    editor = Editor(page)
    marks = "..#../#..../...../.+.../....."
    assert (editor.clues(), editor.marks()) == (SAMPLE, marks)
    button(page, "Solve").click()
    expect(editor.card).to_contain_text("1 wrong mark")
    assert editor.cells_called("mistake") == ["A2"]
    button(page, "Play").click()
    page.wait_for_url("**/game/*")
    assert BoardDriver(page).marks() == marks


@pytest.mark.parametrize(("choice", "cols"), [("Open as read", 5), ("Read as csv", 6)])
def test_what_the_reader_left_out_is_told_first(page, choice, cols):
    page.goto("/editor")
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    drop(page, {"sheet.csv": ",,,,,\n1,,,,,\n,,,,3,\n,,,4,,\n2,,,,,\n"})
    expect(page.get_by_role("dialog")).to_contain_text("without 1 empty column at the right")
    button(page, choice).click()
    assert Editor(page).clues().index("/") == cols


def test_opening_files_of_several_puzzles_and_of_none(page, expected_errors):
    expected_errors.append("422")
    page.goto("/editor")
    pack = [
        {"id": f"<i>{size}</i>", "rows": 1, "cols": size + 1, "grid": [f"{size}{' .' * size}"]}
        for size in range(1, 31)
    ]
    file = {"name": "pack.json", "mimeType": "text/plain", "buffer": json.dumps(pack).encode()}
    with page.expect_file_chooser() as choosing:
        button(page, "Choose a file").click()
    choosing.value.set_files(file)
    dialog = page.get_by_role("dialog")
    button(page, "Show more").click()
    expect(dialog.get_by_role("listitem")).to_have_count(30)
    page.get_by_label("Find by name").fill(">4<")
    assert_accessible(page)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert Editor(page).clues() == "4...."
    expect(page.get_by_role("heading", level=1)).to_contain_text("<i>4</i>")

    files = {"ragged.txt": "1 .\n. . .", "letters.txt": "x . 2\n. . .\na . .", "b.txt": "1 ."}
    drop(page, {**files, "vast.txt": "." * (2**20 + 1)})
    expect(dialog.get_by_role("alert")).to_contain_text("ragged.txt: Line")
    button(page, "Skip this file").click()
    button(page, "Read as letters").click()
    expect(dialog.get_by_role("alert")).to_contain_text("vast.txt: This is over 1 MB")
    button(page, "Skip this file").click()
    expect(dialog).to_contain_text("these 2 puzzles")
    dialog.get_by_role("button", name="letters").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("letters")
    assert Editor(page).clues() == "33.2/.../10.."

    drop(page, {"torn.jsonl": '{"grid": 7}\n{"id": "whole", "grid": ["1 ."]}'})
    expect(dialog.get_by_role("alert")).to_contain_text("1 of 2 puzzles cannot be read.")
    expect(dialog.get_by_role("alert")).to_contain_text("torn.jsonl: Line 1")
    button(page, "Open the rest").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("whole")


def test_sharing_and_exporting(new_device, expected_errors):
    page = new_device(permissions=["clipboard-read", "clipboard-write"])
    puzzle = Puzzle(2, 3, {(0, 0): 1, (1, 2): None})  # its link would end in a full stop
    title = "Tom & Île +1"
    editor = open_text(page, json.dumps({"title": title, "grid": puzzle.grid}))
    editor.expect_verdict(re.compile("solution"))
    button(page, "Share").click()
    expect(page.get_by_role("textbox", name="puzz.link")).to_have_value(write(puzzle, "puzzlink"))
    assert_accessible(page)
    drawn = {} if SERVERLESS else {"PNG": b"\x89PNG", "PDF": b"%PDF"}
    for kind, start in {"SVG": b"<svg", **drawn}.items():
        with page.expect_download() as download:
            button(page, kind).click()
        assert download.value.suggested_filename.endswith(f".{kind.lower()}")
        assert download.value.path().read_bytes().startswith(start)
    page.get_by_label("With the solution").check()
    with page.expect_download() as download:
        button(page, "Text").click()
    assert download.value.path().read_text().startswith("1 #")

    button(page, "Copy Link to play").click()
    expect(page.get_by_text("copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert parse(link) == puzzle
    page.evaluate("localStorage.clear()")
    page.goto(link)
    page.wait_for_url("**/game/*")
    expect(page.get_by_role("heading", level=1)).to_contain_text(title)
    expect(BoardDriver(page).cell("C2")).to_have_text("?")
    expected_errors.append("422")
    page.goto(f"{link.rstrip('/')}zz1")
    expect(page.get_by_text("may have been changed or cut short")).to_be_visible()


def test_drafts_survive_and_follow_other_tabs(page):
    editor = open_text(page, SAMPLE_TEXT)
    button(page, "Name and size").click()
    page.get_by_role("textbox", name="Name").fill("Atoll")
    page.get_by_label("Columns").fill("3")
    button(page, "Save").click()
    page.reload()
    editor = Editor(page)
    assert editor.clues() == ".../.4./..3/.../..."
    editor.press("u")
    assert editor.clues() == SAMPLE

    other = page.context.new_page()
    other.goto(page.url)
    Editor(other).press("1")
    expect(editor.cell("E1")).to_have_text("1")
    other.close()

    button(page, "More").click()
    button(page, "Make a copy").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Copy of Atoll")
    button(page, "More").click()
    button(page, "Clear the grid").click()
    editor.expect_verdict("An empty grid")
    stored = {
        "first": {
            "version": 1,
            "value": {"title": "Old", "grids": [["2 +"]], "at": 0, "updated_at": 1},
        },
        "later": {"version": 2, "value": {"title": "From a later version"}},
        "damaged": {"version": 1, "value": {"grids": 7}},
    }
    for name, value in stored.items():
        item = [f"nurikabe:draft:{name}", json.dumps(value)]
        page.evaluate("item => localStorage.setItem(...item)", item)
    page.get_by_role("link", name="Drafts").click()
    button(page, "Discard Copy of Atoll, 5×5 · 0 clues").click()
    button(page, "Discard").click()
    listed = page.get_by_role("main").get_by_role("listitem").locator("strong")
    expect(listed).to_have_text(["Atoll", "Old"])
    assert_accessible(page)
    assert_large_targets(page)

    page.get_by_role("link", name="Atoll").click()
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    Editor(page).press("2")
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("not keeping the draft")
    assert editor.clues() == SAMPLE


def test_a_verdict_is_never_stale_and_a_limit_is_told(page, monkeypatch, expected_errors):
    editor = open_text(page, SAMPLE_TEXT.replace("4", "3"))
    editor.expect_verdict("Several solutions")
    editor.click("B2")
    with held_requests(page, VERDICTS) as wait_for:
        editor.press("+")
        wait_for(1)
        assert (editor.card.get_attribute("data-status"), editor.layers()) == ("checking", set())
        with page.expect_event("requestfailed", lambda sent: 4 in sent.post_data_json["clues"]):
            editor.press("+")
        wait_for(2)
    editor.expect_verdict("No solution")

    busy = json.dumps({"error": "busy", "message": "The solver is busy."})
    page.route(VERDICTS, lambda route: route.fulfill(body=f"{busy}\n"), times=1)
    editor.press("+")
    expect(editor.card).to_contain_text("The solver is busy.")
    button(page, "Try again").click()
    editor.expect_verdict("No solution")

    expected_errors.append("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    editor.press("4")
    editor.expect_verdict("No verdict")
    expect(editor.card).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    editor.expect_verdict("One solution Medium")

    monkeypatch.setattr(routes, "VERDICT_SECONDS", 0.05)
    monkeypatch.setattr(routes, "PATIENT_SECONDS", 0.05)
    drop(page, {"vast.txt": str(Puzzle(50, 50, {(3, 3): 900, (4, 4): 901}))})
    editor.expect_verdict("Not settled")
    expect(editor.card).to_contain_text(f"limit of {STATED_SECONDS[0]:g} seconds")
    button(page, "Look longer").click()
    expect(editor.card).to_contain_text(f"limit of {STATED_SECONDS[1]:g} seconds")


def test_filling_in_the_rest_keeps_locked_clues_and_paint(phone):
    editor = open_text(phone, "2.9....\n.......\n.......\n.......\n....3..\n.......\n.......")
    editor.expect_verdict("No solution")
    tap(button(phone, "Fill in the rest"))
    expect(button(phone, "Fill in")).to_be_visible()
    board = BoardDriver(phone)
    board.tap("E5", "A6", "B6", "A7", "B7")
    tap(button(phone, "Fill in"))
    expect(phone.get_by_text("No puzzle can keep A6, B6, A7, B7")).to_be_visible()
    assert board.layers() == {"conflict", "locked"}
    assert_accessible(phone)

    board.tap("B7")
    phone.reload()
    phone.get_by_label("Grade").select_option("medium")
    tap(button(phone, "Fill in"))
    tap(button(phone, "Another"))
    expect(button(phone, "Use it")).to_be_visible()
    assert [row[:2] for row in BoardDriver(phone).marks().split("/")[5:]] == ["##", "#."]
    tap(button(phone, "Use it"))
    editor = Editor(phone)
    editor.expect_verdict("One solution Medium")
    assert editor.clues().startswith("2.9")
    assert editor.cells_called("locked") == ["A1", "C1"]


def test_a_repair_leaves_a_locked_clue_alone(page):
    editor = open_text(page, SAMPLE_TEXT.replace("4", "3"))
    editor.expect_verdict("Several solutions")
    editor.click("B2")
    editor.press("l")
    button(page, "Make it unique").click()
    expect(page.get_by_role("dialog")).to_contain_text("exactly one solution")
    expect(page.get_by_role("dialog")).not_to_contain_text("the 3 at B2")
