"""A step's shapes, its wall and its cases, wherever steps are told."""

import pytest
from playwright.sync_api import expect
from support.browser import (
    BoardDriver,
    assert_accessible,
    assert_large_targets,
    button,
    double_tap,
    import_game,
    tap,
)
from support.deduction import example_puzzles
from support.learning import cells_named, frames_until, heading

from nurikabe import cell_name, explain
from nurikabe.deduce import TECHNIQUES, walkthrough
from nurikabe.deduce.ladder import DEFINITIONS

SMALLEST = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}


def names(cells):
    return [cell_name(cell) for cell in sorted(cells)]


def exercise_where(wanted):
    """The board and the step of the first exercise of a direct technique that suits."""
    for name, technique in TECHNIQUES.items():
        for grid, exercise in zip(DEFINITIONS[name].exercises, technique.exercises, strict=True):
            if not exercise.step.branches and wanted(exercise.step):
                return grid, exercise.step
    raise AssertionError("no exercise suits")


def open_why(page, grid):
    board = import_game(page, grid)
    board.press("h")
    expect(heading(page, "Where to look")).to_be_visible()
    board.press("h", "h")
    return board


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_hints_shapes_are_paged_by_touch_and_by_key_each_with_its_wall(new_device, scheme):
    page = new_device(**SMALLEST, color_scheme=scheme)
    grid, step = exercise_where(lambda step: len(set(step.walls)) > 1)
    board, count = open_why(page, grid), len(step.shapes)

    def assert_shown(at):
        at %= count
        expect(page.get_by_role("group", name="Shapes")).to_contain_text(f"{at + 1} of {count}")
        assert cells_named(board, "in this shape") == names(step.shapes[at])
        assert cells_named(board, "in the wall") == names(step.walls[at])
        assert ("wall" in board.layers()) == bool(step.walls[at])

    assert_shown(0)
    assert_accessible(page)
    assert_large_targets(page)
    tap(button(page, "Next shape"))
    assert_shown(1)
    double_tap(button(page, "Previous shape"))
    assert_shown(-1)
    for key, at in ("ArrowRight", 0), ("s", 1), ("Shift+S", 0):
        page.keyboard.press(key)
        assert_shown(at)
    expect(button(page, "Make the move")).to_be_in_viewport(ratio=1)
    tap(button(page, "Make the move"))
    page.keyboard.press("s")
    assert not {"shape", "wall"} & board.layers()


def test_a_wall_runs_from_edge_to_edge_in_a_hint_and_in_a_lesson(page):
    grid, step = exercise_where(
        lambda step: step.technique == "sea-bridge" and "edge to edge" in step.text
    )
    board = open_why(page, grid)
    assert cells_named(board, "in the wall") == names(step.wall)
    sides = page.locator("[data-layer=wall]").evaluate(
        """(wall) => [0, wall.getTotalLength()].map((along) => {
          const { x, y } = wall.getPointAtLength(along), box = wall.ownerSVGElement.viewBox.baseVal;
          return Math.min(x, y, box.width - x, box.height - y);
        })"""
    )
    assert sides == pytest.approx([0, 0], abs=0.01)
    page.goto("/learn/sea-bridge")
    button(page, "Next").click()
    example = TECHNIQUES["sea-bridge"].example.step
    assert cells_named(BoardDriver(page), "in the wall") == names(example.wall)


def open_page_at(page, tmp_path, wanted):
    """The page of `explain --html`, at the first step of any example that suits."""
    for explanation in map(explain, example_puzzles()):
        for at, step in enumerate(explanation.steps):
            if wanted(step):
                (tmp_path / "steps.html").write_text(walkthrough(explanation), encoding="utf-8")
                page.goto((tmp_path / "steps.html").as_uri())
                page.get_by_role("list", name="The steps").get_by_role("button").nth(at).click()
                return BoardDriver(page), step
    raise AssertionError("no step suits")


def test_in_a_walk_through_the_arrows_turn_the_shapes_only_from_their_controls(page, tmp_path):
    board, step = open_page_at(page, tmp_path, lambda step: len(step.shapes) > 2)
    button(page, "Next shape").click()
    page.keyboard.press("ArrowRight")
    assert cells_named(board, "in this shape") == names(step.shapes[2])
    assert_accessible(page)
    button(page, "Next").focus()
    page.keyboard.press("Home")
    assert "shape" not in board.layers()


def test_each_case_of_a_split_is_counted_and_starts_from_the_same_board(page, tmp_path):
    board, step = open_page_at(page, tmp_path, lambda step: len(step.branches) > 1)
    caption, before = page.locator(".caption"), board.marks()
    for number, branch in enumerate(step.branches, 1):
        for _ in frames_until(caption.get_by_text(branch.text, exact=True)):
            button(page, "Next").click()
        expect(caption).to_contain_text(f"Case {number} of {len(step.branches)}")
        assert (cells_named(board, "look here"), board.marks()) == (names([branch.cell]), before)
