# cython: language_level=3
"""What is known of a puzzle at the moment when its shapes are listed."""

from __future__ import annotations

import cython

from nurikabe.model import Puzzle

if not cython.compiled:
    from nurikabe.model import LAND, SEA, UNDECIDED
    from nurikabe.native.arena import Arena, Ints

OUTSIDE = cython.declare(cython.int, 3)
NOBODY = cython.declare(cython.int, -1)


class PartialBoard:
    """A cell is its place in `Puzzle.values`, and an island goes by the cell of its clue.

    `beside[4 * cell + side]` is the neighbour to the right, below, to the left and above. Beyond
    the edge that is the extra cell `size`, which is neither undecided, sea nor land.
    """

    def __init__(self, puzzle: Puzzle, states: bytes) -> None:
        values: tuple[int, ...] = puzzle.values
        cols: cython.int = puzzle.cols
        size: cython.int = puzzle.rows * cols
        if not len(values) == len(states) == size:
            raise ValueError("the board and the puzzle differ in size")
        self.arena: Arena = Arena()
        self.states: bytes = states
        self.cols: int = cols
        self.size: int = size
        self.beside: Ints = self.arena.ints(4 * size)
        self.state: Ints = self.arena.ints(size + 1)
        self.clue: Ints = self.arena.ints(size + 1)
        self.owner: Ints = self.arena.ints(size + 1)  # the island that this land is joined to
        self.next_land: Ints = self.arena.ints(size)  # chains an island's land, from its clue
        self.known: Ints = self.arena.ints(size)  # the length of that chain

        cell: cython.int
        for cell in range(size):
            self.beside[4 * cell] = cell + 1 if (cell + 1) % cols else size
            self.beside[4 * cell + 1] = cell + cols if cell + cols < size else size
            self.beside[4 * cell + 2] = cell - 1 if cell % cols else size
            self.beside[4 * cell + 3] = cell - cols if cell >= cols else size
            self.state[cell] = states[cell]
            self.clue[cell] = values[cell]
            self.owner[cell] = cell if self.clue[cell] else NOBODY
        self.state[size] = OUTSIDE
        self.owner[size] = NOBODY
        for cell in range(size):
            if self.clue[cell]:
                self._gather(cell)

    def islands(self, unfinished_only: bool) -> list[int]:
        return [
            cell
            for cell in range(self.size)
            if self.clue[cell] and not (unfinished_only and self.known[cell] == self.clue[cell])
        ]

    def frontier(self) -> list[int]:
        """The undecided cells beside a decided one."""
        found = []
        cell: cython.int
        side: cython.int
        for cell in range(self.size):
            for side in range(4 if self.state[cell] == UNDECIDED else 0):
                if self.state[self.beside[4 * cell + side]] in (SEA, LAND):
                    found.append(cell)
                    break
        return found

    def _gather(self, island: cython.int) -> None:
        cell: cython.int = island
        last: cython.int = island
        side: cython.int
        self.next_land[island] = NOBODY
        while cell != NOBODY:
            self.known[island] += 1
            for side in range(4):
                neighbour: cython.int = self.beside[4 * cell + side]
                if self.is_stray(neighbour):
                    self.owner[neighbour] = island
                    self.next_land[neighbour] = NOBODY
                    self.next_land[last] = neighbour
                    last = neighbour
            cell = self.next_land[cell]

    def is_stray(self, cell: cython.int) -> cython.bint:
        """Whether the cell is land that is not yet joined to a clue."""
        return self.state[cell] == LAND and self.owner[cell] == NOBODY
