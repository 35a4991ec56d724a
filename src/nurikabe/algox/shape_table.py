# cython: language_level=3
"""The actions of the model: every shape of every listed island."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.algox.partial_board import PartialBoard
    from nurikabe.native.arena import Arena, Ints

# A cell costs at most 8 bytes here and 64 in the matrix, and as a rule a third of that.
MOST_CELLS = cython.declare(cython.int, 12_000_000)


class ShapeTable:
    """Shapes are numbered island by island. An island's *rank* is its place among those listed."""

    def __init__(self, board: PartialBoard) -> None:
        self.arena: Arena = Arena()
        self.board: PartialBoard = board
        self.count: int = 0
        self.island_count: int = 0
        self.cell_count: int = 0
        self.capacity: int = 1024
        self.island: Ints = self.arena.ints(board.size)
        self.first_shape: Ints = self.arena.ints(board.size + 1)
        self.first_cell: Ints = self.arena.ints(board.size + 1)
        self.cells: Ints = self.arena.ints(self.capacity)

    def cells_of(self, shape: cython.int) -> list[int]:
        if not 0 <= shape < self.count:
            raise IndexError(f"there is no shape {shape}")
        rank: cython.int = self.rank_of(shape)
        start: cython.int = self.start_of(rank, shape)
        return [self.cells[at] for at in range(start, start + self.size_of(rank))]

    def size_of(self, rank: cython.int) -> cython.int:
        return self.board.clue[self.island[rank]]

    def rank_of(self, shape: cython.int) -> cython.int:
        low: cython.int = 0
        high: cython.int = self.island_count
        while high - low > 1:
            middle: cython.int = (low + high) >> 1
            if self.first_shape[middle] <= shape:
                low = middle
            else:
                high = middle
        return low

    def start_of(self, rank: cython.int, shape: cython.int) -> cython.int:
        """Where in `cells` the shape begins."""
        return self.first_cell[rank] + (shape - self.first_shape[rank]) * self.size_of(rank)

    def open_island(self, island: cython.int) -> None:
        self.island[self.island_count] = island

    def add(self, cells: Ints, size: cython.int) -> cython.bint:
        """Adds a shape to the open island, if there is memory for it."""
        if self.cell_count + size > MOST_CELLS:
            return False
        if self.cell_count + size > self.capacity:
            self.capacity = min(4 * (self.cell_count + size), MOST_CELLS)
            self.cells = self.arena.grown(self.cells, self.cell_count, self.capacity)
        at: cython.int
        for at in range(size):
            self.cells[self.cell_count + at] = cells[at]
        self.cell_count += size
        self.count += 1
        return True

    def close_island(self, keep: cython.bint) -> None:
        if keep:
            self.island_count += 1
            self.first_shape[self.island_count] = self.count
            self.first_cell[self.island_count] = self.cell_count
        else:
            self.count = self.first_shape[self.island_count]
            self.cell_count = self.first_cell[self.island_count]
