# cython: language_level=3
"""What all the shapes left to an island have in common."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import (
        ISLAND_TOO_SMALL,
        LAND,
        SEA,
        UNBOUNDED,
        UNDECIDED,
        UNKNOWN,
    )
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.native.arena import Arena

# More than a person would list. The second also bounds the depth of the recursion.
MOST_SHAPES = cython.declare(cython.int, 32)
MOST_LACKING = cython.declare(cython.int, 10)
MOST_TRIES = cython.declare(cython.int, 1000)


class IslandShapes(Finder):
    """A cell inside every shape left to an island is land, and one beside them all is sea.

    3 . .
    . # .     each of the 3's shapes that avoids the middle borders it
    . . .
    """

    needs_reaches = True

    def __init__(self, code: cython.int, size: cython.int) -> None:
        super().__init__(code, size)
        self.arena = Arena()
        self.met = CellSet(size)  # the shape so far and its shore, in the order met
        self.taken = self.arena.ints(size)
        self.inside = self.arena.ints(size)  # how many shapes hold the cell
        self.beside = self.arena.ints(size)  # how many border it
        self.first = CellSet(size)  # the first shape and its shore
        self.duties = CellSet(size)  # land that no other island can take
        self.gains = self.arena.ints((MOST_SHAPES + 1) * MOST_LACKING)  # each shape's new cells
        self.count = self.tries = self.gained = 0

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        at: cython.int
        island: cython.int
        while island := board.next_changed(self.code):
            if board.lacks(island) > MOST_LACKING:
                continue
            searches.survey(board, island, 0, UNBOUNDED)
            self.duties.count = 0
            for at in range(searches.found.count):
                cell: cython.int = searches.found.cells[at]
                if board.state[cell] == LAND and board.reachers[cell] == 1:
                    if not board.island_at(cell):
                        self.duties.add(cell)
            if not self._list(board, searches, island):
                continue
            if not self.count:
                return board.fail(ISLAND_TOO_SMALL, board.home[island], UNKNOWN)
            before: cython.int = board.decided
            for at in range(self.first.count):
                cell = self.first.cells[at]
                agreed: cython.bint = self.count in (self.inside[cell], self.beside[cell])
                if agreed and board.state[cell] == UNDECIDED:
                    if board.decided == before:
                        board.begin(self.code, board.home[island], self.count)
                    board.decide(cell, LAND if self.inside[cell] else SEA)
            if board.decided > before:
                return True
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        cite_shapes(evidence, board, board.island_at(evidence.subject))

    def shapes(self, evidence: Evidence, board: WorkingBoard) -> list[list[int]]:
        searches: Searches = evidence.searches
        island: cython.int = board.island_at(evidence.subject)
        self.duties.count = 0
        cell: cython.int
        for cell in range(board.size):  # a replayed board does not know its reaches
            if board.state[cell] == LAND and not board.island_at(cell):
                if not _another_reaches(board, searches, cell, island):
                    self.duties.add(cell)
        searches.survey(board, island, 0, UNBOUNDED)
        self._list(board, searches, island)
        lacks: cython.int = board.lacks(island)
        held = [self.met.cells[at] for at in range(board.target[island] - lacks)]
        gains = [self.gains[at] for at in range(self.gained)]
        return [held + gains[at : at + lacks] for at in range(0, self.gained, lacks)]

    def _list(self, board: WorkingBoard, searches: Searches, island: cython.int) -> cython.bint:
        """Tallies the shapes within the latest survey, unless there are too many.

        Each is met once, by taking or refusing each cell on the shore in turn.
        """
        self.count = self.tries = self.gained = self.met.count = 0
        self.met.add_group(board, board.home[island])
        size: cython.int = self.met.count
        at: cython.int
        for at in range(size):
            self._meet_shore(board, self.met.cells[at])
        duties: cython.int = 0
        for at in range(size, searches.found.count):
            duties += self.duties.has(searches.found.cells[at])
        listed: cython.bint = self._grow(board, searches.found, size, board.lacks(island), duties)
        searches.meter.work += self.tries * 2
        return listed

    def _grow(
        self,
        board: WorkingBoard,
        reach: CellSet,
        start: cython.int,
        lacks: cython.int,
        duties: cython.int,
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
            self._tally()
            return self.count <= MOST_SHAPES
        for at in range(start, end):
            cell: cython.int = met.cells[at]
            if not reach.has(cell):
                continue
            self.tries += 1
            self.taken[cell] = True
            self._meet_shore(board, cell)
            listed: cython.bint = self.tries <= MOST_TRIES and self._grow(
                board, reach, at + 1, lacks - 1, duties - self.duties.has(cell)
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

    def _tally(self) -> None:
        if not self.count:
            self.first.count = 0
        at: cython.int
        for at in range(self.met.count):
            cell: cython.int = self.met.cells[at]
            if not self.count:
                self.first.add(cell)
                self.inside[cell] = self.beside[cell] = 0
            self.inside[cell] += self.taken[cell]
            self.beside[cell] += not self.taken[cell]
            if self.taken[cell]:
                self.gains[self.gained] = cell
                self.gained += 1
        self.count += 1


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
            strays.add(cell)
    for at in range(strays.count):
        if not _another_reaches(board, searches, strays.cells[at], island):
            evidence.cite_out_of_reach(board, strays.cells[at], island, 0)


def _another_reaches(
    board: WorkingBoard, searches: Searches, stray: cython.int, island: cython.int
) -> cython.bint:
    searches.goals.add(stray)
    reached: cython.bint = False
    other: cython.int
    for other in range(1, board.islands + 1):
        near: cython.bint = board.distance(board.home[other], stray) < board.target[other]
        if near and other != island and not reached:
            reached = searches.survey(board, other, 0, UNBOUNDED) != 0
    searches.goals.count = 0
    return reached
