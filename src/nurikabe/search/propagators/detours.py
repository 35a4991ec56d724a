# cython: language_level=3
"""A large island that must reach a far cell cannot also stray far from the way there.

A tree that joins three cells has at least half the sum of the distances between them, less a half
for the cell where its branches meet. Distances count the cells that the island does not own yet.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import negative, positive
    from nurikabe.search.propagators.reasons import BY_DETOUR
    from nurikabe.search.variables import Variables

UNREACHED = cython.declare(cython.const[cython.int], 1 << 20)


class Detours:
    def __init__(self, variables: Variables, trail: Trail, meter: Meter) -> None:
        self.variables = variables
        self.trail = trail
        self.meter = meter
        self.from_clue = variables.arena.ints(variables.count)
        self.from_far = variables.arena.ints(variables.count)
        self.queue = variables.arena.ints(variables.cells)
        self.stack = variables.arena.ints(variables.cells)

    def propagate(self, island: cython.int) -> cython.bint:
        trail: Trail = self.trail
        from_clue: Ints = self.from_clue
        first: cython.int = self.variables.first_option[island]
        end: cython.int = self.variables.first_option[island + 1]
        self.meter.spend(2 * (end - first))
        self.measure(first, from_clue, trail.size)
        spare: cython.int = self.variables.island_size[island]
        far: cython.int = first
        option: cython.int
        for option in range(first, end):
            if trail.value[positive(option)] > 0:
                spare -= 1
                far = option if from_clue[option] > from_clue[far] else far
        self.measure(far, self.from_far, trail.size)
        for option in range(first, end):
            if trail.value[positive(option)] >= 0:
                if from_clue[far] + from_clue[option] + self.from_far[option] > 2 * spare + 1:
                    if not trail.imply(negative(option), BY_DETOUR):
                        return False
        return True

    def measure(self, start: cython.int, distance: Ints, moment: cython.int) -> None:
        """The distance to each of an island's options, as things stood at `moment`.

        One that was ruled out gets a distance too, but no way leads through it.
        """
        trail: Trail = self.trail
        queue: Ints = self.queue
        stack: Ints = self.stack
        island: cython.int = self.variables.island_of[start]
        option: cython.int
        side: cython.int
        first_option: Ints = self.variables.first_option
        for option in range(first_option[island], first_option[island + 1]):
            distance[option] = UNREACHED
        distance[start] = 0
        stack[0] = start
        top: cython.int = 1
        head: cython.int = 0
        tail: cython.int = 0
        while top or head < tail:
            if top:
                top -= 1
                option = stack[top]
            else:
                option = queue[head]
                head += 1
            for side in range(4):
                near: cython.int = self.variables.neighbours[4 * option + side]
                if distance[near] == UNREACHED:
                    known: cython.bint = trail.position[near] < moment
                    value: cython.int = trail.value[positive(near)] * known
                    distance[near] = distance[option] + (value <= 0)
                    stack[top] = queue[tail] = near
                    top += value > 0
                    tail += value == 0

    def explain(self, target: cython.int, moment: cython.int) -> cython.int:
        """Cites the cells owned, and the ruled-out options that lie within the island's reach."""
        trail: Trail = self.trail
        island: cython.int = self.variables.island_of[target]
        first: cython.int = self.variables.first_option[island]
        end: cython.int = self.variables.first_option[island + 1]
        self.meter.spend(2 * (end - first))
        self.measure(first, self.from_clue, moment)
        spare: cython.int = self.variables.island_size[island]
        option: cython.int
        for option in range(first, end):
            if trail.value[positive(option)] > 0 and trail.position[option] < moment:
                spare -= 1
                if option != target:
                    trail.cause(positive(option))
        for option in range(first, end):
            if trail.value[positive(option)] < 0 and trail.position[option] < moment:
                if self.from_clue[option] <= spare:
                    trail.cause(negative(option))
        return 0
