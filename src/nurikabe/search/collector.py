# cython: language_level=3
"""Finds a puzzle's solutions: by clause learning, joined by the wall search where that may help."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import cython

if not cython.compiled:
    from nurikabe.model import LAND, SEA
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.learning.codes import EXHAUSTED, FOUND
    from nurikabe.search.learning.learner import Learner
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import positive
    from nurikabe.search.propagators.theory import NurikabeTheory
    from nurikabe.search.sea_first.walls import Finisher, Walls
    from nurikabe.search.variables import Variables

MOST_SPARE_SEA = cython.declare(cython.const[cython.int], 30)  # beyond it, walls are too many
FOR_EVER = cython.declare(cython.const[cython.longlong], 1 << 62)


def find_solutions(
    rows: cython.int,
    cols: cython.int,
    values: Sequence[int],
    states: bytes,
    found: list[bytes],
    limit: cython.longlong,
    effort: cython.longlong,
    poll: Callable[[], None],
    most_options: cython.longlong = 1_500_000,
    walls_after: cython.longlong = 1_000_000,
) -> bool:
    """Appends the states of up to `limit` solutions to `found`, and says whether that is all.

    `states` is empty or holds the marks. `effort` counts conflicts, and `walls_after` work.
    """
    meter: Meter = Meter(poll)
    variables: Variables = Variables(rows, cols, values, states, most_options, meter)
    trail: Trail = Trail(variables.arena, variables.count)
    theory: NurikabeTheory = NurikabeTheory(variables, trail, meter)
    if not theory.start():
        return True
    collector: Collector = Collector(variables, Learner(trail, theory, meter, effort), found, limit)
    return collector.run(walls_after)


class Collector(Finisher):
    """Gathers solutions from the learning search, on the whole puzzle or inside given walls."""

    def __init__(
        self, variables: Variables, learner: Learner, found: list[bytes], limit: cython.longlong
    ) -> None:
        self.variables = variables
        self.learner = learner
        self.found = found
        self.limit = limit

    def run(self, walls_after: cython.longlong) -> cython.bint:
        variables: Variables = self.variables
        trail: Trail = self.learner.trail
        if self.collect(walls_after, trail.literals, 0):
            self.learner.backtrack(0)
            spare: cython.int = self.spare_sea()
            can_be_parted: cython.bint = min(variables.rows, variables.cols, variables.clues) > 1
            if can_be_parted and 0 <= spare <= MOST_SPARE_SEA:
                walls: Walls = Walls(variables, trail, spare, self, self.learner.meter)
                walls.explore()
                return self.learner.exhausted or not walls.stopped
            self.collect(FOR_EVER, trail.literals, 0)
        return self.learner.exhausted

    def collect(self, until: cython.longlong, assumed: Ints, count: cython.int) -> cython.bint:
        """Takes solutions until the meter reads `until`. False if the whole search is over."""
        learner: Learner = self.learner
        while len(self.found) < self.limit:
            outcome: cython.int = learner.search(until, assumed, count)
            if outcome != FOUND:
                return outcome != EXHAUSTED and learner.conflicts <= learner.conflict_limit
            self.found.append(self.states())
            learner.exclude_solution()
        return False

    def finish(self, literals: Ints, count: cython.int) -> cython.bint:
        self.learner.backtrack(0)
        return self.collect(FOR_EVER, literals, count)

    def take_turn(self, work: cython.longlong) -> cython.bint:
        self.learner.backtrack(0)
        return self.collect(self.learner.meter.work + work, self.learner.trail.literals, 0)

    def spare_sea(self) -> cython.int:
        """How many more cells must become sea; negative if a `?` leaves that open."""
        variables: Variables = self.variables
        spare: cython.int = variables.rows * variables.cols
        cell: cython.int
        for cell in range(variables.cells):
            spare -= variables.clue[cell] + (self.learner.trail.value[positive(cell)] > 0)
            if variables.clue[cell] < 0 or spare < 0:
                return -1
        return spare

    def states(self) -> bytes:
        variables: Variables = self.variables
        value: Ints = self.learner.trail.value
        states: bytearray = bytearray(variables.rows * variables.cols)
        row: cython.int
        col: cython.int
        for row in range(variables.rows):
            start: cython.int = variables.cell_at(row, 0)
            for col in range(variables.cols):
                is_sea: cython.bint = value[positive(start + col)] > 0
                states[row * variables.cols + col] = SEA if is_sea else LAND
        return bytes(states)
