"""The tutorial, the lessons, practice, and looking back on a game."""

import re

from playwright.sync_api import expect
from support.browser import (
    SAMPLE,
    SAMPLE_SEA,
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    import_game,
    rows,
    start_game,
    tap,
)
from support.learning import cells_named, frames_until, ghost_outlines, heading
from support.waiting import eventually

from nurikabe import cell_name, explain
from nurikabe.deduce import TECHNIQUES
from nurikabe.deduce.ladder import NAMES

EASY_LESSONS = sum(technique.grade == "easy" for technique in TECHNIQUES.values())
GAME = re.compile(r"/game/\w+$")

# Pages through this lesson, and counts the tasks that it sets.
SEE_EVERY_ANSWER = """() => {
  const control = (name) => [...document.querySelectorAll(".caption .button:not([hidden])")]
    .find((each) => each.textContent === name);
  let tasks = 0;
  for (let pages = 0; pages < 100 && control("Next"); pages++) {
    if (control("Show me")) tasks++;
    (control("Show me") ?? control("Next")).click();
  }
  return tasks;
}"""
TUTORIAL_SEA = ".###./.#..#/.####/.#..#/.####"


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def caption(page):
    return page.locator(".caption")


def test_a_newcomer_is_offered_the_tutorial_and_can_skip_it_or_finish_it(page):
    page.goto("/")
    expect(button(page, "Start playing")).to_be_visible()
    assert page.get_by_role("dialog").count() == 0
    link(page, "Two-minute tutorial").click()
    board = BoardDriver(page)
    board.click("A3")
    expect(caption(page)).to_contain_text("Not A3 just yet.")
    assert board.marks() == rows()
    assert_accessible(page)

    board.click("D1", "E2", "C3")
    board.drag("D3", "E3", "E5")
    board.click("D2")
    expect(caption(page)).to_contain_text("That cell is land. Right-click it")
    board.click("D2", button="right")
    board.press("ArrowUp", "ArrowLeft", "Space", "ArrowLeft", "ArrowDown", "Space")
    expect(heading(page, "One sea")).to_be_visible()
    button(page, "Show me").click()
    assert board.marks() == ".###./.#.+#/..###/....#/....#"
    button(page, "Next").click()
    board.click("D4")
    expect(caption(page)).to_contain_text("The sea has a 2×2 pool at D3.")
    board.click("D4")
    board.drag("B3", "B5", "D5")
    expect(heading(page, "Solved")).to_be_visible()

    link(page, "Menu").click()
    expect(button(page, "Start playing")).to_be_visible()
    assert link(page, "Two-minute tutorial").count() == 0
    link(page, "Learn").click()
    link(page, "Take the tutorial again").click()
    button(page, "Skip and play").click()
    expect(page).to_have_url(GAME)


def test_a_lesson_by_touch_and_keys_leads_to_practice(phone):
    phone.goto("/learn")
    expect(link(phone, "Lesson: No pools")).to_be_visible()
    assert_accessible(phone)
    tap(link(phone, "Lesson: No pools"))
    tap(button(phone, "Next"))
    expect(caption(phone)).to_contain_text("No such pool is allowed")
    tap(button(phone, "Next"))

    board = BoardDriver(phone)
    assert board.layers() == set()
    board.tap("A1")
    expect(caption(phone)).to_contain_text("Not A1.")
    assert "D2" in cells_named(board, "look here")
    for part in (board.grid, caption(phone)):
        expect(part).to_be_in_viewport(ratio=1)
    assert_large_targets(phone)
    board.tap("D2")
    expect(caption(phone)).to_contain_text("Tap it again for a dot.")
    board.tap("D2")
    expect(caption(phone)).to_contain_text("Right. With E2, D3 and E3, sea at D2")

    tap(button(phone, "Next"))
    board.press("ArrowDown", "x")
    expect(caption(phone)).to_contain_text("Right. With E3, D4 and E4, sea at D3")
    board.press("Enter", "Tab", "Tab", "Tab", "Enter")
    expect(caption(phone)).to_contain_text("sea at E6 would fill")
    expect(caption(phone)).not_to_contain_text("Right.")
    board.press("Enter", "Enter")
    BoardDriver(phone).tap("E6", "E6")
    board.press("Enter", "Enter")
    expect(phone).to_have_url(GAME)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Practice No pools")

    phone.go_back()
    tap(link(phone, "All lessons"))
    expect(phone.locator("h3", has_text=", finished")).to_have_text("No pools, finished")
    expect(phone.get_by_text(f"1 of {EASY_LESSONS} finished")).to_be_visible()
    tap(button(phone, "Practise: Deep trial"))
    expect(phone.get_by_role("heading", level=1)).to_have_text("Practice Deep trial")


def test_in_the_lessons_on_trials_the_learner_makes_the_steps(page):
    page.goto("/learn/short-trial")
    board = BoardDriver(page)
    for _ in frames_until(button(page, "Show me")):
        board.press("Enter")
    trial = TECHNIQUES["short-trial"].exercises[0].step
    [branch] = trial.branches
    premise = f"If {cell_name(branch.cell)} is {branch.assume}:"
    expect(caption(page)).to_contain_text(f"{premise} What follows")

    def make(step):
        cell = cell_name((step.sea + step.land)[0])
        BoardDriver(page).click(cell, button="left" if step.sea else "right")
        expect(caption(page)).to_contain_text("Right.")

    for step in branch.steps[:3]:
        make(step)
        button(page, "Next").click()
    for _ in frames_until(heading(page, "Your turn")):
        button(page, "Next").click()
    make(trial)
    expect(caption(page)).to_contain_text(f"Right. {trial.verdict}")

    for name in NAMES[NAMES.index("short-trial") :]:
        page.goto(f"/learn/{name}")
        expect(button(page, "Next")).to_be_visible()
        assert page.evaluate(SEE_EVERY_ANSWER) >= 2


def double_tap(target):
    box = target.bounding_box()
    for _ in range(2):
        clicks = target.page.evaluate("witnessed.clicks")
        target.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        eventually(lambda clicks=clicks: target.page.evaluate("witnessed.clicks") > clicks)


def test_the_tutorials_last_show_me_shows_one_step_and_leaves_it_to_be_made(page):
    page.goto("/learn/tutorial")
    board = BoardDriver(page)
    board.click("D1", "E2", "C3", "D3", "E3", "E4", "E5")
    board.click("D2", button="right")
    board.click("C1", "B2", "B1", "A5")
    button(page, "Show me").click()
    assert cells_named(board, "mistake") == ["A5"]
    board.click("A5")
    for step in (["B4", "C5", "D5"], ["B3"], ["B5"]):
        before = board.marks()
        button(page, "Show me").dblclick()
        assert (cells_named(board, "conclusion"), board.marks()) == (step, before)
        board.click(*step)
    expect(heading(page, "Solved")).to_be_visible()
    assert board.marks().replace("+", ".") == TUTORIAL_SEA


def test_a_double_tap_gives_no_answer_away(phone):
    phone.goto("/learn/no-pool")
    tap(button(phone, "Next"))
    double_tap(button(phone, "Next"))
    assert heading(phone, "Your turn").is_visible()

    phone.goto("/learn/tutorial")
    double_tap(button(phone, "Show me"))
    assert "1 of 7" in caption(phone).inner_text()


def test_a_lesson_is_finished_only_when_the_learner_has_made_every_mark(page):
    page.goto("/learn/no-pool")
    board = BoardDriver(page)
    board.press("Enter", "Enter")
    button(page, "Show me").click()
    button(page, "Next").click()
    BoardDriver(page).click("D3", button="right")
    button(page, "Next").click()
    button(page, "Show me").click()
    button(page, "Next").click()
    assert "You were shown 2 of the answers." in caption(page).inner_text()
    link(page, "All lessons").click()
    expect(page.get_by_text("0 of 10 finished")).to_be_visible()

    link(page, "Lesson: No pools").click()
    button(page, "Try again").click()
    for cell in ("D2", "E6"):
        BoardDriver(page).click(cell, button="right")
        button(page, "Next").click()
    expect(heading(page, "Lesson finished")).to_be_visible()
    link(page, "Next lesson").click()
    link(page, "All lessons").click()
    expect(page.get_by_text(f"1 of {EASY_LESSONS} finished")).to_be_visible()
    link(page, "Lesson: No pools").click()
    expect(heading(page, "The idea")).to_be_visible()


def test_a_reload_keeps_the_place_in_a_lesson_and_in_the_tutorial(page):
    page.goto("/learn/no-pool")
    board = BoardDriver(page)
    board.press("Enter", "Enter")
    for exercise, cell in enumerate(("D2", "D3", "E6"), 1):
        page.reload()
        expect(caption(page)).to_contain_text(f"Exercise {exercise} of 3")
        BoardDriver(page).click(cell, button="right")
        link(page, "All lessons").click()
        link(page, "Lesson: No pools").click()
        button(page, "Next").click()
    page.reload()
    expect(heading(page, "Lesson finished")).to_be_visible()

    page.goto("/learn/tutorial")
    BoardDriver(page).click("D1", "E2", "C3", "E3")
    page.reload()
    assert BoardDriver(page).marks() == rows("...#.", "....#", "..#.#")


def test_finished_practice_is_counted_on_the_learn_page(page, server):
    page.set_viewport_size({"width": 320, "height": 568})
    start_game(page, kind="practice", technique="corner")
    board = start_game(page, kind="practice", technique="no-pool")
    board.shade(server.solution(board.game_id))
    expect(heading(page, "Solved")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    link(page, "Lessons").click()
    counted = page.locator(".technique", has_text="1 practice puzzle solved")
    expect(counted.get_by_role("heading")).to_have_text("No pools")


def test_a_replay_shows_two_taps_as_one_move_and_keeps_its_place(phone):
    board = import_game(phone, SAMPLE)
    board.tap("E4", "E4")
    board.press("u", "u", "r", "r")
    board.tap("B1", "C2", "B1", "B1", *sorted(SAMPLE_SEA - {board.index("C2")}))
    tap(link(phone, "Replay"))
    moves = [
        ("Dotted E4.", []),
        ("Undo. Cleared E4.", []),
        ("Redo. Dotted E4.", []),
        ("Shaded B1.", ["B1"]),
        ("Shaded C2.", ["B1"]),
        ("Cleared B1.", []),
    ]
    for count, (words, crossed_out) in enumerate(moves, 1):
        tap(button(phone, "Next"))
        expect(caption(phone)).to_contain_text(f"Move {count} of")
        assert words in caption(phone).inner_text()
        assert cells_named(board, "mistake") == crossed_out
    phone.reload()
    expect(caption(phone)).to_contain_text("Move 6 of")


def test_after_a_game_its_replay_its_walk_through_and_practice(page):
    board = import_game(page, SAMPLE)
    address = page.url
    page.evaluate("url => history.pushState(null, '', url)", f"{address}/walkthrough")
    page.go_back()
    page.go_forward()
    expect(page).to_have_url(address)  # it waits for the end of the game

    board = BoardDriver(page)
    board.press("h")
    expect(heading(page, "Where to look")).to_be_visible()
    board.press("h", "h", "h")
    hinted = {cell for cell, sign in enumerate(board.marks().replace("/", "")) if sign == "#"}
    board.click("E4")
    board.press("u")
    board.shade(SAMPLE_SEA - hinted)
    expect(page.get_by_text("You needed a hint for “Between two clues”.")).to_be_visible()

    link(page, "Replay").click()
    expect(caption(page)).to_contain_text("The board as you found it.")
    assert board.marks() == rows()
    button(page, "Next").click()
    board.press("ArrowRight")
    expect(caption(page)).to_contain_text("Shaded E4.")
    assert cells_named(board, "mistake") == ["E4"]
    board.press("ArrowRight")
    expect(caption(page)).to_contain_text("Undo. Cleared E4.")
    assert_accessible(page)
    button(page, "Play").click()
    expect(caption(page)).to_contain_text("Solved!")
    expect(button(page, "Play")).to_be_visible()
    solution = board.marks()

    link(page, "Walk-through").click()
    expect(heading(page, "From the start")).to_be_visible()
    button(page, "Next").click()
    assert board.marks() == rows(".....", "....#", "...#.")
    assert cells_named(board, "evidence") == ["E1", "C3", "E3"]
    assert_accessible(page)
    board.press("ArrowLeft")
    assert board.marks() == rows()
    page.get_by_role("slider").press("End")
    expect(caption(page)).to_contain_text("Solved in")
    assert board.marks().replace("+", ".") == solution

    link(page, "Back to the result").click()
    button(page, "Practise it").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Practice Between two clues")


def test_a_walk_through_plays_trials_out_and_says_where_logic_ends(page, server, expected_errors):
    explanation = explain(TECHNIQUES["short-trial"].example.puzzle)
    trial = next(at for at, step in enumerate(explanation.steps, 1) if step.branches)
    board = import_game(page, str(explanation.puzzle))
    board.shade(server.solution(board.game_id))
    link(page, "Walk-through").click()
    page.get_by_role("slider").fill(str(trial))
    button(page, "Next").focus()
    before = board.marks()
    assert ghost_outlines(page)
    for _ in frames_until(heading(page, "A rule breaks")):
        assert board.marks() == before
        board.press("ArrowRight")
    page.reload()
    expect(heading(page, "A rule breaks")).to_be_visible()
    for _ in frames_until(caption(page).get_by_text(explanation.steps[trial - 1].verdict)):
        board.press("ArrowRight")
    assert board.marks() != before
    assert not ghost_outlines(page)

    board = import_game(page, "2../.../..2")
    board.shade([1, 2, 4, 6, 7])
    link(page, "Walk-through").click()
    page.get_by_role("slider").press("End")
    expect(caption(page)).to_contain_text("The puzzle has several solutions")

    expected_errors.append("ERR_INTERNET_DISCONNECTED")
    page.context.set_offline(True)
    link(page, "Replay").click()
    button(page, "Next").click()
    assert board.marks() == ".##/.../..."
