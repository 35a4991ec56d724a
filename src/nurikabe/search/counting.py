# cython: language_level=3
"""Counts that prove at once that there is no solution, where a search would try every shape."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import positive
    from nurikabe.search.variables import Variables

MOST_WORK = cython.declare(cython.const[cython.int], 2_000_000)  # on `Links`, which is quadratic


def totals_allow(variables: Variables) -> cython.bint:
    """Whether the land fits, the sea can go round it, and it can break every pool.

    An island of n cells lies in at most 2n + 2 of the 2x2s, of which a clue at the edge has some
    outside the board. Two clues that meet at a corner share one.
    """
    land: cython.longlong = 0
    broken: cython.longlong = 0
    at: cython.int
    for at in range(variables.clues):
        cell: cython.int = variables.clue_cells[at]
        size: cython.longlong = variables.clue[cell]
        row: cython.int = variables.row_of[cell]
        col: cython.int = variables.col_of[cell]
        inside: cython.int = (row > 0) + (row < variables.rows - 1)
        inside *= (col > 0) + (col < variables.cols - 1)
        below: cython.int = cell + variables.stride
        inside -= (variables.clue[below - 1] != 0) + (variables.clue[below + 1] != 0)
        land += abs(size)
        broken += 2 * (size - 1) + inside if size > 0 else variables.cells
    squares: cython.int = (variables.rows - 1) * (variables.cols - 1)
    return land <= variables.rows * variables.cols and broken >= squares and variables.slack >= 0


def spare_sea(variables: Variables, trail: Trail) -> cython.int:
    """The most cells that can still become sea: just so many, if there is no `?`."""
    spare: cython.int = variables.rows * variables.cols
    cell: cython.int
    for cell in range(variables.cells):
        spare -= abs(variables.clue[cell]) + (trail.value[positive(cell)] > 0)
    return spare


class Links:
    """Bounds the cells that it takes to join the pieces of sea, by Wong's dual ascent.

    Seen from one piece, the sea is a tree of steps that reaches each other piece, and a step onto
    an open cell costs one. Around a piece that no free way reaches, some step must be paid for. So
    that counts one, and all those steps become free, so that none is counted twice.
    """

    def __init__(self, variables: Variables, trail: Trail, meter: Meter) -> None:
        self.variables = variables
        self.trail = trail
        self.meter = meter
        self.free = variables.arena.ints(variables.cells)  # a bit for each side of entry
        self.seen = variables.arena.ints(variables.cells)
        self.queue = variables.arena.ints(variables.cells)
        self.stamp = self.flooded = 0

    def need_more_than(self, spare: cython.int) -> cython.bint:
        cell: cython.int
        pieces: list[int] = []
        for cell in range(self.variables.cells):
            self.free[cell] = 15 if self.trail.value[positive(cell)] > 0 else 0
        for cell in range(self.variables.cells):
            if self.free[cell] and not self.seen[cell]:
                self.is_reached(cell, 0)
                pieces.append(cell)
        until: cython.longlong = self.meter.work + MOST_WORK
        while len(pieces) > 1 and spare >= 0 and self.meter.work < until:
            for cell in pieces[1:]:
                if self.meter.work >= until:
                    break
                if self.is_reached(cell, pieces[0]):
                    pieces.remove(cell)
                else:
                    self.free_steps_in()
                    spare -= 1
        return spare < 0

    def is_reached(self, piece: cython.int, root: cython.int) -> cython.bint:
        """Fills `queue` with the cells from which free steps lead to `piece`."""
        queue: Ints = self.queue
        self.stamp += 1
        self.seen[piece] = self.stamp
        queue[0] = piece
        head: cython.int = 0
        self.flooded = 1
        side: cython.int
        while head < self.flooded:
            for side in range(4):
                near: cython.int = queue[head] + self.variables.ring[2 * side]
                if self.free[queue[head]] >> side & 1 and self.seen[near] != self.stamp:
                    if self.trail.value[positive(near)] >= 0:
                        self.seen[near] = self.stamp
                        queue[self.flooded] = near
                        self.flooded += 1
            head += 1
        self.meter.spend(4 * self.flooded)
        return self.seen[root] == self.stamp

    def free_steps_in(self) -> None:
        at: cython.int
        side: cython.int
        for at in range(self.flooded):
            for side in range(4):
                near: cython.int = self.queue[at] + self.variables.ring[2 * side]
                self.free[self.queue[at]] |= (self.seen[near] != self.stamp) << side
