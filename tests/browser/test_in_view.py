"""The cells that a hint, a lesson or a walk-through speaks of are in view on small screens."""

import pytest
from playwright.sync_api import expect
from support.browser import BoardDriver, button, start_game, stored
from support.learning import heading

from nurikabe import explain, generate

ONWARD = ("Which technique?", "Which mark?", "Why?", "What follows?", "Next")
SCREENS = [(375, 553), (844, 340), (320, 568)]

# Presses the first of `labels` that there is, until there is none, and lists what each frame hides.
HIDDEN_IN_EACH_FRAME = r"""async ([card, labels, most]) => {

  const shows = (element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const inset = Math.min(right - left, bottom - top) * 0.3;
    return [left + inset, right - inset].every((x) => [top + inset, bottom - inset]
      .every((y) => element.contains(document.elementFromPoint(x, y))));
  };
  const [hidden, seen] = [[], new Set()];
  for (let frame = 0; frame < most; frame++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const words = document.querySelector(card).innerText;
    const named = words.match(/\b[A-Z]\d+\b/g) ?? [];
    const lit = /look here|evidence|conclusion|in conflict|mistake/;
    for (const cell of document.querySelectorAll("[role=gridcell]")) {
      const [name] = cell.ariaLabel.split(",");
      if (!named.includes(name) && !lit.test(cell.ariaLabel)) continue;
      seen.add(name);
      if (!shows(cell)) hidden.push([name, words]);
    }
    const labelled = document.querySelector(".board-rows").offsetWidth > 0;
    if (named.length && !labelled) hidden.push(["labels", words]);
    const buttons = [...document.querySelectorAll(`${card} .button:not([hidden])`)];
    for (const each of buttons) if (!shows(each)) hidden.push([each.textContent, words]);
    const usable = buttons.filter((each) => each.ariaDisabled !== "true");
    const [onward] = labels.flatMap((label) => usable.filter((b) => b.textContent === label));
    if (!onward) break;
    onward.click();
  }
  return { hidden, seen: seen.size };
}"""


@pytest.fixture(scope="module")
def largest():
    return explain(generate((20, 18), "medium", seed=1).puzzle)


@pytest.fixture(params=SCREENS, ids=str)
def small(request, new_device):
    width, height = request.param
    return new_device(viewport={"width": width, "height": height}, has_touch=True, is_mobile=True)


def assert_all_in_view(page, card, labels=ONWARD):
    expect(page.locator(card).get_by_role("heading")).to_be_visible()
    found = page.evaluate(HIDDEN_IN_EACH_FRAME, [card, labels, 16])
    assert found["seen"]
    assert found["hidden"] == []


def play(board, *strokes):
    """As if on another device, which is quicker than marking a large board."""
    strokes = [{"kind": "paint", "ms": 0, **cells} for cells in strokes]
    body = {"seq": stored(board)["seq"], "strokes": strokes, "elapsed_ms": 0}
    assert board.page.request.post(f"/api/games/{board.game_id}/strokes", data=body).ok
    board.page.reload()
    return BoardDriver(board.page)


@pytest.mark.needs_a_server("another device")
def test_in_hints_mistakes_and_the_walk_through_of_a_large_board(small, largest):
    puzzle, steps = largest.puzzle, largest.steps
    board = start_game(small, kind="imported", text=str(puzzle))
    widest = max(range(len(steps)), key=lambda at: len(steps[at].evidence))
    for count in sorted({widest, len(steps) - 3}):
        sea = [puzzle.index(cell) for step in steps[:count] for cell in step.sea]
        dot = [puzzle.index(cell) for step in steps[:count] for cell in step.land]
        board = play(board, {"sea": sea, "dot": dot})
        board.press("h")
        assert_all_in_view(small, ".panel")

    land = puzzle.index(max(largest.marks.land - puzzle.clues.keys()))
    sea = sorted(map(puzzle.index, largest.marks.sea))
    board = play(board, {"empty": sea[:2]}, {"sea": [land]}, {"sea": sea[:1]})
    board.press("h")
    assert_all_in_view(small, ".panel")
    board.press("Escape", "b")
    assert_all_in_view(small, ".panel")
    button(small, "Remove only what is wrong").click()
    assert_all_in_view(small, ".panel")
    button(small, "Play on").click()

    board.press("h")  # which waits until the server has every stroke
    expect(heading(small, "Where to look")).to_be_visible()
    play(board, {"sea": sea})
    small.get_by_role("link", name="Walk-through").click()
    assert_all_in_view(small, ".caption")
    small.get_by_role("slider").fill(str(widest))
    assert_all_in_view(small, ".caption")


def test_in_the_tutorial_and_the_lessons(small):
    for name in ("tutorial", "sea-bridge", "both-ways"):
        small.goto(f"/learn/{name}")
        assert_all_in_view(small, ".caption", ["Next", "Show me"])


def test_the_player_may_zoom_during_a_hint_and_the_board_is_as_before_after_it(small, largest):
    board = start_game(small, kind="imported", text=str(largest.puzzle))
    usual = board.box()["width"]
    board.press("h")
    expect(heading(small, "Where to look")).to_be_visible()
    board.press("h", "h", "Escape")
    assert board.box()["width"] == usual

    board.press("h")
    expect(heading(small, "Where to look")).to_be_visible()
    fitted = board.box()["width"]
    board.press("+", "+", "+", "+")
    assert board.box()["width"] > 2 * fitted
