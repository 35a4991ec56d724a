# cython: language_level=3
"""The two rules that the exact cover knows nothing of: no pool, and one sea."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.algox.cover.backtracking import CoverSearch
    from nurikabe.algox.partial_board import PartialBoard
    from nurikabe.algox.shape_table import ShapeTable
    from nurikabe.model import LAND, SEA
    from nurikabe.native.arena import Arena, Ints

FLOODED = cython.declare(cython.int, 3)


class SeaRules:
    """Tests the board that a finished cover makes, where all that is not land is sea."""

    def __init__(self, shapes: ShapeTable) -> None:
        self.arena: Arena = Arena()
        self.shapes: ShapeTable = shapes
        self.board: PartialBoard = shapes.board
        self.state: Ints = self.arena.ints(self.board.size + 1)
        self.queue: Ints = self.arena.ints(self.board.size)

    def test(self, search: CoverSearch) -> tuple[bool, bool]:
        """Whether the search's cover has a pool, and whether its sea is split."""
        if search.matrix.option_count != self.shapes.count:
            raise ValueError("the search and the shapes do not belong together")
        search.meter.spend(4 * self.board.size)
        self.draw(search)
        return bool(self.has_pool()), bool(self.is_split())

    def states(self) -> bytes:
        """The board that was tested last."""
        return bytes([LAND if self.state[cell] == LAND else SEA for cell in range(self.board.size)])

    def draw(self, search: CoverSearch) -> None:
        state: Ints = self.state
        known: Ints = self.board.state
        size: cython.int = self.board.size
        level: cython.int
        at: cython.int
        for at in range(size):
            state[at] = LAND if known[at] == LAND else SEA
        for level in range(search.depth):
            rank: cython.int = self.shapes.rank_of(search.option[level])
            start: cython.int = self.shapes.start_of(rank, search.option[level])
            for at in range(start, start + self.shapes.size_of(rank)):
                state[self.shapes.cells[at]] = LAND

    def has_pool(self) -> cython.bint:
        state: Ints = self.state
        cols: cython.int = self.board.cols
        cell: cython.int
        for cell in range(self.board.size - cols):
            right: cython.int = self.board.beside[4 * cell]
            if state[cell] == state[right] == SEA == state[cell + cols] == state[right + cols]:
                return True
        return False

    def is_split(self) -> cython.bint:
        """Floods the first piece of sea, and looks for another."""
        flooded: cython.bint = False
        cell: cython.int
        for cell in range(self.board.size):
            if self.state[cell] == SEA:
                if flooded:
                    return True
                self.flood(cell)
                flooded = True
        return False

    def flood(self, start: cython.int) -> None:
        state: Ints = self.state
        queue: Ints = self.queue
        state[start] = FLOODED
        queue[0] = start
        waiting: cython.int = 1
        side: cython.int
        while waiting > 0:
            waiting -= 1
            cell: cython.int = queue[waiting]
            for side in range(4):
                neighbour: cython.int = self.board.beside[4 * cell + side]
                if state[neighbour] == SEA:
                    state[neighbour] = FLOODED
                    queue[waiting] = neighbour
                    waiting += 1
