# cython: language_level=3
"""Moves the coast at random until no fault is left: no pool, wrong size or contradicted cell.

A move is the likelier, the more it mends. A fault that lasts gains weight until mending it is worth
making others. Islands can still wall each other in, so it starts afresh ever more rarely, and
halfway through each run the sea ebbs.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.model import LAND, SEA, UNDECIDED
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.native.random_source import RandomSource
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import positive
    from nurikabe.search.local.coast import OUTSIDE, WATER, Coast
    from nurikabe.search.variables import FRAME, Variables

HEAT = cython.declare(cython.const[cython.int], 100)  # the cost that halves a move's chance
POOL_WEIGHT = cython.declare(cython.const[cython.int], 110)
POOL_GAIN = cython.declare(cython.const[cython.int], 20)  # for each sweep that the fault lasts
LASTING_GAIN = cython.declare(cython.const[cython.int], 12)  # what it gains for good at each fading
MOST_LASTING = cython.declare(cython.const[cython.int], 1000)
MISFIT_WEIGHT = cython.declare(cython.const[cython.int], 320)
MISFIT_GAIN = cython.declare(cython.const[cython.int], 10)
SPRAWL_WEIGHT = cython.declare(cython.const[cython.int], 300)  # a large `?` would wall others in
FADE_EVERY = cython.declare(cython.const[cython.int], 8)  # sweeps
FIRST_RUN = cython.declare(cython.const[cython.int], 400)  # sweeps
WORK_PER_TRY = cython.declare(cython.const[cython.int], 4)


class Shaper:
    def __init__(self, variables: Variables, trail: Trail, meter: Meter) -> None:
        self.variables = variables
        self.trail = trail
        self.meter = meter
        self.random = RandomSource(0)
        self.coast = Coast(variables, meter)
        self.known = variables.arena.ints(variables.cells)  # the states that logic has settled
        self.given = variables.arena.ints(variables.cells)  # those of a solution to start from
        self.movable = variables.arena.ints(variables.cells)
        self.pool_weight = variables.arena.ints(variables.cells)  # by top left cell
        self.lasting = variables.arena.ints(variables.cells)  # what a pool has gained for good
        self.misfit_weight = variables.arena.ints(variables.cells)
        self.movable_count = self.faults = self.sweeps_left = self.tries_left = self.ebb_at = 0
        self.run_length = FIRST_RUN
        self.fewest_faults = variables.cells

    def search(self, until: cython.longlong) -> cython.bint:
        """Goes on until the meter reads `until`, or returns True with a solution on the coast."""
        while self.meter.work < until:
            if self.sweeps_left == 0:
                self.start(b"")
                if not self.movable_count:
                    return False
            while self.tries_left:
                self.tries_left -= 1
                cell: cython.int = self.movable[self.random.below(self.movable_count)]
                if self.try_move(cell) and self.faults == 0:
                    self.meter.spend(self.variables.cells)
                    return True
            self.meter.spend(WORK_PER_TRY * self.movable_count + self.variables.cells)
            self.reweigh()
            self.sweeps_left -= 1
            if self.sweeps_left == self.ebb_at:
                self.ebb()
            self.tries_left = self.movable_count
        return False

    def start(self, solution: bytes) -> cython.int:
        """From a solution's states, or with none, from the land that is known."""
        variables: Variables = self.variables
        trail: Trail = self.trail
        place: cython.int = 0
        cell: cython.int
        for cell in range(variables.cells):
            value: cython.int = trail.value[positive(cell)] * (trail.level[cell] == 0)
            self.known[cell] = SEA if value > 0 else LAND if value else UNDECIDED
            if variables.state[cell] == FRAME:
                self.known[cell] = UNDECIDED
            else:
                self.given[cell] = solution[place] if solution else self.known[cell]
                place += 1
        self.meter.spend(4 * variables.cells)
        self.movable_count = self.sweeps_left = 0
        if not self.coast.load(self.given):
            return 0
        for cell in range(variables.cells):
            if self.coast.owner[cell] != OUTSIDE:
                self.movable[self.movable_count] = cell
                self.movable_count += not self.known[cell] or self.contradicts(cell)
        self.count_faults()
        self.tries_left = self.movable_count
        self.sweeps_left = self.run_length if self.movable_count else 0
        self.ebb_at = self.run_length // 2
        self.run_length += min(self.run_length // 8, FIRST_RUN)
        return 0

    def ebb(self) -> cython.int:
        """Gives the largest island all the sea that it can take, and so a way into every bay."""
        coast: Coast = self.coast
        largest: cython.int = self.variables.clue_cells[0]
        at: cython.int
        for at in range(self.variables.clues):
            if coast.size[self.variables.clue_cells[at]] > coast.size[largest]:
                largest = self.variables.clue_cells[at]
        before: cython.int = 0
        while coast.size[largest] > before:
            before = coast.size[largest]
            for at in range(self.movable_count):
                cell: cython.int = self.movable[at]
                if self.known[cell] != SEA and coast.taker(cell) == largest:
                    if coast.can_be_spared(cell):
                        coast.give(cell, largest)
                    self.meter.spend(WORK_PER_TRY)
            self.meter.spend(self.movable_count)
        self.count_faults()
        return 0

    def count_faults(self) -> None:
        self.faults = 0
        cell: cython.int
        for cell in range(self.variables.cells):
            if self.coast.owner[cell] != OUTSIDE:
                self.faults += self.is_pool(cell) + self.misfit(cell)
                self.pool_weight[cell] = POOL_WEIGHT + self.lasting[cell]
                self.misfit_weight[cell] = MISFIT_WEIGHT

    def is_pool(self, top_left: cython.int) -> cython.bint:
        owner: Ints = self.coast.owner
        below: cython.int = top_left + self.variables.stride
        return (owner[top_left] | owner[top_left + 1] | owner[below] | owner[below + 1]) == WATER

    def contradicts(self, cell: cython.int) -> cython.bint:
        return self.known[cell] == (LAND if self.coast.owner[cell] == WATER else SEA)

    def misfit(self, cell: cython.int) -> cython.int:
        """By how much a clue's island is off its size, or whether a cell is not as it is known."""
        if self.variables.clue[cell] > 0:
            return abs(self.coast.size[cell] - self.variables.clue[cell])
        return self.contradicts(cell)

    def try_move(self, cell: cython.int) -> cython.bint:
        coast: Coast = self.coast
        owner: Ints = coast.owner
        taker: cython.int = coast.taker(cell)
        if taker == OUTSIDE:
            return False
        island: cython.int = owner[cell] if taker == WATER else taker
        to_sea: cython.int = 1 if taker == WATER else -1
        faults: cython.int = 0
        if self.known[cell]:
            faults = -1 if self.contradicts(cell) else 1
        cost: cython.int = faults * self.misfit_weight[cell]
        if self.variables.clue[island] > 0:
            excess: cython.int = coast.size[island] - self.variables.clue[island]
            worse: cython.int = abs(excess - to_sea) - abs(excess)
            faults += worse
            cost += worse * self.misfit_weight[island]
        else:
            cost -= to_sea * SPRAWL_WEIGHT
        corner: cython.int
        for corner in range(4):
            across: cython.int = cell + 2 * (corner & 1) - 1
            down: cython.int = ((corner & 2) - 1) * self.variables.stride
            if (owner[across] | owner[cell + down] | owner[across + down]) == WATER:
                faults += to_sea
                cost += to_sea * self.pool_weight[min(cell, across) + min(down, 0)]
        if cost > -HEAT and cost + HEAT > self.random.exponential(HEAT):
            return False
        if not coast.can_be_spared(cell):
            return False
        coast.give(cell, taker)
        self.faults += faults
        self.fewest_faults = min(self.fewest_faults, self.faults)
        return True

    def reweigh(self) -> None:
        fading: cython.bint = self.sweeps_left % FADE_EVERY == 0
        cell: cython.int
        for cell in range(self.variables.cells):
            if self.coast.owner[cell] == OUTSIDE:
                continue
            self.pool_weight[cell] += POOL_GAIN * self.is_pool(cell)
            self.misfit_weight[cell] += MISFIT_GAIN * (self.misfit(cell) > 0)
            if fading:
                if self.is_pool(cell) and self.lasting[cell] < MOST_LASTING:
                    self.lasting[cell] += LASTING_GAIN
                passing: cython.int = self.pool_weight[cell] - POOL_WEIGHT - self.lasting[cell]
                self.pool_weight[cell] -= max(passing, 0) // 8
                self.misfit_weight[cell] -= (self.misfit_weight[cell] - MISFIT_WEIGHT) // 8
