import json
import random
from pathlib import Path

import pytest
from support import oracle
from support.boards import drawn, puzzle_of

from nurikabe import InputError, Marks, Solution, cell_name, check

pytestmark = pytest.mark.kernel

BOARDS = json.loads((Path(__file__).parents[1] / "fixtures/rule_boards.json").read_text())


def named(violations):
    return [[each.rule, " ".join(map(cell_name, each.cells))] for each in violations]


@pytest.mark.parametrize("case", BOARDS, ids=lambda case: case["name"])
def test_names_each_broken_rule_with_its_cells(case):
    assert named(check(*drawn(case["board"]))) == case["broken"]


def test_a_shaded_clue_is_a_violation():
    assert named(check(puzzle_of("1./.."), Marks([(0, 0)])))[0] == ["shaded-clue", "A1"]


def test_undecided_cells_of_a_finished_board_are_land():
    puzzle, marks = drawn("2../###/..3")
    assert check(puzzle, marks) == []
    assert [each.text for each in check(puzzle, marks, finished=True)] == [
        "The island at A1 has 3 cells, but its clue is 2."
    ]


def test_a_mark_outside_the_grid_is_refused():
    with pytest.raises(InputError, match="outside the 2x2 grid"):
        check(puzzle_of("1./.."), Marks([(2, 0)]))


def test_accepts_exactly_the_oracles_solutions():
    rng = random.Random(1)
    for _ in range(60):
        puzzle = oracle.any_puzzle(rng, [(1, 5), (2, 3), (3, 2), (2, 4)])
        seas = [frozenset()]
        for index in range(len(puzzle.values)):
            seas += [sea | {divmod(index, puzzle.cols)} for sea in seas]
        accepted = {sea for sea in seas if not check(puzzle, Solution.from_sea(puzzle, sea))}
        assert accepted == oracle.all_seas(puzzle), puzzle


def test_part_of_a_solution_breaks_no_rule():
    rng = random.Random(2)
    for _ in range(1000):
        puzzle, sea = oracle.solvable_puzzle(rng)
        assert check(puzzle, oracle.some_marks(rng, puzzle, sea)) == [], puzzle
