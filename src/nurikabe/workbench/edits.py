# cython: language_level=3
"""The changes that turn a setter's clues into others, and how much they would mind them."""

from __future__ import annotations

import cython

from nurikabe.model import Puzzle

if not cython.compiled:
    from nurikabe.native.arena import Arena, Ints

NOWHERE = cython.declare(cython.int, -1)
CHANGE_COST = cython.declare(cython.int, 10)  # any change; its size adds to this
LONGEST_MOVE = cython.declare(cython.int, 6)  # any further is a removal and an addition


class Edits:
    """Each change is a source and a target: the same place to renumber, and NOWHERE for none."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.arena = Arena()
        self.cols, self.places = puzzle.cols, len(puzzle.values)
        self.before = self.arena.ints(self.places)
        for place, value in enumerate(puzzle.values):
            self.before[place] = value
        self.sources = self.arena.ints(self.places)
        self.targets = self.arena.ints(self.places)
        self.count = 0

    def to(self, puzzle: Puzzle) -> tuple[int, list[tuple[int, int]]]:
        """The cost of turning into a puzzle of the same size, and the changes."""
        arena: Arena = Arena()
        after: Ints = arena.ints(self.places)
        for place in range(self.places):
            after[place] = puzzle.values[place]
        cost = self.measure(after)
        return cost, [(self.sources[at], self.targets[at]) for at in range(self.count)]

    def measure(self, after: Ints) -> cython.int:
        before: Ints = self.before
        cost: cython.int = 0
        self.count = 0
        place: cython.int
        at: cython.int
        for place in range(self.places):
            if before[place] and before[place] != after[place]:
                self.note(place, place if after[place] else NOWHERE)
                if not after[place]:
                    cost += 2
                elif before[place] > 0:
                    cost += _size_cost(2 * min(abs(after[place] - before[place]), self.places))
        gone: cython.int = self.count
        for place in range(self.places):
            if before[place] or not after[place]:
                continue
            nearest: cython.int = NOWHERE
            least: cython.int = LONGEST_MOVE + 1
            for at in range(gone):
                source: cython.int = self.sources[at]
                free: cython.bint = self.targets[at] == NOWHERE and before[source] == after[place]
                if free and self.steps(source, place) < least:
                    nearest, least = at, self.steps(source, place)
            if nearest == NOWHERE:
                self.note(NOWHERE, place)
                cost += 2 + _size_cost(abs(after[place]))
            else:
                self.targets[nearest] = place
                cost += least - 2
        return cost + CHANGE_COST * self.count

    def note(self, source: cython.int, target: cython.int) -> None:
        self.sources[self.count], self.targets[self.count] = source, target
        self.count += 1

    def steps(self, one: cython.int, other: cython.int) -> cython.int:
        return abs(one // self.cols - other // self.cols) + abs(one % self.cols - other % self.cols)


@cython.cfunc
@cython.exceptval(check=False)
def _size_cost(size: cython.int) -> cython.int:
    """Grows faster than the size, so that one vast island is no bargain."""
    return size // 2 + min(size, 1000) * min(size, 1000) // 32
