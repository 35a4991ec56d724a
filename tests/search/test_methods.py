"""The solver's rarely used methods, forced on, against the oracle and against the usual one."""

import random

import pytest
from support import oracle

from nurikabe import Marks, Puzzle, Solution, check
from nurikabe.native import COMPILED
from nurikabe.search.collector import find_solutions

METHODS = {
    "every island shared": {"most_options": 0},
    "large islands shared": {"most_options": 30},
    "walls from the start": {"walls_after": -1},
    "counting, probing and local search from the start": {"alone_until": -1},
}
LEARNING_ALONE = {"alone_until": 10**15, "walls_after": 10**15}


def seas(puzzle, marks=None, **method):
    found, states = [], marks.states(puzzle) if marks else b""
    arguments = (puzzle.rows, puzzle.cols, puzzle.values, states, found, 10**6, 10**9, lambda: None)
    assert find_solutions(*arguments, **method)
    assert len(set(found)) == len(found)
    return {Solution(puzzle, states).sea for states in found}


def grown_puzzle(rng, rows, cols, steps):
    """Clues for the islands left by a randomly grown sea, and that sea."""
    cells = {(row, col) for row in range(rows) for col in range(cols)}
    sea = {rng.choice(sorted(cells))}
    for _ in range(steps):
        row, col = rng.choice(sorted(sea))
        down, right = rng.choice([(0, 1), (1, 0), (0, -1), (-1, 0)])
        larger = sea | {(row + down, col + right)} & cells
        if not any({(r + 1, c), (r, c + 1), (r + 1, c + 1)} <= larger for r, c in larger):
            sea = larger
    islands = oracle.groups(cells - sea)
    return Puzzle(rows, cols, {rng.choice(sorted(each)): len(each) for each in islands}), sea


@pytest.mark.kernel
@pytest.mark.parametrize("method", METHODS.values(), ids=METHODS)
def test_finds_exactly_the_oracles_solutions(method):
    rng = random.Random(1)
    for _ in range(800 if COMPILED else 60):
        puzzle = oracle.any_puzzle(rng)
        assert seas(puzzle, **method) == oracle.all_seas(puzzle), puzzle


@pytest.mark.kernel
@pytest.mark.parametrize("method", METHODS.values(), ids=METHODS)
def test_methods_agree_beyond_the_oracles_reach(method):
    rng = random.Random(2)
    for _ in range(60 if COMPILED else 3):
        puzzle, sea = grown_puzzle(rng, 5, rng.choice([5, 6]), rng.choice([60, 120, 400]))
        marks = Marks(rng.sample(sorted(sea), rng.choice([0, 1, 2]) if puzzle.clues else 0))
        if len(puzzle.clues) > 2:
            expected = seas(puzzle, marks, **LEARNING_ALONE)
            assert sea in expected
            assert seas(puzzle, marks, **method) == expected, (puzzle, marks)


def test_a_wall_may_close_with_a_diagonal_step():
    puzzle = Puzzle(5, 5, {(0, 0): 17, (2, 2): 1})
    expected = seas(puzzle, **LEARNING_ALONE)
    assert len(expected) == 4
    assert seas(puzzle, walls_after=-1) == expected


@pytest.mark.kernel
def test_walls_lose_no_solution_where_the_sea_is_short():
    """These are the boards on which the bounds by the sea's rectangle and loops are tight."""
    rng = random.Random(3)
    solved = 0
    for _ in range(400 if COMPILED else 12):
        rows, cols = rng.choice([(4, 5), (5, 5), (5, 6)] if COMPILED else [(4, 5)])
        row, col = rng.randrange(rows - 1), rng.randrange(cols - 1)
        across = (rng.randrange(rows), rng.randrange(cols))
        land, first = rows * cols - rng.randint(4, 11), rng.randint(1, 8)
        places = [(row, col), rng.choice([(row + 1, col + 1), across])]
        puzzle = Puzzle(rows, cols, dict(zip(places, [first, land - first], strict=True)))
        expected = seas(puzzle, **LEARNING_ALONE)
        assert seas(puzzle, walls_after=-1) == expected, puzzle
        solved += bool(expected)
    assert solved > (50 if COMPILED else 0)


def test_long_searches_survive_forgetting_clauses():
    puzzle = Puzzle(7, 7, {(0, 0): 14, (2, 5): 13, (6, 1): 9})
    assert not find_solutions(
        7, 7, puzzle.values, b"", [], 10**6, 3000, lambda: None, **LEARNING_ALONE
    )
    found = seas(puzzle, **LEARNING_ALONE)
    assert all(check(puzzle, Solution.from_sea(puzzle, sea)) == [] for sea in found)
    assert found == seas(puzzle, walls_after=-1) != set()
