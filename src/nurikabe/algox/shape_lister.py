# cython: language_level=3
"""Lists an island's shapes, each once, by Redelmeier's method for polyominoes."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.algox.partial_board import PartialBoard
    from nurikabe.algox.shape_table import ShapeTable
    from nurikabe.model import LAND, UNDECIDED
    from nurikabe.native.arena import Arena, Ints
    from nurikabe.native.meter import Meter

NOBODY = cython.declare(cython.int, -1)


class ShapeLister:
    """Fills `shapes`. A `strict` lister leaves out every shape that would touch other land.

    The cells that a growing shape touches wait in a queue. The first of them is taken, and after
    all shapes with it have been listed it is passed over for good, so no shape comes twice.
    """

    def __init__(self, shapes: ShapeTable, meter: Meter, strict: bool) -> None:
        self.arena: Arena = Arena()
        self.shapes: ShapeTable = shapes
        self.board: PartialBoard = shapes.board
        self.meter: Meter = meter
        self.strict: bool = strict
        self.island: int = NOBODY
        self.shape: Ints = self.arena.ints(self.board.size)
        self.queue: Ints = self.arena.ints(self.board.size)
        self.queued: Ints = self.arena.ints(self.board.size + 1)  # per cell
        # per size of the shape: the place in the queue of the cell to add
        self.turn: Ints = self.arena.ints(self.board.size + 1)
        # per size of the shape: how long the queue was
        self.queue_mark: Ints = self.arena.ints(self.board.size + 1)
        self.queue_size: int = 0

    def add_island(self, island: cython.int, most_steps: cython.longlong = 1 << 62) -> bool:
        """Lists all shapes of this clue, or returns False if steps or memory run out first."""
        if not (0 <= island < self.board.size and self.board.clue[island] > 0):
            raise ValueError(f"cell {island} holds no number")
        self.island = island
        self.shapes.open_island(island)
        listed: cython.bint = self.list_shapes(most_steps)
        self.shapes.close_island(listed)
        self.shorten_queue(0)
        return bool(listed)

    def list_shapes(self, most_steps: cython.longlong) -> cython.bint:
        board: PartialBoard = self.board
        wanted: cython.int = board.clue[self.island]
        known: cython.int = board.known[self.island]
        if known > wanted or board.state[self.island] != LAND:
            return True
        cell: cython.int = self.island
        size: cython.int
        for size in range(known):
            self.shape[size] = cell
            self.queue_neighbours(cell)
            cell = board.next_land[cell]

        size = known
        self.turn[size] = 0
        self.queue_mark[size] = self.queue_size
        steps: cython.longlong
        for steps in range(most_steps):  # noqa: B007
            self.meter.spend(wanted if wanted < board.size else board.size)
            if self.can_finish(self.turn[size], wanted - size):
                if size < wanted:
                    self.shape[size] = self.queue[self.turn[size]]
                    self.queue_neighbours(self.shape[size])
                    size += 1
                    self.turn[size] = self.turn[size - 1] + 1
                    self.queue_mark[size] = self.queue_size
                    continue
                if not self.shapes.add(self.shape, size):
                    return False
            size -= 1
            while size >= known and self.must_take(self.shape[size]):
                size -= 1
            if size < known:
                return True
            self.shorten_queue(self.queue_mark[size])
            self.turn[size] += 1
        return False

    def can_finish(self, turn: cython.int, lacking: cython.int) -> cython.bint:
        """Whether the queue, from `turn` on, leads to enough cells and demands no more.

        Without this test, a large island in a tight place would try all its smaller shapes.
        """
        mark: cython.int = self.queue_size
        demanded: cython.int = 0
        at: cython.int
        if self.strict:
            for at in range(turn, mark):
                demanded += self.must_take(self.queue[at])
        at = turn
        while at < self.queue_size and self.queue_size - turn < lacking:
            self.queue_neighbours(self.queue[at])
            at += 1
        room: cython.int = self.queue_size - turn
        self.shorten_queue(mark)
        return demanded <= lacking <= room

    def must_take(self, cell: cython.int) -> cython.bint:
        return self.strict and self.board.state[cell] == LAND

    def may_take(self, cell: cython.int) -> cython.bint:
        board: PartialBoard = self.board
        if board.state[cell] not in (UNDECIDED, LAND):
            return False
        if board.clue[cell] or board.owner[cell] == self.island:
            return False
        side: cython.int
        if self.strict:
            for side in range(4):
                if board.owner[board.beside[4 * cell + side]] not in (NOBODY, self.island):
                    return False
        return True

    def queue_neighbours(self, cell: cython.int) -> None:
        side: cython.int
        for side in range(4):
            neighbour: cython.int = self.board.beside[4 * cell + side]
            if not self.queued[neighbour] and self.may_take(neighbour):
                self.queued[neighbour] = True
                self.queue[self.queue_size] = neighbour
                self.queue_size += 1

    def shorten_queue(self, size: cython.int) -> None:
        while self.queue_size > size:
            self.queue_size -= 1
            self.queued[self.queue[self.queue_size]] = False
