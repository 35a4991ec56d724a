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
    shown = [each for each in steps() if each[2].shapes and each[2].technique != "fork"]
    assert len({step.technique for _, _, step in shown}) == 6
    for puzzle, marks, step in shown:
        count = len(step.shapes)
        assert count == len(set(step.shapes))
        if "would finish" in step.text:
            assert count == len(step.sea)
        else:
            assert ("one way" if count == 1 else f"{count} ways") in step.text
        for shape in step.shapes:
            islands = groups(shape)
            assert len(islands) == 1 + (step.technique == "island-pairs")
            for island in islands:
                assert [puzzle.clues[cell] for cell in puzzle.clues.keys() & island] == [
                    len(island)
                ]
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


def test_each_shape_has_its_own_wall():
    walled = [(puzzle, marks, step) for puzzle, marks, step in steps() if step.walls]
    assert {step.technique for _, _, step in walled} == {"fork", "walling-shapes", "last-gap"}
    for puzzle, marks, step in walled:
        cells = {divmod(index, puzzle.cols) for index in range(len(puzzle.values))}
        assert step.wall == next(filter(None, step.walls))
        for shape, wall in zip(step.shapes, step.walls, strict=True):
            assert {*puzzle.clues, *marks.land, *shape, *step.sea}.issuperset(wall)
            assert not wall or len(groups(cells.difference(wall))) > 1


def test_grading_lists_no_shapes():
    puzzle = next(puzzle for puzzle, _, step in steps() if step.shapes)
    assert not any(finding.ways for finding in derive(puzzle, None, to_tell=False).findings)
