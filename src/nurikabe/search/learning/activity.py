# cython: language_level=3
"""Which variables took part in recent conflicts: a heap that holds only those that ever did."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Ints, Reals
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import positive

GROWTH = cython.declare(cython.double, 1 / 0.92)
CEILING = cython.declare(cython.double, 1e100)


class Activity:
    def __init__(self, trail: Trail) -> None:
        self.trail = trail
        self.score = trail.arena.reals(trail.variables)
        self.step = 1.0
        self.heap = trail.arena.ints(trail.variables + 1)  # from 1
        self.slot = trail.arena.ints(trail.variables)  # a variable's place in the heap, or 0
        self.size = 0

    def bump(self, variable: cython.int) -> None:
        self.score[variable] += self.step
        if self.slot[variable]:
            self.lift(variable, self.slot[variable])

    def decay(self) -> None:
        self.step *= GROWTH
        variable: cython.int
        if self.step > CEILING:
            self.step /= CEILING
            for variable in range(self.trail.variables):
                self.score[variable] /= CEILING

    def restore(self, variable: cython.int) -> None:
        """Offers a variable again, now that it is open."""
        if not self.slot[variable]:
            self.size += 1
            self.lift(variable, self.size)

    def lift(self, variable: cython.int, at: cython.int) -> None:
        heap: Ints = self.heap
        score: Reals = self.score
        while at > 1 and score[heap[at >> 1]] < score[variable]:
            heap[at] = heap[at >> 1]
            self.slot[heap[at]] = at
            at >>= 1
        heap[at] = variable
        self.slot[variable] = at

    def most_active(self) -> cython.int:
        """The open variable with the highest score, or -1 if none has a score."""
        heap: Ints = self.heap
        score: Reals = self.score
        while self.size:
            best: cython.int = heap[1]
            if self.trail.value[positive(best)] == 0:
                return best
            self.slot[best] = 0
            last: cython.int = heap[self.size]
            self.size -= 1
            if self.size:
                at: cython.int = 1
                while 2 * at <= self.size:
                    child: cython.int = 2 * at
                    child += child < self.size and score[heap[child + 1]] > score[heap[child]]
                    heap[at] = heap[child]
                    self.slot[heap[at]] = at
                    at = child
                self.lift(last, at)
        return -1
