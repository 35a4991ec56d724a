# cython: language_level=3
"""Counts the me_reqs, of which there can be billions, without listing them."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.algox.cover.bits import bit, bit_count
    from nurikabe.algox.partial_board import PartialBoard
    from nurikabe.algox.shape_table import ShapeTable
    from nurikabe.native.arena import Arena, Ints, Words
    from nurikabe.native.meter import Meter

BLOCK_WORDS = cython.declare(cython.int, 64)


def count_me_reqs(shapes: ShapeTable, meter: Meter) -> int:
    """The unordered pairs of shapes, of different islands, that overlap or touch by a side."""
    counter: _ClashCounter = _ClashCounter(shapes, meter)
    total: cython.longlong = 0
    for rank in range(shapes.island_count):
        first: cython.int = shapes.first_shape[rank]
        while first < shapes.first_shape[rank + 1]:
            end: cython.int = min(first + 64 * BLOCK_WORDS, shapes.first_shape[rank + 1])
            counter.load_block(rank, first, end)
            for other in range(rank):
                if counter.within_reach(rank, other):
                    total += counter.clashes_with(other)
            meter.spend(rank)
            first = end
    return total


class _ClashCounter:
    """Holds a block of one island's shapes as a bit set per cell: those that hold or touch it.

    Another shape clashes with the union of its cells' sets. It differs from the shape before it
    only in its last few cells, so the unions of its first cells are kept.
    """

    def __init__(self, shapes: ShapeTable, meter: Meter) -> None:
        self.arena: Arena = Arena()
        self.shapes: ShapeTable = shapes
        self.board: PartialBoard = shapes.board
        self.meter: Meter = meter
        self.block_size: int = 0
        self.words: int = 0
        # per cell: which set of `near` is its own; set 0 stays empty
        self.slot: Ints = self.arena.ints(self.board.size + 1)
        self.slot_cell: Ints = self.arena.ints(self.board.size + 2)
        self.slot_count: int = 0
        self.near: Words = self.arena.words((self.board.size + 2) * BLOCK_WORDS)
        self.unions: Words = self.arena.words((self.board.size + 1) * BLOCK_WORDS)
        # which of `unions` belongs to a shape's first n cells
        self.union_of: Ints = self.arena.ints(self.board.size + 1)
        self.union_size: Ints = self.arena.ints(self.board.size + 1)

    def load_block(self, rank: cython.int, first: cython.int, end: cython.int) -> None:
        shape: cython.int
        at: cython.int
        side: cython.int
        while self.slot_count > 0:
            self.slot[self.slot_cell[self.slot_count]] = 0
            for at in range(self.words):
                self.near[self.slot_count * BLOCK_WORDS + at] = 0
            self.slot_count -= 1
        self.block_size = end - first
        self.words = (self.block_size + 63) >> 6
        size: cython.int = self.shapes.size_of(rank)
        for shape in range(first, end):
            start: cython.int = self.shapes.start_of(rank, shape)
            for at in range(start, start + size):
                cell: cython.int = self.shapes.cells[at]
                self.mark(cell, shape - first)
                for side in range(4):
                    self.mark(self.board.beside[4 * cell + side], shape - first)
            self.meter.spend(5 * size)

    def mark(self, cell: cython.int, place: cython.int) -> None:
        if not self.slot[cell]:
            self.slot_count += 1
            self.slot[cell] = self.slot_count
            self.slot_cell[self.slot_count] = cell
        self.near[self.slot[cell] * BLOCK_WORDS + (place >> 6)] |= bit(place)

    def within_reach(self, rank: cython.int, other: cython.int) -> cython.bint:
        one: cython.int = self.shapes.island[rank]
        two: cython.int = self.shapes.island[other]
        cols: cython.int = self.board.cols
        distance: cython.int = abs(one // cols - two // cols) + abs(one % cols - two % cols)
        return distance < self.board.clue[one] + self.board.clue[two]

    def clashes_with(self, rank: cython.int) -> cython.longlong:
        """The pairs of a shape in the block and a shape of this island that clash."""
        shapes: ShapeTable = self.shapes
        cells: Ints = shapes.cells
        size: cython.int = shapes.size_of(rank)
        total: cython.longlong = 0
        shape: cython.int
        at: cython.int
        for shape in range(shapes.first_shape[rank], shapes.first_shape[rank + 1]):
            start: cython.int = shapes.start_of(rank, shape)
            same: cython.int = 0
            if shape > shapes.first_shape[rank]:
                while cells[start + same] == cells[start - size + same]:
                    same += 1
            for at in range(same, size):
                self.union_of[at + 1] = self.joined(self.union_of[at], self.slot[cells[start + at]])
            total += self.union_size[self.union_of[size]]
            self.meter.spend(same + (size - same) * self.words)
        return total

    def joined(self, union: cython.int, slot: cython.int) -> cython.int:
        """The union with one more cell's set: itself where nothing can be added, or the next."""
        if slot == 0 or self.union_size[union] == self.block_size:
            return union
        unions: Words = self.unions
        near: Words = self.near
        old: cython.Py_ssize_t = union * BLOCK_WORDS
        added: cython.Py_ssize_t = slot * BLOCK_WORDS
        size: cython.longlong = 0
        word: cython.Py_ssize_t
        for word in range(self.words):
            bits: cython.ulonglong = unions[old + word] | near[added + word]
            unions[old + BLOCK_WORDS + word] = bits
            size += bit_count(bits)
        self.union_size[union + 1] = size
        return union + 1
