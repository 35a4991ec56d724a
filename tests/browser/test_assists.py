"""The four assists."""

import random

import pytest
from playwright.sync_api import expect
from support.browser import (
    SAMPLE,
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    import_game,
    rows,
    start_game,
    stored,
    wait_until_stored,
)

from nurikabe import generate
from nurikabe.model import SEA

SHORE = "Shade around a finished island"
REACH = "Show how far a tapped clue can reach"
TINTS = "Tint separate pieces of sea"
COUNT = "Count the cells while dragging"
WORKED_OUT = """async (cases) => {
    const { readGrid } = await import("/static/board/grid.js");
    const { reachOf, shoreOf } = await import("/static/assists/islands.js");
    return cases.map(([grid, clue]) => {
        const { puzzle, marks } = readGrid(grid);
        const { own, further } = reachOf(puzzle, marks, clue);
        return [[...own, ...further], shoreOf(puzzle, marks, [], clue).map(([cell]) => cell)];
    });
}"""


def switch_on(page, *labels):
    button(page, "More").press("Enter")
    button(page, "Assists").press("Enter")
    for label in labels:
        page.get_by_label(label).press("Space")
        if label == SHORE:
            button(page, "Turn it on").press("Enter")
        expect(page.get_by_label(label)).to_be_checked()
    page.keyboard.press("Escape")


def cells_named(board, words):
    names = board.grid.locator(f"[aria-label*='{words}']")
    return names.evaluate_all("cells => cells.map(cell => cell.ariaLabel.split(',')[0])")


def test_all_are_off_at_first_and_the_one_that_moves_asks(phone):
    board = import_game(phone, SAMPLE)
    board.drag("E1", "D1")
    board.click("B2", "A5", "C5")
    assert (board.marks(), board.layers()) == ("...+./...../...../...../#.#..", set())

    phone.goto("/settings")
    for label in (SHORE, REACH, TINTS, COUNT):
        expect(phone.get_by_label(label)).not_to_be_checked()
    assert_large_targets(phone)
    phone.get_by_label(SHORE).press("Space")
    expect(phone.get_by_role("dialog")).to_contain_text("off the time board")
    assert_accessible(phone)
    button(phone, "Cancel").press("Enter")
    expect(phone.get_by_label(SHORE)).not_to_be_checked()


def test_the_shading_undoes_with_its_stroke_also_after_a_reload(page):
    board = import_game(page, SAMPLE)
    switch_on(page, SHORE)
    board.drag("B2", "B1", "A1")
    assert board.marks() == rows("++...")
    board.click("A2", button="right")
    assert board.marks() == rows("++#..", "+.#..", "##...")
    wait_until_stored(board)
    page.reload()
    board = BoardDriver(page)
    board.press("u")
    assert board.marks() == rows("++...")
    board.press("r")
    assert board.marks() == rows("++#..", "+.#..", "##...")


def test_a_finger_that_passes_through_the_dot_leaves_no_sea_behind(phone):
    board = import_game(phone, SAMPLE)
    switch_on(phone, SHORE)
    board.tap("D1", "D1")
    assert board.marks() == rows("..#+.", "...##")
    board.tap("D1")
    assert board.marks() == rows()


@pytest.mark.needs_a_server("the time board")
def test_a_ranked_game_warns_and_leaves_the_board_at_the_first_move(page, server, outage):
    board = start_game(page, kind="preset", preset="hard")
    switch_on(page, SHORE, REACH, TINTS, COUNT)
    warning = page.get_by_text("takes this game off the time board")
    expect(warning).to_be_visible()
    assert_accessible(page)
    sea = server.solution(board.game_id)
    board.click(min(sea))
    wait_until_stored(board)
    assert stored(board)["ranked"]

    clues = " ".join(stored(board)["grid"]).split()
    page.context.set_offline(True)
    for cell in sorted(set(range(100)) - sea, key=lambda cell: clues[cell] == "."):
        board.click(cell, button="right")
    marks = board.marks().replace("/", "")
    board.shade({cell for cell in sea if marks[cell] != "#"})
    expect(page.get_by_role("heading", name="Solved")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("An assist made moves")).to_be_visible()
    game = stored(board)
    assert (game["assisted"], game["result"]["ranked_ms"]) == (True, None)


def test_a_clues_reach_follows_the_marks_until_it_is_pressed_again(page):
    board = import_game(page, SAMPLE)
    switch_on(page, REACH)
    board.click("B2")
    assert cells_named(board, "within reach of B2") == ["A1", "B1", "C1", "A2", "A3", "A4"]
    board.click("A3")
    assert cells_named(board, "within reach of B2") == ["A1", "B1", "C1", "A2"]
    assert board.layers() == {"reach"}
    board.click("B2")
    assert board.layers() == set()
    wait_until_stored(board)
    assert not stored(board)["assisted"]


def test_pieces_of_sea_keep_their_tints_until_they_join(page):
    board = import_game(page, SAMPLE)
    switch_on(page, TINTS)
    board.drag("A5", "B5")
    assert board.layers() == set()
    board.click("D5")
    second = page.locator("[data-layer=tint-1]").get_attribute("d")
    board.click("C1")
    assert board.layers() == {"tint-1", "tint-2"}
    assert page.locator("[data-layer=tint-1]").get_attribute("d") == second
    assert cells_named(board, "piece 2 of 3") == ["A5", "B5"]
    board.click("C5", "C1")
    assert board.layers() == set()


def test_a_drag_is_counted_while_it_lasts(page):
    board = import_game(page, SAMPLE)
    switch_on(page, COUNT)
    count = page.locator("[data-tone=drag]")
    for first, last in (("A5", "D5"), ("A1", "D1")):
        start, end = board.centres(first, last)
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end)
        expect(count).to_have_text("4")
        expect(count).to_be_in_viewport(ratio=1)
        page.mouse.up()
        expect(count).to_have_count(0)


def test_from_right_marks_no_assist_ever_misleads(page):
    rng, cases, truths = random.Random(3), [], []
    for seed in range(12):
        made = generate(7, "easy", seed)
        tokens, states = str(made.puzzle).split(), made.solution.states
        for clue in (cell for cell, token in enumerate(tokens) if token != "."):
            share = rng.random()
            signs = [
                ("#" if state == SEA else "+") if token == "." and rng.random() < share else token
                for token, state in zip(tokens, states, strict=True)
            ]
            cases.append([[" ".join(signs[row : row + 7]) for row in range(0, 49, 7)], clue])
            truths.append((states, int(tokens[clue])))
    page.goto("/how-to-play")
    found = page.evaluate(WORKED_OUT, cases)
    assert sum(bool(shore) for _, shore in found) > 5
    for (grid, clue), (states, size), (reach, shore) in zip(cases, truths, found, strict=True):
        island = [clue]
        for cell in island:
            beside = (
                other
                for other in reach
                if abs(other // 7 - cell // 7) + abs(other % 7 - cell % 7) == 1
            )
            island += [other for other in beside if states[other] != SEA and other not in island]
        assert len(island) == size, grid
        assert all(states[cell] == SEA for cell in shore), grid
