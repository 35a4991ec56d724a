import pickle

import pytest

from nurikabe import InputError, Marks, Puzzle, Solution


def test_a_puzzle_is_a_value():
    puzzle = Puzzle(2, 3, {(1, 2): None, (0, 0): 12})
    assert puzzle.grid == ["12 . .", ". . ?"]
    assert puzzle.clues == {(0, 0): 12, (1, 2): None}
    assert len({puzzle, Puzzle.from_values(2, 3, puzzle.values)}) == 1
    assert pickle.loads(pickle.dumps(puzzle)) == puzzle
    with pytest.raises(AttributeError):
        puzzle.rows = 3


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((201, 5, {}), "the limit is 200x200"),
        ((0, 5, {}), "at least one row"),
        ((2, 2, {(2, 0): 1}), "outside the 2x2 grid"),
        ((2, 2, {(0, -1): 1}), "outside the 2x2 grid"),
        ((2, 2, {(1, 1): 0}), "the clue at B2 is 0"),
        ((2, 2, {(1, 1): 2.0}), "the clue at B2 is 2.0"),
        ((2, 2, {(1, 1): 10**12}), "1 to 999,999,999"),
    ],
)
def test_a_bad_puzzle_is_refused_with_its_cause(arguments, cause):
    with pytest.raises(InputError, match=cause):
        Puzzle(*arguments)


def test_a_cell_takes_one_mark():
    with pytest.raises(InputError, match="B1 is marked as both"):
        Marks([(0, 1)], [(0, 1)])


def test_a_solution_as_cells_rows_and_marks():
    solution = Solution.from_sea(Puzzle(2, 2, {(0, 0): 2}), [(1, 0), (1, 1)])
    assert solution.grid == ["..", "##"]
    assert solution.land == {(0, 0), (0, 1)}
    assert solution.marks == Marks([(1, 0), (1, 1)], [(0, 1)])


def test_an_error_keeps_its_place_across_processes():
    error = pickle.loads(pickle.dumps(InputError("bad cell", line=3).at("a.txt", 9)))
    assert str(error) == "a.txt:3: bad cell"
