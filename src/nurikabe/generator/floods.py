# cython: language_level=3
"""Whether some cells of sea are all joined, at a cost that does not grow with the board.

A flood starts from each at once, and floods that meet become one. So the work ends when the last
two meet, or when the smallest piece has been filled.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Arena, Ints


class Floods:
    def __init__(self, size: cython.int) -> None:
        self.arena = Arena()
        self.queue = self.arena.ints(size)
        self.flood_of = self.arena.ints(size)  # by cell: the source that reached it, or 0
        self.joined_to = self.arena.ints(size)  # by source
        self.waiting = self.arena.ints(size)  # by source: its flood's cells still in the queue
        self.count = 0

    def start_at(self, cell: cython.int) -> None:
        if not self.flood_of[cell]:
            self.flood_of[cell] = self.joined_to[cell] = self.queue[self.count] = cell
            self.waiting[cell] = 1
            self.count += 1

    def all_meet(self, cells: Ints, kind: cython.int, sides: Ints) -> cython.bint:
        """Floods through the cells of this kind, and then forgets the sources."""
        apart: cython.int = self.count
        at: cython.int = 0
        side: cython.int
        while apart > 1:
            cell: cython.int = self.queue[at]
            at += 1
            flood: cython.int = self.root(self.flood_of[cell])
            for side in range(4):
                near: cython.int = cell + sides[side]
                if cells[near] != kind:
                    continue
                if not self.flood_of[near]:
                    self.flood_of[near] = flood
                    self.queue[self.count] = near
                    self.count += 1
                    self.waiting[flood] += 1
                    continue
                other: cython.int = self.root(self.flood_of[near])
                if other != flood:
                    self.joined_to[other] = flood
                    self.waiting[flood] += self.waiting[other]
                    apart -= 1
            self.waiting[flood] -= 1
            if self.waiting[flood] == 0:
                break
        for at in range(self.count):
            self.flood_of[self.queue[at]] = 0
        self.count = 0
        return apart <= 1

    def root(self, source: cython.int) -> cython.int:
        while self.joined_to[source] != source:
            source = self.joined_to[source]
        return source
