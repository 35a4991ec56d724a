"""Boards with room to spare, on which clause learning alone drowns. Limits are in dead ends."""

import random

import pytest
from support import oracle
from support.boards import symmetries

from nurikabe import Marks, Puzzle, Solution, check, solutions, solve
from nurikabe.model import Deadline
from nurikabe.native import COMPILED
from nurikabe.search import cells_that_vary
from nurikabe.search.collector import find_solutions

EFFORT = 20_000
LOOSE = {
    "a giant and a 1": Puzzle(12, 12, {(3, 8): 78, (7, 4): 1}),
    "a bay behind a 1": Puzzle(12, 12, {(3, 8): 73, (8, 2): 1}),
    "a giant and a ?": Puzzle(13, 13, {(5, 2): 72, (0, 9): None}),
    "three large islands": Puzzle(14, 14, {(2, 2): 40, (4, 11): 35, (11, 6): 38, (7, 7): 2}),
    "a giant that must ring the sea": Puzzle(12, 12, {(0, 0): 1, (2, 2): 1, (6, 11): 80}),
}


def settled_without_a_dead_end(puzzle):
    found = []
    arguments = (puzzle.rows, puzzle.cols, puzzle.values, b"", found, 2, 0, lambda: None)
    return find_solutions(*arguments, alone_until=-1) and not found


@pytest.mark.parametrize("puzzle", LOOSE.values(), ids=LOOSE)
def test_two_solutions_are_found_however_the_board_is_turned(puzzle):
    for copy, _ in symmetries(puzzle):
        assert solve(copy, effort=EFFORT).status == "multiple", copy


@pytest.mark.kernel
def test_local_search_takes_the_same_course_compiled_or_not():
    puzzle, found = Puzzle(9, 9, {(4, 3): 40, (7, 7): 2}), []
    find_solutions(9, 9, puzzle.values, b"", found, 2, EFFORT, lambda: None, alone_until=-1)
    assert ["/".join(Solution(puzzle, states).grid) for states in found] == [
        "#########/#.......#/###.....#/..#....##/..#.....#/.....#.##/..##.##.#/..#...#.#/.########",
        "#########/#.......#/####....#/..#....##/..#.....#/.....#.##/..#..##.#/..#...#.#/.########",
    ]


def test_solutions_of_a_loose_board_keep_the_marks_and_never_repeat():
    puzzle = LOOSE["a giant and a 1"]
    marks = Marks([(2, 2), (6, 8), (9, 3)], [(10, 10), (1, 5), (6, 7)])
    found = solutions(puzzle, 50, marks=marks).solutions
    assert len(set(found)) == 50
    for each in found:
        assert check(puzzle, each) == []
        assert marks.sea <= each.sea
        assert marks.land <= each.land


@pytest.mark.kernel
def test_only_cells_that_do_vary_are_said_to():
    rng, seen = random.Random(4), 0
    for _ in range(80 if COMPILED else 4):
        puzzle = oracle.any_puzzle(rng)
        if seas := oracle.all_seas(puzzle):
            first = min(seas, key=sorted)
            cells = cells_that_vary(Solution.from_sea(puzzle, first), Deadline())
            assert cells <= {cell for sea in seas for cell in sea ^ first}, puzzle
            seen += len(cells)
    assert seen


def test_nearly_all_of_a_loose_board_is_seen_to_vary():
    puzzle = LOOSE["a giant and a 1"]
    assert len(cells_that_vary(solve(puzzle).solution, Deadline())) > 120


@pytest.mark.kernel
@pytest.mark.parametrize(
    "puzzle",
    [
        pytest.param(Puzzle(12, 12, {(0, 0): 58, (5, 11): 2}), id="pools, with clues at the edge"),
        pytest.param(Puzzle(12, 12, {(2, 2): 44, (2, 9): 44, (9, 5): 44}), id="outlines"),
        pytest.param(
            Puzzle(16, 16, {(1, 1): 1, (1, 14): 1, (14, 1): 1, (14, 14): 1, (7, 7): 208}),
            id="the ways between the pieces of sea",
        ),
    ],
)
def test_counting_shows_that_there_is_no_solution(puzzle):
    for copy, _ in symmetries(puzzle):
        assert settled_without_a_dead_end(copy), copy
