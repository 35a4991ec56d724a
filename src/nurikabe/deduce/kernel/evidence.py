# cython: language_level=3
"""Collects a step's evidence: decided cells whose states are enough to force it.

The less that is cited, the shorter a trial's chain is once trimmed. Cells of the `given` board,
which stood before any trial began, cost nothing, so reasons found there are preferred.
"""

from __future__ import annotations

from collections.abc import Sequence

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import LAND, SEA, UNBOUNDED, UNDECIDED, UNKNOWN
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard


class Evidence:
    def __init__(self, searches: Searches, given: WorkingBoard) -> None:
        self.searches = searches
        self.cited = CellSet(given.size)
        self.wall = CellSet(given.size)  # where the argument is a cut; it may hold undecided cells
        self.duties = CellSet(given.size)  # strays that an island's shapes must all take
        self.ways: list[tuple[Sequence[int], list[int], int]] = []  # each as in `findings.Way`
        self.needed = CellSet(given.size)  # of the cells that a step decides, those to account for
        self.given = given
        self.subject = self.detail = 0  # of the step that is being cited
        self.thorough = False  # whether to cite what can only matter to a reader, not to trimming
        self.illustrated = False  # whether to list an island's shapes, which only telling needs

    def clear(self) -> None:
        self.cited.count = self.wall.count = self.duties.count = 0
        if self.ways:
            self.ways = []

    def show(self, cells: Sequence[int], spot: cython.int) -> None:
        """Adds a way to grow, with the wall cited since the last one."""
        self.ways.append((cells, self.wall.listed(), spot))
        self.wall.count = 0

    def drop_undecided(self, board: WorkingBoard) -> None:
        """Takes back the cells that were cited from a sketch, and are not decided on the board."""
        count: cython.int = self.cited.count
        self.cited.count = 0
        at: cython.int
        for at in range(count):
            if board.state[self.cited.cells[at]] != UNDECIDED:
                self.cite(self.cited.cells[at])

    def cite(self, cell: cython.int) -> None:
        self.cited.add(cell)

    def cite_group(self, board: WorkingBoard, group: cython.int) -> None:
        self.cited.add_group(board, group)

    def cite_group_and_shore(self, board: WorkingBoard, group: cython.int) -> None:
        """A group, and the decided cells that hem it in."""
        cell: cython.int = group
        side: cython.int
        while True:
            self.cite(cell)
            for side in range(4):
                if board.state[cell + board.sides[side]] in (SEA, LAND):
                    self.cite(cell + board.sides[side])
            cell = board.next[cell]
            if cell == group:
                return

    def cite_block(self, board: WorkingBoard, top_left: cython.int) -> None:
        """The sea of a 2x2."""
        at: cython.int
        for at in range(4):
            cell: cython.int = top_left + (at & 1) + (at >> 1) * board.stride
            if board.state[cell] == SEA:
                self.cite(cell)

    def cite_link(self, board: WorkingBoard, cell: cython.int) -> None:
        """What shows that this land is joined to its clue."""
        self.cite_group(self.given if self.given.island_at(cell) else board, cell)

    def cite_rival(self, board: WorkingBoard, cell: cython.int, island: cython.int) -> None:
        """Another island that the cell lies beside, so that this one cannot take it."""
        rival: cython.int = 0
        side: cython.int
        for side in range(4):
            beside: cython.int = cell + board.sides[side]
            if board.island_at(beside) not in (0, island) and not self.given.island_at(rival):
                rival = beside
        self.cite_link(board, rival)

    def cite_limits(self, board: WorkingBoard, island: cython.int, blocked: cython.int) -> None:
        """An island and what confines it: on its way to `searches.goals`, if there are any."""
        self.searches.survey(board, island, blocked, UNBOUNDED)
        aimed: cython.bint = self.searches.goals.count > 0
        if self._cite_obstacles(board, island, blocked, aimed) and aimed:
            self._cite_obstacles(board, island, blocked, False)  # what keeps it from that stray

    def _cite_obstacles(
        self, board: WorkingBoard, island: cython.int, blocked: cython.int, aimed: cython.bint
    ) -> cython.bint:
        """Says whether one of them is a stray too big for the island."""
        found: CellSet = self.searches.found
        lacks: cython.int = board.lacks(island)
        met_stray: cython.bint = False
        at: cython.int
        side: cython.int
        for at in range(found.count):
            cell: cython.int = found.cells[at]
            if board.state[cell] == LAND:
                self.cite(cell)
            spare: cython.int = lacks - self.searches.distance[cell] - 1
            if spare < 0:
                continue
            for side in range(4):
                beside: cython.int = cell + board.sides[side]
                if beside == blocked or board.state[beside] not in (SEA, UNDECIDED):
                    continue
                if not found.has(beside) and (not aimed or self._to_goals(board, beside) <= spare):
                    met_stray |= self._cite_obstacle(board, beside, island)
        return met_stray

    def _cite_obstacle(
        self, board: WorkingBoard, cell: cython.int, island: cython.int
    ) -> cython.bint:
        if self.given.state[cell] == UNDECIDED and self.given.claim[cell] not in (0, island):
            self.cite_rival(self.given, cell, island)
        elif board.state[cell] == SEA:
            self.cite(cell)
        elif board.claim[cell] not in (0, island):
            self.cite_rival(board, cell, island)
        else:
            met_stray: cython.bint = False
            side: cython.int
            for side in range(4):
                beside: cython.int = cell + board.sides[side]
                if board.state[beside] == LAND and not self.searches.found.has(beside):
                    self.cite_group(board, beside)
                    met_stray = True
            return met_stray
        return False

    def cite_out_of_reach(
        self, board: WorkingBoard, cell: cython.int, excepted: cython.int, blocked: cython.int
    ) -> None:
        """Why no island but `excepted` can get to a cell, or to a stray."""
        goals: CellSet = self.searches.goals
        if board.state[cell] == LAND:
            self.cite_group(board, cell)
            goals.add_group(board, cell)
        else:
            goals.add(cell)
        self.cite_no_way(board, excepted, blocked)
        goals.count = 0

    def cite_no_way(self, board: WorkingBoard, excepted: cython.int, blocked: cython.int) -> None:
        """Why no island but `excepted` can reach any of `searches.goals`."""
        goal: cython.int = self.searches.goals.cells[0]
        lone: cython.bint = self.searches.goals.count == 1 and board.state[goal] == UNDECIDED
        island: cython.int
        self.searches.meter.work += board.islands
        for island in range(1, board.islands + 1):
            if island == excepted:
                continue
            if self._to_goals(board, board.home[island]) >= board.target[island]:
                continue
            if not self._could_reach(island):
                if self.thorough:
                    self.cite_limits(self.given, island, 0)
            elif lone and board.claim[goal] not in (0, island):
                self.cite_rival(board, goal, island)
            else:
                self.cite_limits(board, island, blocked)

    def _to_goals(self, board: WorkingBoard, cell: cython.int) -> cython.int:
        goals: CellSet = self.searches.goals
        nearest: cython.int = UNBOUNDED
        at: cython.int
        for at in range(goals.count):
            nearest = min(nearest, board.distance(cell, goals.cells[at]))
        return nearest

    def _could_reach(self, island: cython.int) -> cython.bint:
        """Whether a goal was within the island's reach on the given board."""
        count: cython.int = self.given.reach_count[island]
        start: cython.int = self.given.reach_start[island]
        at: cython.int
        for at in range(start, start + count):
            if self.searches.goals.has(self.searches.reaches[at]):
                return True
        return count == UNKNOWN
