import random

import pytest
from support import oracle
from support.boards import drawn, puzzle_of, symmetries

from nurikabe import InputError, Marks, Puzzle, check, solutions, solve
from nurikabe.native import COMPILED

pytestmark = pytest.mark.kernel

CASES = 1500 if COMPILED else 150


def seas(puzzle, marks=None):
    listed = solutions(puzzle, 100_000, marks=marks)
    assert listed.complete
    found = {solution.sea for solution in listed.solutions}
    assert len(found) == len(listed.solutions)
    return found


@pytest.mark.parametrize(
    ("board", "status", "grid"),
    [
        ("...../1..../....3/...4./2....", "unique", ["####.", ".#.#.", "##.#.", ".#..#", ".####"]),
        ("4./..", "unique", ["..", ".."]),
        ("1", "unique", ["."]),
        (".", "unique", ["#"]),
        (".....", "unique", ["#####"]),
        ("?.?", "unique", [".#."]),
        ("../..", "none", None),
        ("11", "none", None),
        ("??", "none", None),
        (".1.", "none", None),
        ("999999999 . 999999999", "none", None),
    ],
)
def test_drawn_puzzles(board, status, grid):
    result = solve(puzzle_of(board))
    assert (result.status, result.solution and result.solution.grid) == (status, grid)


def test_two_solutions_come_with_their_differences():
    result = solve(puzzle_of("2./.."))
    assert result.status == "multiple"
    assert result.differences == {(0, 1), (1, 0)}


def test_finds_exactly_the_oracles_solutions():
    rng, statuses = random.Random(1), set()
    for _ in range(CASES):
        puzzle = oracle.any_puzzle(rng)
        expected = oracle.all_seas(puzzle)
        assert seas(puzzle) == expected, puzzle
        statuses.add(status := solve(puzzle).status)
        assert status == ("none", "unique", "multiple")[min(len(expected), 2)], puzzle
    assert statuses == {"none", "unique", "multiple"}


def test_only_solutions_that_agree_with_the_marks_count():
    rng = random.Random(2)
    for _ in range(CASES // 2):
        puzzle, sea = oracle.solvable_puzzle(rng)
        stray = {(rng.randrange(puzzle.rows), rng.randrange(puzzle.cols))}
        marks = oracle.some_marks(rng, puzzle, sea ^ stray if rng.random() < 0.3 else sea)
        assert seas(puzzle, marks) == oracle.all_seas(puzzle, marks), (puzzle, marks)


def test_a_shaded_clue_leaves_no_solution():
    assert solve(puzzle_of("1."), marks=Marks([(0, 0)])).status == "none"


def test_turning_and_mirroring_change_nothing():
    rng = random.Random(3)
    for _ in range(CASES // 15):
        puzzle = oracle.any_puzzle(rng)
        expected = seas(puzzle)
        for copy, move in symmetries(puzzle):
            assert seas(copy) == {frozenset(map(move, sea)) for sea in expected}, copy


def test_a_limit_says_whether_there_are_more():
    puzzle, _ = drawn("2./..")
    assert [
        (len(each.solutions), each.complete, each.timed_out)
        for each in (solutions(puzzle, 1), solutions(puzzle, 2))
    ] == [(1, False, False), (2, True, False)]
    assert all(check(puzzle, each) == [] for each in solutions(puzzle).solutions)


@pytest.mark.parametrize("limits", [{"timeout": 0}, {"effort": 5}])
def test_running_out_is_a_timeout(limits):
    puzzle = Puzzle(14, 14, {(1, 1): 76, (2, 2): 72, (9, 9): 3})
    assert solve(puzzle, **limits).status == "timeout"


@pytest.mark.parametrize("timeout", [-1, float("nan")])
def test_a_bad_timeout_is_refused(timeout):
    with pytest.raises(InputError, match="a timeout is"):
        solve(puzzle_of("1"), timeout)


def test_a_solution_serves_as_marks():
    puzzle = puzzle_of("2./..")
    other = solve(puzzle).other
    assert solutions(puzzle, marks=other).solutions == (other,)
    with pytest.raises(InputError, match="the solution is 2x2, but the puzzle 1x2"):
        solve(puzzle_of("1."), marks=other)


@pytest.mark.parametrize("call", [solve, check])
def test_a_wrong_type_is_named(call):
    with pytest.raises(TypeError, match="expected a Puzzle"):
        call("1.", marks=Marks())
    with pytest.raises(TypeError, match="expected Marks"):
        call(puzzle_of("1."), marks={(0, 1)})
