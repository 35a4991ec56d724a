# cython: language_level=3
"""Lists the shapes left to an island, for the techniques that reason about them.

A set of shapes is a word, with a bit for each.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import LAND, MOST_SHAPES, SEA, UNBOUNDED, UNDECIDED
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard, bit
    from nurikabe.native.arena import Arena

MOST_LACKING = cython.declare(cython.int, 12)  # which also bounds the depth of the recursion
MOST_TRIES = cython.declare(cython.int, 1500)


class Shapes:
    """An island's shapes lie within its reach, and hold all the land that only it can reach."""

    def __init__(self, size: cython.int) -> None:
        self.arena = Arena()
        self.reach = CellSet(size)
        self.touched = CellSet(size)  # the reach, and each cell beside a shape
        self.met = CellSet(size)  # the shape so far and its shore, in the order met
        self.taken = self.arena.ints(size)
        self.inside = self.arena.words(size)  # by cell touched: the shapes that hold it
        self.beside = self.arena.words(size)  # and those that border it
        self.every = 0
        self.island = self.lacks = self.count = self.tries = 0

    def find(
        self, board: WorkingBoard, searches: Searches, island: cython.int, most: cython.int
    ) -> cython.bint:
        """Lists the shapes, and says so, unless there are more than `most`.

        Each is met once, by taking or refusing each cell on the shore in turn.
        """
        self.island, self.lacks = island, board.lacks(island)
        if not 0 < self.lacks <= MOST_LACKING or board.shape_count[island] > most:
            return False
        searches.survey(board, island, 0, UNBOUNDED)
        self.count = self.tries = self.met.count = self.reach.count = self.touched.count = 0
        self.every = 0
        duties: cython.int = 0
        at: cython.int
        for at in range(searches.found.count):
            cell: cython.int = searches.found.cells[at]
            self.reach.add(cell)
            self._touch(cell)
            duties += self.is_duty(board, cell)
        self.met.add_group(board, board.home[island])
        size: cython.int = self.met.count
        for at in range(size):
            self._meet_shore(board, self.met.cells[at])
        listed: cython.bint = self._grow(board, size, self.lacks, duties)
        searches.meter.work += self.tries * 2
        board.shape_count[island] = self.count if listed else UNBOUNDED
        return listed and self.count <= most

    def is_duty(self, board: WorkingBoard, cell: cython.int) -> cython.bint:
        """Whether a cell of the reach is a stray's, and no other island can take it."""
        return board.state[cell] == LAND and board.reachers[cell] == 1 and not board.island_at(cell)

    def holding(self, cell: cython.int) -> cython.ulonglong:
        return self.inside[cell] if self.touched.has(cell) else 0

    def bordering(self, cell: cython.int) -> cython.ulonglong:
        return self.beside[cell] if self.touched.has(cell) else 0

    def rivals(self, board: WorkingBoard, cell: cython.int) -> cython.int:
        """How many other islands can reach the cell."""
        return board.reachers[cell] - self.reach.has(cell)

    def lay(self, sketch: WorkingBoard, shape: cython.int) -> None:
        """Draws a shape, and the sea around it."""
        at: cython.int
        for at in range(self.touched.count):
            cell: cython.int = self.touched.cells[at]
            if sketch.state[cell] != UNDECIDED:
                continue
            if self.inside[cell] >> shape & 1:
                sketch.decide(cell, LAND)
            elif self.beside[cell] >> shape & 1:
                sketch.decide(cell, SEA)

    def cells_of(self, board: WorkingBoard, shape: cython.int) -> list[int]:
        cells = []
        at: cython.int
        for at in range(self.reach.count):
            cell: cython.int = self.reach.cells[at]
            if board.island_at(cell) or self.inside[cell] >> shape & 1:
                cells.append(cell)
        return cells

    def _grow(
        self, board: WorkingBoard, start: cython.int, lacks: cython.int, duties: cython.int
    ) -> cython.bint:
        """Completes the shape in every way from the cells met at `start` or later."""
        met: CellSet = self.met
        end: cython.int = met.count
        at: cython.int
        if duties > lacks:
            return True
        if not lacks:
            for at in range(start, end):
                if board.state[met.cells[at]] == LAND:
                    return True
            return self._tally(board)
        for at in range(start, end):
            cell: cython.int = met.cells[at]
            if not self.reach.has(cell):
                continue
            self.tries += 1
            self.taken[cell] = True
            self._meet_shore(board, cell)
            duty: cython.bint = self.is_duty(board, cell)
            listed: cython.bint = self.tries <= MOST_TRIES and self._grow(
                board, at + 1, lacks - 1, duties - duty
            )
            self.taken[cell] = False
            met.count = end
            if not listed or board.state[cell] == LAND:  # land on the shore cannot be refused
                return listed
        return True

    def _meet_shore(self, board: WorkingBoard, cell: cython.int) -> None:
        side: cython.int
        for side in range(4):
            if board.state[cell + board.sides[side]] in (UNDECIDED, LAND):
                self.met.add(cell + board.sides[side])

    def _tally(self, board: WorkingBoard) -> cython.bint:
        if self.count == MOST_SHAPES:
            return False
        shape: cython.ulonglong = bit(self.count)
        at: cython.int
        for at in range(board.target[self.island] - self.lacks, self.met.count):
            cell: cython.int = self.met.cells[at]
            if self.taken[cell]:
                self.inside[cell] |= shape
            else:
                self._touch(cell)
                self.beside[cell] |= shape
        self.every |= shape
        self.count += 1
        return True

    def _touch(self, cell: cython.int) -> None:
        if self.touched.add(cell):
            self.inside[cell] = self.beside[cell] = 0


def count_bits(word: cython.ulonglong) -> cython.int:
    count: cython.int = 0
    while word:
        word &= word - 1
        count += 1
    return count


def cite_shapes(evidence: Evidence, board: WorkingBoard, island: cython.int) -> None:
    """The island's limits, and why no other island can take the strays that it must."""
    searches: Searches = evidence.searches
    evidence.cite_limits(board, island, 0)
    strays: CellSet = searches.picked
    strays.count = 0
    at: cython.int
    for at in range(searches.found.count):
        cell: cython.int = searches.found.cells[at]
        if board.root[cell] == cell and not board.owner[cell]:
            if board.state[cell] == LAND and board.reachers[cell] == 1:
                strays.add(cell)
    for at in range(strays.count):
        evidence.cite_out_of_reach(board, strays.cells[at], island, 0)
        evidence.duties.add(strays.cells[at])
