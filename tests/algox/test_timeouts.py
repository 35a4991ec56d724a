"""On large islands too, little is done between two looks at the clock."""

import sys
from itertools import count

import pytest

from nurikabe import Marks, Puzzle
from nurikabe.algox import run_stage
from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.codes import SPENT
from nurikabe.deduce.ladder import mask_of
from nurikabe.model import Deadline
from nurikabe.native import COMPILED

pytestmark = pytest.mark.kernel


def corridor(side):
    """An island that must grow, a cell at a time, along every other row."""
    land = {(row, col) for row in range(1, side, 2) for col in range(1, side - 1)}
    land |= {(row, side - 2 if row % 4 else 1) for row in range(2, side - 1, 2)}
    sea = {(row, col) for row in range(side) for col in range(side)} - land
    return Puzzle(side, side, {(1, 1): len(land)}), Marks(sea=sea)


def lines_run(work):
    lines = count()

    def trace(*_):
        next(lines)
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        work()
    finally:
        sys.settrace(before)
    return next(lines)


def test_the_early_logic_keeps_the_limit(monkeypatch):
    puzzle, marks = corridor(21)
    assert run_stage(puzzle, "expansion", marks=marks).status == "unique"
    monkeypatch.setattr("nurikabe.model.deadline.monotonic", count().__next__)
    assert run_stage(puzzle, "expansion", marks=marks, timeout=20).status == "timeout"


def test_deduction_on_a_large_grid_stops_within_a_few_steps():
    puzzle, marks = corridor(199 if COMPILED else 41)
    engine = Engine(puzzle.rows, puzzle.cols, Deadline(0))
    engine.load_puzzle(puzzle.values, marks.states(puzzle))
    before = engine.undecided()
    assert engine.run(mask_of(["island-exit"]), -1) == SPENT
    assert before - engine.undecided() < 50


@pytest.mark.skipif(COMPILED, reason="counts the lines that the kernels run")
def test_a_step_that_fills_the_grid_costs_no_more_than_its_cells():
    def cost(side):
        return lines_run(lambda: run_stage(Puzzle(side, side, {(0, 0): side * side})))

    assert cost(24) < 4.5 * cost(12)
