# cython: language_level=3
"""A whole board whose coast moves a cell at a time.

Each island stays in one piece around its own clue, and so does the sea. Sizes and pools are free.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.model import LAND, SEA
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.variables import FRAME, Variables

    # What owns a cell, if no island does. Islands go by their clues' cells.
    WATER = 0
    OUTSIDE = -1


class Coast:
    def __init__(self, variables: Variables, meter: Meter) -> None:
        self.variables = variables
        self.meter = meter
        self.ring = variables.ring
        self.owner = variables.arena.ints(variables.cells)
        self.size = variables.arena.ints(variables.cells)  # by owner
        self.seen = variables.arena.ints(variables.cells)
        self.queue = variables.arena.ints(2 * variables.cells)
        self.stamp = self.sea_at_edge = 0

    def load(self, states: Ints) -> cython.bint:
        """Gives each clue the LAND that is joined to it. False if that splits the sea."""
        variables: Variables = self.variables
        cell: cython.int
        at: cython.int
        step: cython.int
        for cell in range(variables.cells):
            self.owner[cell] = OUTSIDE if variables.state[cell] == FRAME else WATER
        self.size[WATER] = variables.rows * variables.cols
        for at in range(variables.clues):
            cell = variables.clue_cells[at]
            self.size[cell] = self.flood(cell, states, LAND)
            self.size[WATER] -= self.size[cell]
            for step in range(self.size[cell]):
                self.owner[self.queue[step]] = cell
        sea: cython.int = 0
        self.sea_at_edge = 0
        for cell in range(variables.cells):
            if self.owner[cell] == WATER:
                sea = cell
                self.sea_at_edge += self.is_at_edge(cell)
        return sea != 0 and self.flood(sea, self.owner, WATER) == self.size[WATER]

    def is_at_edge(self, cell: cython.int) -> cython.bint:
        owner: Ints = self.owner
        stride: cython.int = self.variables.stride
        return (owner[cell - 1] | owner[cell + 1] | owner[cell - stride] | owner[cell + stride]) < 0

    def flood(self, start: cython.int, kinds: Ints, kind: cython.int) -> cython.int:
        """Fills `queue` with the cells of this kind that are joined to `start`, and counts them."""
        self.stamp += 2
        self.seen[start] = self.stamp
        self.queue[0] = start
        head: cython.int = 0
        tail: cython.int = 1
        side: cython.int
        while head < tail:
            for side in range(4):
                near: cython.int = self.queue[head] + self.ring[2 * side]
                if kinds[near] == kind and self.seen[near] != self.stamp:
                    self.seen[near] = self.stamp
                    self.queue[tail] = near
                    tail += 1
            head += 1
        return tail

    def taker(self, cell: cython.int) -> cython.int:
        """The owner that the cell could pass to; OUTSIDE if there is none, or several."""
        found: cython.int = OUTSIDE
        side: cython.int
        for side in range(4):
            other: cython.int = self.owner[cell + self.ring[2 * side]]
            if other != OUTSIDE and other != self.owner[cell]:
                if found != OUTSIDE and found != other:
                    return OUTSIDE
                found = other
        return found

    def can_be_spared(self, cell: cython.int) -> cython.bint:
        """Whether the cell's owner stays in one piece without it."""
        owner: Ints = self.owner
        ring: Ints = self.ring
        mine: cython.int = owner[cell]
        if mine != WATER and not self.sea_at_edge and self.is_at_edge(cell):
            return True  # the island rings the board, which is the one loop that it can make
        last: cython.int = 0
        last_wall: cython.int = 0
        side: cython.int
        for side in range(4):
            near: cython.int = cell + ring[2 * side]
            wall: cython.int = owner[cell + ring[2 * side + 1]]
            wall = owner[cell + ring[2 * side + 2]] if wall == mine else wall
            if owner[near] != mine or wall == mine:
                continue  # not its own, or joined to the next around the corner
            # No way leads round one wall that comes from both sides.
            if last and (mine != WATER or wall == last_wall):
                return False
            if last and not self.sea_goes_round(cell, last, near):
                return False
            last, last_wall = near, wall
        return self.size[mine] > 1

    def sea_goes_round(self, cell: cython.int, one: cython.int, other: cython.int) -> cython.bint:
        """Floods from both sides of `cell` in turn, until they meet or the smaller runs dry."""
        queue: Ints = self.queue
        seen: Ints = self.seen
        self.stamp += 2
        stamp: cython.int = self.stamp
        seen[one], seen[other] = stamp, stamp + 1
        queue[0], queue[1] = one, other
        head: cython.int = 0
        tail: cython.int = 2
        waiting: cython.int = 1  # of those that came from `other`
        side: cython.int
        while 0 < waiting < tail - head:
            here: cython.int = queue[head]
            head += 1
            waiting -= seen[here] - stamp
            self.meter.work += 2
            for side in range(4):
                near: cython.int = here + self.ring[2 * side]
                if self.owner[near] != WATER or near == cell or seen[near] == seen[here]:
                    continue
                if seen[near] >= stamp:
                    return True
                seen[near] = seen[here]
                waiting += seen[here] - stamp
                queue[tail] = near
                tail += 1
        return False

    def give(self, cell: cython.int, taker: cython.int) -> None:
        self.size[self.owner[cell]] -= 1
        self.size[taker] += 1
        self.owner[cell] = taker
        self.sea_at_edge += self.is_at_edge(cell) * (1 if taker == WATER else -1)

    def states(self) -> bytes:
        states: bytearray = bytearray()
        cell: cython.int
        for cell in range(self.variables.cells):
            if self.owner[cell] != OUTSIDE:
                states.append(SEA if self.owner[cell] == WATER else LAND)
        return bytes(states)
