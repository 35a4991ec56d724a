# cython: language_level=3
"""Finds a puzzle's solutions: by clause learning, which other searches join if it is slow."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import cython

if not cython.compiled:
    from nurikabe.model import LAND, SEA
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.counting import Links, spare_sea, totals_allow
    from nurikabe.search.learning.codes import EXHAUSTED, FOUND
    from nurikabe.search.learning.learner import Learner
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import positive
    from nurikabe.search.local.shaping import Shaper
    from nurikabe.search.propagators.theory import NurikabeTheory
    from nurikabe.search.sea_first.walls import Finisher, Walls
    from nurikabe.search.variables import MOST_OPTIONS, Variables

MOST_SPARE_SEA = cython.declare(cython.const[cython.int], 30)  # beyond it, walls are too many
TURN = cython.declare(cython.const[cython.int], 100_000)  # work
# Local search mostly succeeds soon or never. Its turns are short unless it has come within a few
# faults of a solution, and the search has taken no more than so much work a cell.
FEW_FAULTS = cython.declare(cython.const[cython.int], 3)
EVEN_TURNS = cython.declare(cython.const[cython.longlong], 50_000)
SHORT_TURN = cython.declare(cython.const[cython.int], 8)  # as a part of the learner's
PROBE_EVERY = cython.declare(cython.const[cython.int], 30)  # turns
PROBE_TURNS = cython.declare(cython.const[cython.int], 6)  # the most that it may take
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
    most_options: cython.longlong = MOST_OPTIONS,
    walls_after: cython.longlong = 2_000_000,
    alone_until: cython.longlong = 1_000_000,
) -> bool:
    """Appends the states of up to `limit` solutions to `found`, and says whether that is all.

    `states` is empty or holds the marks. `effort` counts conflicts. `walls_after` and `alone_until`
    count work: when the wall search may join the learner, and when counting and local search do.
    """
    meter: Meter = Meter(poll)
    variables: Variables = Variables(rows, cols, values, states, most_options, meter)
    trail: Trail = Trail(variables.arena, variables.count)
    theory: NurikabeTheory = NurikabeTheory(variables, trail, meter)
    if not theory.start():
        return True
    if trail.size == trail.variables:  # as in many a puzzle, which then needs no learner
        found.append(_states(variables, trail))
        return limit > 1
    if not totals_allow(variables):
        return True
    collector: Collector = Collector(variables, Learner(trail, theory, meter, effort), found, limit)
    return collector.run(alone_until, walls_after)


class Collector(Finisher):
    """Gathers solutions from the searches in turn. Only a complete one can say that is all."""

    def __init__(
        self, variables: Variables, learner: Learner, found: list[bytes], limit: cython.longlong
    ) -> None:
        self.variables = variables
        self.learner = learner
        self.found = found
        self.limit = limit
        self.is_found: set[bytes] = set()
        self.turns = 0
        self.shaped_from = 0  # how many solutions the local search has heard of

    def run(self, alone_until: cython.longlong, walls_after: cython.longlong) -> cython.bint:
        variables: Variables = self.variables
        learner: Learner = self.learner
        trail: Trail = learner.trail
        meter: Meter = learner.meter
        if not self.collect(min(alone_until, walls_after), trail.literals, 0):
            return learner.exhausted
        learner.backtrack(0)
        links: Links = Links(variables, trail, meter)
        if links.need_more_than(spare_sea(variables, trail)):
            return True
        self.shaper = Shaper(variables, trail, meter)
        while meter.work < walls_after:
            if not self.share(TURN):
                return learner.exhausted
        learner.backtrack(0)
        if self.walls_may_help():
            walls: Walls = Walls(variables, trail, spare_sea(variables, trail), self, meter)
            walls.explore()
            return learner.exhausted or not walls.stopped
        while self.share(TURN):
            pass
        return learner.exhausted

    def walls_may_help(self) -> cython.bint:
        variables: Variables = self.variables
        at: cython.int
        for at in range(variables.clues):
            if variables.clue[variables.clue_cells[at]] < 0:
                return False
        can_be_parted: cython.bint = min(variables.rows, variables.cols, variables.clues) > 1
        return can_be_parted and 0 <= spare_sea(variables, self.learner.trail) <= MOST_SPARE_SEA

    def share(self, work: cython.longlong) -> cython.bint:
        """A turn of local search, and one of learning. False if the whole search is over."""
        meter: Meter = self.learner.meter
        is_early: cython.bint = meter.work < EVEN_TURNS * self.variables.cells
        is_promising: cython.bint = is_early and self.shaper.fewest_faults <= FEW_FAULTS
        self.shape(meter.work + (work if is_promising else work // SHORT_TURN))
        if self.turns % PROBE_EVERY == 0:
            self.learner.probe(self.variables.cells, meter.work + PROBE_TURNS * work)
        self.turns += 1
        return self.collect(meter.work + work, self.learner.trail.literals, 0)

    def shape(self, until: cython.longlong) -> cython.int:
        shaper: Shaper = self.shaper
        if self.shaped_from < len(self.found):  # a second solution is often a small change away
            shaper.start(self.found[len(self.found) - 1])
        while len(self.found) < self.limit and shaper.search(until):
            self.add(shaper.coast.states())
        self.shaped_from = len(self.found)
        return 0

    def collect(self, until: cython.longlong, assumed: Ints, count: cython.int) -> cython.bint:
        """Takes solutions until the meter reads `until`. False if the whole search is over."""
        learner: Learner = self.learner
        while len(self.found) < self.limit:
            outcome: cython.int = learner.search(until, assumed, count)
            if outcome != FOUND:
                return outcome != EXHAUSTED and learner.conflicts <= learner.conflict_limit
            self.add(_states(self.variables, learner.trail))
            learner.exclude_solution()
        return False

    def add(self, states: bytes) -> cython.int:
        if states not in self.is_found:
            self.is_found.add(states)
            self.found.append(states)
        return 0

    def finish(self, literals: Ints, count: cython.int) -> cython.bint:
        self.learner.backtrack(0)
        return self.collect(FOR_EVER, literals, count)

    def take_turn(self, work: cython.longlong) -> cython.bint:
        self.learner.backtrack(0)
        return self.share(work)


@cython.cfunc
def _states(variables: Variables, trail: Trail) -> bytes:
    states: bytearray = bytearray(variables.rows * variables.cols)
    row: cython.int
    col: cython.int
    for row in range(variables.rows):
        start: cython.int = variables.cell_at(row, 0)
        for col in range(variables.cols):
            is_sea: cython.bint = trail.value[positive(start + col)] > 0
            states[row * variables.cols + col] = SEA if is_sea else LAND
    return bytes(states)
