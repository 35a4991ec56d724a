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
    tap,
)
from support.learning import UNTIL, cells_named, frames_until, ghost_outlines, heading

from nurikabe.deduce.ladder import NAMES

GAME = re.compile(r"/game/\w+$")

# Takes this lesson and those after it, and counts the tasks that each one sets.
TAKE_LESSONS_TO_THE_END = """async () => {
  UNTIL
  const control = (name) => [...document.querySelectorAll(".caption .button")]
    .find((each) => each.textContent === name);
  const tasks = {};
  for (;;) {
    await until(() => control("Next"));
    const name = location.pathname.split("/").pop();
    tasks[name] = 0;
    for (let pages = 0; pages < 100 && !control("Practise"); pages++) {
      if (control("Show me")) tasks[name]++;
      (control("Show me") ?? control("Next")).click();
    }
    if (!control("Next lesson")) return tasks;
    control("Next lesson").click();
  }
}""".replace("UNTIL", UNTIL)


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
    expect(phone).to_have_url(GAME)
    expect(phone.get_by_role("heading", level=1)).to_have_text("Practice No pools")

    phone.go_back()
    tap(link(phone, "All lessons"))
    expect(phone.locator("h3", has_text=", finished")).to_have_text("No pools, finished")
    expect(phone.get_by_text("1 of 10 finished")).to_be_visible()
    tap(button(phone, "Practise: Deep trial"))
    expect(phone.get_by_role("heading", level=1)).to_have_text("Practice Deep trial")


def test_in_the_lessons_on_trials_the_learner_makes_the_steps(page):
    page.goto("/learn/short-trial")
    board = BoardDriver(page)
    for _ in frames_until(button(page, "Show me")):
        board.press("Enter")
    expect(caption(page)).to_contain_text("If B3 is sea: What follows")
    for cell in ("A2", "C3"):
        board.click(cell, button="right")
        expect(caption(page)).to_contain_text("Right.")
        button(page, "Next").click()
    expect(heading(page, "A rule breaks")).to_be_visible()
    button(page, "Next").click()
    board.click("B3", button="right")
    expect(caption(page)).to_contain_text("Right. So B3 is land.")

    tasks = page.evaluate(TAKE_LESSONS_TO_THE_END)
    assert tuple(tasks) == NAMES[NAMES.index("short-trial") :]
    assert min(tasks.values()) >= 4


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
    expect(page.get_by_text("You needed a hint for Between two clues.")).to_be_visible()

    link(page, "Replay").click()
    expect(caption(page)).to_contain_text("The board as you found it.")
    assert board.marks() == rows()
    button(page, "Next").click()
    board.press("ArrowRight")
    expect(caption(page)).to_contain_text("Shaded E4.")
    assert cells_named(board, "mistake") == ["E4"]
    board.press("ArrowRight")
    expect(caption(page)).to_contain_text("Undo: cleared E4.")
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
    board = import_game(page, "..7../3..../...../...../3....")
    board.shade(server.solution(board.game_id))
    link(page, "Walk-through").click()
    button(page, "Next").click()
    assert ghost_outlines(page)
    for _ in frames_until(heading(page, "A rule breaks")):
        assert board.marks() == rows()
        board.press("ArrowRight")
    board.press("ArrowRight")
    assert board.marks() != rows()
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
