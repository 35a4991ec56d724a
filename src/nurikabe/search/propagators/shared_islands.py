# cython: language_level=3
"""The rules of the islands that share their options.

They prune less than an island's own rules do, but need one variable a cell however many islands
there are. That suits `?` clues, and keeps any board within memory.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.learning.codes import RULE_BITS, RULE_MASK
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import literal_of, negative, positive
    from nurikabe.search.propagators.reasons import BY_SHARED_BORDER, BY_SHARED_LAND
    from nurikabe.search.variables import SHARED, Variables


class SharedIslands:
    def __init__(self, variables: Variables, trail: Trail, meter: Meter) -> None:
        self.variables = variables
        self.trail = trail
        self.meter = meter
        self.first = variables.first_option[SHARED]  # the clues' options come first
        self.end = variables.first_option[SHARED + 1]
        self.met_by = variables.arena.ints(self.end)  # the stamp of the last flood that met it
        self.queue = variables.arena.ints(variables.cells)
        self.stamp = 0

    def propagate(self) -> cython.bint:
        self.meter.spend(self.end - self.first)
        option: cython.int
        for option in range(self.first, self.end):
            self.met_by[option] = 0
        self.stamp = 0
        before: cython.int = self.trail.size
        for option in range(self.first, self.first + self.variables.shared_clues):
            if not self.check_island(option):
                return False
        return self.trail.size > before or self.drop_pockets()

    def check_island(self, clue: cython.int) -> cython.bint:
        """Keeps the land joined to one clue at its size, and apart from that of earlier clues."""
        trail: Trail = self.trail
        queue: Ints = self.queue
        size: cython.int = self.variables.clue[self.variables.cell_of[clue]]
        self.stamp += 1
        self.met_by[clue] = self.stamp
        queue[0] = clue
        head: cython.int = 0
        owned: cython.int = 1
        exits: cython.int = self.variables.cells  # they fill the queue from its far end
        side: cython.int
        while head < owned:
            for side in range(4):
                near: cython.int = self.variables.neighbours[4 * queue[head] + side]
                if trail.value[positive(near)] < 0 or self.met_by[near] == self.stamp:
                    continue
                if self.met_by[near] or near < self.first + self.variables.shared_clues:
                    if not trail.imply(negative(near), BY_SHARED_LAND):
                        return False
                elif trail.value[positive(near)] > 0:
                    queue[owned] = near
                    owned += 1
                else:
                    exits -= 1
                    queue[exits] = near
                self.met_by[near] = self.stamp
            head += 1
        if 0 < size < owned:
            return trail.imply(negative(queue[owned - 1]), BY_SHARED_LAND)
        if owned == size:
            for head in range(exits, self.variables.cells):
                trail.imply(negative(queue[head]), BY_SHARED_LAND)
        elif owned < size and exits >= self.variables.cells - 1:
            has_exit: cython.bint = exits < self.variables.cells
            way_out: cython.int = positive(queue[exits]) if has_exit else negative(clue)
            return trail.imply(way_out, clue << RULE_BITS | BY_SHARED_BORDER)
        return True

    def drop_pockets(self) -> cython.bint:
        """Rules out the options that no clue can reach."""
        queue: Ints = self.queue
        self.stamp += 1
        head: cython.int = 0
        tail: cython.int = self.variables.shared_clues
        option: cython.int
        side: cython.int
        for option in range(self.first, self.first + tail):
            queue[option - self.first] = option
            self.met_by[option] = self.stamp
        while head < tail:
            for side in range(4):
                option = self.variables.neighbours[4 * queue[head] + side]
                queue[tail] = option
                possible: cython.bint = self.trail.value[positive(option)] >= 0
                tail += possible & (self.met_by[option] != self.stamp)
                self.met_by[option] = self.stamp
            head += 1
        for option in range(self.first, self.end):
            if self.met_by[option] != self.stamp:
                if not self.trail.imply(negative(option), option << RULE_BITS | BY_SHARED_BORDER):
                    return False
        return True

    def explain(self, option: cython.int, reason: cython.int, moment: cython.int) -> cython.int:
        """Cites the land joined to the option, or the border around the reason's option."""
        trail: Trail = self.trail
        queue: Ints = self.queue
        cites_land: cython.bint = reason & RULE_MASK == BY_SHARED_LAND
        queue[0] = option if cites_land else reason >> RULE_BITS
        self.stamp += 1
        self.met_by[option] = self.met_by[queue[0]] = self.stamp
        head: cython.int = 0
        tail: cython.int = 1
        side: cython.int
        while head < tail:
            for side in range(4):
                near: cython.int = self.variables.neighbours[4 * queue[head] + side]
                if self.met_by[near] == self.stamp:
                    continue
                self.met_by[near] = self.stamp
                value: cython.int = trail.value[positive(near)] * (trail.position[near] < moment)
                if value == (1 if cites_land else -1):
                    trail.cause(literal_of(near, value < 0))
                if value >= (1 if cites_land else 0):
                    queue[tail] = near
                    tail += 1
            head += 1
        self.meter.spend(tail)
        return 0
