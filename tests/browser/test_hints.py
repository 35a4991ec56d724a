"""Hints, "Am I right so far?" and "Back to my first mistake"."""

import pytest
from playwright.sync_api import expect
from support.boards import drawn
from support.browser import (
    SAMPLE,
    SAMPLE_SEA,
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    held_requests,
    import_game,
    rows,
    start_game,
    stored,
    tap,
)
from support.learning import UNTIL, cells_named, frames_until, ghost_outlines, heading

from bench.hints import screens_of_hint
from nurikabe import cell_name, generate, hint
from nurikabe.deduce.ladder import DEFINITIONS
from nurikabe.generator import PRESETS

BEFORE_A_TRIAL = DEFINITIONS["short-trial"].exercises[0]
PROVED_OFTEN = "https://puzz.link/p?nurikabe/10/10/m6t9n7k3k3h6g2zp4l4m1j2"
BEYOND_QUICK_LOGIC = "https://puzz.link/p?nurikabe/10/10/5ibj4zp7i9j6zz3i8ja"

# One call for a whole game, as a round trip for each of its hundreds of presses would be slow.
FOLLOW_HINTS = """async () => {
  UNTIL
  const press = (name) => [...document.querySelectorAll("button")]
    .find((button) => (button.dataset.label ?? button.textContent) === name)?.click();
  const shows = (selector) => document.querySelector(selector) !== null;
  let hints = 0;
  for (; !shows(".finish") && hints < 200; hints++) {
    if (!shows(".panel")) press("Hint");
    await until(() => shows(".panel"));
    for (const name of ["Which technique?", "Why?", "What follows?", "Skip", "Next"]) press(name);
    press("Make the move");
  }
  return hints;
}""".replace("UNTIL", UNTIL)


def panel(page):
    return page.locator(".panel")


def test_a_hint_comes_in_stages_and_its_move_is_one_undo(page):
    board = import_game(page, "4..../....3/...2./...../1..3.")
    button(page, "Hint").click()
    expect(panel(page)).to_contain_text("Look at the 1 at A5.")
    assert (board.layers(), ghost_outlines(page)) == ({"look"}, "")
    button(page, "Which technique?").click()
    expect(heading(page, "Island of one")).to_be_visible()
    assert (board.layers(), ghost_outlines(page)) == ({"look"}, "")
    button(page, "Why?").click()
    assert cells_named(board, "evidence") == ["A5"]
    assert cells_named(board, "conclusion") == ["A4", "B5"]
    assert board.marks() == rows()
    assert ghost_outlines(page)
    assert_accessible(page)
    button(page, "Make the move").click()
    assert board.marks() == rows(".....", ".....", ".....", "#....", ".#...")
    assert (board.layers(), ghost_outlines(page), panel(page).count()) == (set(), "", 0)
    board.press("u")
    assert board.marks() == rows()

    # By key. The hint stays while its move is made by hand, and goes with any other mark.
    board.press("h")
    expect(heading(page, "Where to look")).to_be_visible()
    board.press("h", "h")
    board.click("A4")
    expect(button(page, "Make the move")).to_be_visible()
    board.click("B5")
    expect(page.get_by_text("That is the step.")).to_be_visible()
    for dismiss in (lambda: board.press("Escape"), lambda: board.click("B1", button="right")):
        board.press("h")
        expect(heading(page, "Where to look")).to_be_visible()
        dismiss()
        assert (panel(page).count(), "look" in board.layers()) == (0, False)

    # An answer about marks that have changed meanwhile is not shown.
    with held_requests(page, "**/hint") as wait_for:
        board.press("h")
        expect(page.get_by_role("progressbar")).to_be_visible()
        wait_for(1)
        board.press("u")
    expect(page.get_by_text("The game moved on meanwhile")).to_be_visible()
    assert panel(page).count() == 0


def test_on_a_phone_a_trial_plays_out_in_ghosts_beside_its_words(phone):
    step = hint(*drawn(BEFORE_A_TRIAL), proved=()).step
    [branch] = step.branches
    board = import_game(phone, BEFORE_A_TRIAL)
    before, cell = board.marks(), cell_name(branch.cell)
    tap(button(phone, "Hint"))
    expect(heading(phone, "Where to look")).to_be_visible()
    onward, outlines = panel(phone).locator(".primary"), set()
    for _ in frames_until(heading(phone, "A rule breaks")):
        tap(onward)
        outlines.add(ghost_outlines(phone))
    assert len(outlines - {""}) == 1 + len(branch.steps)
    words = f"If {cell} is {branch.assume}: {branch.contradiction.text} {step.verdict}"
    expect(panel(phone)).to_contain_text(words)
    assert cells_named(board, "in conflict") == [*map(cell_name, branch.contradiction.cells)]
    assert board.marks() == before
    assert_large_targets(phone)
    tap(button(phone, "Previous"))
    assert "conflict" not in board.layers()
    tap(button(phone, "Next"))
    tap(button(phone, "Make the move"))
    assert board.cell(cell).get_attribute("data-state") == ("dot" if step.land else "sea")

    largest = generate(12, "easy", seed=1).puzzle
    board = start_game(phone, kind="imported", text=str(largest))
    tap(button(phone, "Hint"))
    for stage in ("Which technique?", "Why?", "Make the move"):
        for part in (board.grid, panel(phone), button(phone, stage)):
            expect(part).to_be_in_viewport(ratio=1)
        tap(button(phone, stage))


def test_wrong_marks_are_judged_pointed_out_and_taken_back(page):
    board = import_game(page, SAMPLE)
    board.click("D3")
    button(page, "More").click()
    button(page, "Am I right so far?").click()
    expect(heading(page, "Right so far")).to_be_visible()
    board.press("Escape")
    assert panel(page).count() == 0
    board.press("b")
    expect(heading(page, "Right so far")).to_be_visible()

    board.click("E4", "C2")
    board.press("h")
    expect(panel(page)).to_contain_text("There is a wrong mark in row 4.")
    button(page, "Which mark?").click()
    assert cells_named(board, "mistake") == ["E4"]
    for _ in frames_until(button(page, "Clear the mark")):
        board.press("h")
    board.press("h")
    assert board.marks() == rows(".....", "..#..", "...#.")

    board.press("u", "a")
    expect(panel(page)).to_contain_text("At least one of your marks is wrong.")
    assert cells_named(board, "mistake") == []
    button(page, "Back to my first mistake").click()
    expect(panel(page)).to_contain_text("You shaded E4, but it must be land.")
    button(page, "Go back").click()
    assert board.marks() == rows(".....", ".....", "...#.")
    assert ghost_outlines(page)
    assert cells_named(board, "mistake") == ["E4"]
    assert_accessible(page)
    for _ in frames_until(button(page, "Play on")):
        board.press("Enter")
    assert "E4" in cells_named(board, "conclusion")
    board.press("Enter", "r", "r")
    assert board.marks() == rows(".....", "..#..", "...#.", "....#")
    assert stored(board)["mistakes"] == 0


def test_a_player_who_only_shades_is_told_no_proof_twice_even_after_a_reload(page):
    board = start_game(page, kind="imported", text=PROVED_OFTEN)
    proved, reminded, lengths = set(), 0, set()
    while reminded < 3:
        with page.expect_response("**/hint") as asked:
            board.press("h")
        answer = asked.value.json()
        land, recalled = ({*map(tuple, answer[key])} for key in ("land", "recalled"))
        assert proved.isdisjoint(land)
        assert proved >= recalled
        expect(heading(page, "Where to look")).to_be_visible()
        assert ("proved that" in panel(page).inner_text()) == bool(recalled)
        assert bool(ghost_outlines(page)) == bool(recalled)
        screens = int(page.locator(".panel-place").inner_text().removeprefix("1 of "))
        assert screens <= 6
        board.press(*"h" * (screens - 1))
        expect(button(page, "Make the move")).to_be_visible()
        board.click(*map(cell_name, answer["sea"]))
        if answer["sea"]:
            expect(page.get_by_text("That is the step.")).to_be_visible()
        if land:
            page.reload()
            board = BoardDriver(page)
        proved |= land
        reminded += bool(recalled)
        lengths.add(screens)
    assert "+" not in board.marks()
    assert len(lengths) > 1


@pytest.mark.parametrize("name", ["short-trial", "long-trial", "both-ways", "nested-trial"])
def test_a_trials_screens_are_those_that_the_benchmark_counts_offline_too(page, outage, name):
    grid = DEFINITIONS[name].exercises[0]
    board = import_game(page, grid)
    # The marks came as one stroke, and the hint goes on from its last cell.
    with page.expect_request("**/hint") as asked:
        board.press("h")
    near = asked.value.post_data_json["near"]
    screens = screens_of_hint(hint(*drawn(grid), proved=(), near=near and tuple(near)))
    expect(heading(page, "Where to look")).to_be_visible()
    page.context.set_offline(True)
    for screen in range(1, screens + 1):
        expect(panel(page).get_by_text(f"{screen} of {screens}", exact=True)).to_be_visible()
        board.press("h")
    assert panel(page).count() == 0


def test_on_a_small_phone_the_board_stays_put_while_a_hints_move_is_made_by_hand(new_device):
    page = new_device(viewport={"width": 320, "height": 568}, has_touch=True, is_mobile=True)
    board = import_game(page, "4..../....3/...2./...../1..3.")
    board.press("h")
    expect(heading(page, "Where to look")).to_be_visible()
    board.press("h", "h")
    box = board.grid.bounding_box()
    board.tap("A4")
    assert board.grid.bounding_box() == box
    board.tap("B5")
    expect(page.get_by_text("That is the step.")).to_be_in_viewport()


def test_a_cell_is_revealed_only_when_the_player_asks_for_it(page):
    board = start_game(page, kind="imported", text=BEYOND_QUICK_LOGIC)
    board.press("h")
    expect(panel(page)).to_contain_text("No step was found in time")
    assert ghost_outlines(page) == ""
    button(page, "Reveal a cell").click()
    [cell] = cells_named(board, "conclusion")
    expect(panel(page)).to_contain_text(f"{cell} is sea.")
    button(page, "Make the move").click()
    assert board.cell(cell).get_attribute("data-state") == "sea"


def test_a_hint_keeps_the_labels_on_whatever_is_switched_meanwhile(page):
    board = import_game(page, SAMPLE)
    board.press("h")
    expect(heading(page, "Where to look")).to_be_visible()
    button(page, "More").click()
    page.get_by_role("switch", name="Show the timer").click()
    board.press("Escape")
    assert page.locator(".board-rows").is_visible()
    board.press("Escape")
    expect(page.locator(".board-rows")).to_be_hidden()


def test_going_back_never_stops_between_the_taps_of_a_dot(phone):
    board = import_game(phone, SAMPLE)
    board.tap("D3", "C2", "C2")
    board.press("b")
    expect(panel(phone)).to_contain_text("You dotted C2, but it must be sea.")
    assert board.marks() == rows(".....", ".....", "...#.")
    tap(button(phone, "Why?"))
    expect(heading(phone, "Why it is wrong")).to_be_visible()


def test_the_player_chooses_whether_right_marks_go_with_the_first_mistake(page):
    board = import_game(page, SAMPLE)
    board.click("B1", "D3", "E4", "B1", "C2", "D1", "C1")  # B1 is mended; E4 and D1 stay wrong
    marks = board.marks()
    ways = {
        "Remove only what is wrong": rows("..#..", "..#..", "...#."),
        "Go back": rows(".....", ".....", "...#."),
    }
    for way, outcome in ways.items():
        board.press("b")
        expect(panel(page)).to_contain_text("You shaded E4, but it must be land.")
        assert "also takes off 2 right marks" in panel(page).inner_text()
        assert board.marks() == marks
        button(page, way).click()
        assert board.marks() == outcome
        board.press("u")
        assert board.marks() == marks


def test_removing_the_wrong_marks_may_win_the_game(page):
    board = import_game(page, SAMPLE)
    board.click("E4")
    board.shade(SAMPLE_SEA)
    board.press("b")
    button(page, "Remove only what is wrong").click()
    expect(heading(page, "Solved")).to_be_visible()
    assert (board.layers(), ghost_outlines(page)) == (set(), "")


@pytest.mark.needs_a_server("the time board")
def test_each_says_first_what_it_costs_and_that_it_needs_a_connection(page, expected_errors):
    expected_errors.append("ERR_INTERNET_DISCONNECTED")
    board = start_game(page, kind="preset", preset="hard")
    board.drag("A1", "J1", button="right")
    warning = page.get_by_role("dialog").get_by_text("takes this game off the time board")
    for key in "hab":
        board.press(key)
        expect(warning).to_be_visible()
        button(page, "Cancel").click()
        expect(warning).to_have_count(0)
    assert stored(board)["ranked"]

    page.context.set_offline(True)
    for key, words in {"h": "Hints need", "a": "your marks needs", "b": "mistake needs"}.items():
        board.press(key, "Enter")
        expect(page.get_by_text(f"{words} a connection.")).to_be_visible()
    page.context.set_offline(False)
    assert stored(board)["ranked"]

    board.press("a", "Enter")
    expect(panel(page)).to_be_visible()
    assert not stored(board)["ranked"]
    board.press("Escape", "h")
    expect(heading(page, "Where to look")).to_be_visible()


def test_a_key_pressed_as_a_question_is_cancelled_is_not_lost(page):
    board = start_game(page, kind="preset", preset="easy")
    board.press("h")
    # All before the browser's next task, which is the earliest that it reports a dialog closed.
    asked = button(page, "Cancel").evaluate(
        """async (cancel) => {
          cancel.click();
          for (let turn = 0; turn < 20; turn++) await null;
          const press = new KeyboardEvent("keydown", { key: "h", bubbles: true });
          document.activeElement.dispatchEvent(press);
          return [...document.querySelectorAll("dialog")].map((dialog) => dialog.open);
        }"""
    )
    assert asked == [True]


def test_hints_alone_win_a_generated_game_of_each_preset(page, server):
    page.goto("/menu")
    for preset in PRESETS:
        page.get_by_role("button", name=preset).click()
        board = BoardDriver(page)
        board.press("h", "Enter")
        expect(panel(page)).to_be_visible()
        hints = page.evaluate(FOLLOW_HINTS)
        expect(page.get_by_text("With hints, so it sets no time record.")).to_be_visible()
        game = stored(board)
        assert (game["preset"], len(game["strokes"])) == (preset, hints)
        shaded = [cell for stroke in game["strokes"] for cell in stroke.get("sea", ())]
        assert sorted(shaded) == sorted(server.solution(board.game_id)), game["grid"]
        page.get_by_role("link", name="Go to the menu").click()
