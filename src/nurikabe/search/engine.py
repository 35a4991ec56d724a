# cython: language_level=3
"""Finds a puzzle's solutions one after another."""

from __future__ import annotations

from collections.abc import Callable

import cython

from nurikabe import model

if not cython.compiled:
    from nurikabe.search.layout import Layout
    from nurikabe.search.learning.learner import EXHAUSTED, FOUND, Learner
    from nurikabe.search.learning.trail import Meter, Trail
    from nurikabe.search.theory import Nurikabe

SEA = cython.declare(cython.int, model.SEA)
LAND = cython.declare(cython.int, model.LAND)


def find_solutions(
    rows: cython.int,
    cols: cython.int,
    values: tuple[int, ...],
    states: bytes,
    found: list[bytes],
    limit: cython.longlong,
    effort: cython.longlong,
    poll: Callable[[], None],
) -> bool:
    """Appends up to `limit` solutions' states to `found`, and says whether that is all of them."""
    meter: Meter = Meter(poll)
    layout: Layout = Layout(rows, cols, values, states, meter)
    trail: Trail = Trail(layout.arena, layout.variables)
    theory: Nurikabe = Nurikabe(layout, trail, meter)
    if not theory.start():
        return True
    learner: Learner = Learner(trail, theory, meter)
    while len(found) < limit:
        outcome: cython.int = learner.search(effort, trail.causes, 0)
        if outcome != FOUND:
            return outcome == EXHAUSTED
        found.append(_states_on(trail, layout))
        learner.exclude_solution()
    return learner.exhausted


@cython.cfunc
def _states_on(trail: Trail, layout: Layout) -> bytes:
    states: bytearray = bytearray(layout.rows * layout.cols)
    row: cython.int
    col: cython.int
    for row in range(layout.rows):
        for col in range(layout.cols):
            is_sea: cython.bint = trail.value[2 * layout.cell_at(row, col)] > 0
            states[row * layout.cols + col] = SEA if is_sea else LAND
    return bytes(states)
