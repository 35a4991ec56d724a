"""Boards at the limits, and searches that are cut short."""

import subprocess
import sys

import pytest

from nurikabe import Puzzle, solve

ENDLESS = Puzzle(14, 14, {(1, 1): 76, (2, 2): 72, (9, 9): 3})


@pytest.mark.parametrize(
    ("clues", "status"),
    [
        ({(3, 3): 40_000}, "unique"),
        ({(3, 3): 40_001}, "none"),
        ({(3, 3): 9_000}, "none"),
        ({(row, col): None for row in range(0, 200, 2) for col in range(0, 200, 2)}, "multiple"),
    ],
)
def test_the_largest_boards(clues, status):
    assert solve(Puzzle(200, 200, clues)).status == status


@pytest.mark.parametrize("clues", [{(20, 20): None}, {(3, 3): 5, (20, 20): None}])
def test_an_open_board_needs_few_dead_ends(clues):
    assert solve(Puzzle(40, 40, clues), effort=500).status == "multiple"


def test_a_short_sea_between_huge_islands():
    result = solve(Puzzle(20, 20, {(2, 15): 384, (17, 2): 9}))
    assert result.status == "unique"
    assert result.solution.sea == {(16, col) for col in range(4)} | {
        (row, 3) for row in range(17, 20)
    }


def test_islands_that_must_be_as_round_as_possible():
    clues = {(0, 0): 9, (0, 6): 9, (6, 0): 9, (6, 6): 9}
    result = solve(Puzzle(7, 7, clues))
    assert result.status == "unique"
    assert result.solution.sea == {(3, at) for at in range(7)} | {(at, 3) for at in range(7)}


def test_ctrl_c_ends_a_search():
    script = (
        "import _thread, threading; from nurikabe import Puzzle, solve;"
        "threading.Timer(0.05, _thread.interrupt_main).start();"
        f"solve({ENDLESS!r})"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert b"KeyboardInterrupt" in done.stderr
