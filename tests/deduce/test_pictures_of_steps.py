"""The shapes and the wall that a step shows are those of its argument."""

from functools import cache
from itertools import pairwise

from support.deduction import after, example_puzzles, puzzles_with_seas
from support.oracle import groups

from nurikabe import Marks, cell_name, explain
from nurikabe.deduce.derivation import derive


def unfolded(puzzle, marks, steps):
    for step in steps:
        yield puzzle, marks, step
        for branch in step.branches:
            supposed = after(marks, Marks(**{branch.assume: [branch.cell]}))
            yield from unfolded(puzzle, supposed, branch.steps)
        marks = after(marks, step)


@cache
def steps():
    """Every step of many explanations, those within trials too, with the marks before it."""
    puzzles = example_puzzles() + [puzzle for puzzle, _ in puzzles_with_seas(250, 7)]
    return [each for puzzle in puzzles for each in unfolded(puzzle, Marks(), explain(puzzle).steps)]


def test_the_shapes_are_the_ways_that_the_text_counts():
    shown = [each for each in steps() if each[2].shapes]
    assert len(shown) > 20
    for puzzle, marks, step in shown:
        count = len(step.shapes)
        assert count == len(set(step.shapes))
        assert f"{count} ways" in step.text or (count == 1 and "one way" in step.text)
        for shape in step.shapes:
            assert [puzzle.clues[cell] for cell in shape if cell in puzzle.clues] == [len(shape)]
            assert len(groups(shape)) == 1
            assert marks.sea.isdisjoint(shape)
        assert step.to_json()["shapes"][0][0] == list(step.shapes[0][0])


def test_a_wall_can_be_walked_and_divides_the_board():
    walled = [
        (puzzle, part)
        for puzzle, _, step in steps()
        for part in (step, *(branch.contradiction for branch in step.branches))
        if part and part.wall
    ]
    assert len(walled) > 50
    for puzzle, part in walled:
        cells = {divmod(index, puzzle.cols) for index in range(len(puzzle.values))}
        assert len(groups(cells.difference(part.wall))) > 1
        for (row, col), (next_row, next_col) in pairwise(part.wall):
            assert max(abs(row - next_row), abs(col - next_col)) == 1, part
        assert all(cell_name(cell) in part.text for cell in part.wall)


def test_grading_lists_no_shapes():
    puzzle = next(puzzle for puzzle, _, step in steps() if step.shapes)
    assert not any(finding.shapes for finding in derive(puzzle, None, to_tell=False).findings)
