# cython: language_level=3
"""Goes from one solution of a puzzle to others, by local search alone."""

from __future__ import annotations

import cython

from nurikabe.model import Cell, Deadline, Solution
from nurikabe.rules import verified

if not cython.compiled:
    from nurikabe.native.meter import Meter
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.local.shaping import Shaper
    from nurikabe.search.propagators.theory import NurikabeTheory
    from nurikabe.search.variables import MOST_OPTIONS, Variables

IDLE_WORK_PER_CELL = cython.declare(cython.const[cython.longlong], 5000)
STRETCH = cython.declare(cython.const[cython.longlong], 10_000)  # work between looks at the clock


def cells_that_vary(solution: Solution, deadline: Deadline) -> set[Cell]:
    """Some of the cells in which other solutions differ: those met before new ones grow rare."""
    puzzle = solution.puzzle
    meter: Meter = Meter(deadline.is_past)
    variables: Variables = Variables(
        puzzle.rows, puzzle.cols, puzzle.values, b"", MOST_OPTIONS, meter
    )
    trail: Trail = Trail(variables.arena, variables.count)
    theory: NurikabeTheory = NurikabeTheory(variables, trail, meter)
    theory.start()
    shaper: Shaper = Shaper(variables, trail, meter)
    shaper.start(solution.states)
    first = int.from_bytes(solution.states)
    varying = 0  # the bits in which some solution's states differ from the first's
    found: set[Cell] = set()
    last_news: cython.longlong = meter.work
    while meter.work < last_news + IDLE_WORK_PER_CELL * variables.cells and not meter.spent():
        if not shaper.search(meter.work + STRETCH):
            meter.spend(variables.cells)
            continue
        states = shaper.coast.states()
        if (first ^ int.from_bytes(states)) & ~varying:
            varying |= first ^ int.from_bytes(states)
            found |= verified(puzzle, states).sea ^ solution.sea
            last_news = meter.work
    return found
