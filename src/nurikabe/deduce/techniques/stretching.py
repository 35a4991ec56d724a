# cython: language_level=3
"""An island that must get to a far dot or 2x2 has few cells to spare on the way."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import LAND, SEA, UNBOUNDED, UNDECIDED
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.deduce.techniques.bottlenecks import aim_at_block, blocks_left_to
    from nurikabe.deduce.techniques.reach import recount_reaches
    from nurikabe.native.arena import Arena, Ints

MOST_LACKING = cython.declare(cython.int, 40)  # beyond this, nobody counts


class StretchedIsland(Finder):
    """A cell that only one island can reach is sea if that island cannot afford the detour.

    # # #
    4 . .     the 4 needs all its cells to get to the dot
    . . +
    """

    needs_reaches = detail_is_cell = True

    def __init__(self, code: cython.int, size: cython.int) -> None:
        super().__init__(code, size)
        self.arena = Arena()
        self.reach = CellSet(size)
        self.errands = CellSet(size)  # strays by their roots, and 2x2s by their top left cells
        self.from_island = self.arena.ints(size)  # the undecided cells on the cheapest way here
        self.cost = self.arena.ints(size)
        self.spared = CellSet(size)

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        at: cython.int
        island: cython.int
        while island := searches.attention.next_changed(board, self.code):
            if board.lacks(island) > MOST_LACKING:
                continue
            self._list_errands(board, searches, island)
            for at in range(self.errands.count):
                if searches.meter.spent():  # no step, but no harder technique may go first
                    return searches.attention.look_again_at(board, island, self.code)
                if self._spare(board, searches, island, self.errands.cells[at]):
                    board.begin(self.code, board.home[island], self.errands.cells[at])
                    return self.spared.decide(board, 0, SEA)
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        searches: Searches = evidence.searches
        island: cython.int = board.island_at(evidence.subject)
        errand: cython.int = evidence.detail
        recount_reaches(board, searches)
        self._list_errands(board, searches, island)
        self._spare(board, searches, island, errand)
        evidence.cite_limits(board, island, 0)
        at: cython.int
        for at in range(self.spared.count):
            if evidence.needed.has(self.spared.cells[at]):
                evidence.cite_out_of_reach(board, self.spared.cells[at], island, 0)
        if board.state[errand] == LAND:
            evidence.cite_out_of_reach(board, errand, island, 0)
            return
        evidence.cite_block(board, errand)
        aim_at_block(board, searches, errand)
        evidence.cite_no_way(board, island, 0)
        searches.goals.count = 0

    def _list_errands(self, board: WorkingBoard, searches: Searches, island: cython.int) -> None:
        """Lists the island's reach, and the strays and 2x2s in it that are left to it."""
        blocks: cython.int = blocks_left_to(board, searches, island)
        self.reach.count = self.errands.count = 0
        at: cython.int
        for at in range(searches.found.count):
            cell: cython.int = searches.found.cells[at]
            self.reach.add(cell)
            self.from_island[cell] = 0 if board.island_at(cell) else UNBOUNDED
            if board.root[cell] == cell and board.state[cell] == LAND and not board.owner[cell]:
                if board.reachers[cell] == 1:
                    self.errands.add(cell)
        for at in range(blocks):
            self.errands.add(searches.scratch[at])
        if self.errands.count:
            self._spread(board, searches, self.from_island)

    def _spare(
        self, board: WorkingBoard, searches: Searches, island: cython.int, errand: cython.int
    ) -> cython.bint:
        """Finds the cells left to the island that it cannot take as well as run this errand.

        Its ways to the two part at some cell, so the least that they cost together is the least,
        over every cell, of the three ways from there. Other strays count as free.
        """
        reach: CellSet = self.reach
        cost: Ints = self.cost
        allowed: cython.int = board.lacks(island)
        at: cython.int
        for at in range(reach.count):
            cost[reach.cells[at]] = UNBOUNDED
        if board.state[errand] == LAND:
            cost[errand] = 0
            allowed -= board.count[errand]
        else:
            for at in range(4):
                cost[errand + (at & 1) + (at >> 1) * board.stride] = 1
        self._spread(board, searches, cost)
        for at in range(reach.count):
            cell: cython.int = reach.cells[at]
            cost[cell] += self.from_island[cell] - (board.state[cell] == UNDECIDED)
        self._spread(board, searches, cost)
        self.spared.count = 0
        for at in range(reach.count):
            cell = reach.cells[at]
            if board.state[cell] == UNDECIDED and board.reachers[cell] == 1:
                if cost[cell] > allowed:
                    self.spared.add(cell)
        return self.spared.count > 0

    def _spread(self, board: WorkingBoard, searches: Searches, cost: Ints) -> None:
        """Lowers each cost in the reach to a neighbour's, plus 1 if the cell is undecided."""
        reach: CellSet = self.reach
        lowered: cython.bint = True
        backward: cython.bint = False
        at: cython.int
        side: cython.int
        while lowered:
            lowered = False
            for at in range(reach.count):
                cell: cython.int = reach.cells[reach.count - 1 - at if backward else at]
                own: cython.int = board.state[cell] == UNDECIDED
                for side in range(4):
                    beside: cython.int = cell + board.sides[side]
                    if reach.has(beside) and cost[beside] + own < cost[cell]:
                        cost[cell] = cost[beside] + own
                        lowered = True
            backward = not backward
            searches.meter.work += reach.count
