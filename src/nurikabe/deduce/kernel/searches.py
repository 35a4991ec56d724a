# cython: language_level=3
"""The searches over a board that techniques share, and their working space."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.attention import Attention
    from nurikabe.deduce.kernel.codes import LAND, UNDECIDED
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.native.arena import Arena, Ints, Words
    from nurikabe.native.meter import Meter


class CellSet:
    """A set that keeps its cells in the order added. Setting `count` to 0 empties it."""

    def __init__(self, size: cython.int) -> None:
        self.arena = Arena()
        self.cells = self.arena.ints(size)
        self.place = self.arena.ints(size)
        self.count = 0

    def has(self, cell: cython.int) -> cython.bint:
        return self.place[cell] < self.count and self.cells[self.place[cell]] == cell

    def add(self, cell: cython.int) -> cython.bint:
        """Says whether the cell is new."""
        if self.has(cell):
            return False
        self.place[cell] = self.count
        self.cells[self.count] = cell
        self.count += 1
        return True

    def listed(self) -> list[int]:
        return [self.cells[at] for at in range(self.count)]

    def add_group(self, board: WorkingBoard, group: cython.int) -> None:
        cell: cython.int = group
        while True:
            self.add(cell)
            cell = board.next[cell]
            if cell == group:
                return

    def decide(self, board: WorkingBoard, start: cython.int, state: cython.int) -> cython.bint:
        """Gives its cells from `start` on this state, as the conclusion of the step just begun."""
        at: cython.int
        for at in range(start, self.count):
            board.decide(self.cells[at], state)
        return True


class Searches:
    def __init__(self, board: WorkingBoard, meter: Meter) -> None:
        size: cython.int = board.size
        self.arena = Arena()
        self.meter = meter  # a unit of work is a cell visited, or the like
        self.attention = Attention(board)
        self.copies: list[WorkingBoard] = []
        self.found = CellSet(size)  # what the latest survey reached
        self.goals = CellSet(size)  # where a survey may stop
        self.picked = CellSet(size)  # for a technique's own use
        self.scratch = self.arena.ints(size)  # likewise
        self.queue = self.arena.ints(size)
        self.queued = 0
        self.distance = self.arena.ints(size)
        self.parent = self.arena.ints(size)
        self.weight = self.arena.ints(size)
        self.seen = self.arena.words(size)
        self.stamp = 0
        self.reaches_size = 8 * size
        self.reaches = self.arena.ints(self.reaches_size)  # kept by `techniques.reach`

    def copy_of(self, board: WorkingBoard, slot: cython.int) -> WorkingBoard:
        """A copy that lasts until its slot is used again.

        The first `SKETCHES` slots are for direct techniques to draw on, and the rest for trials.
        """
        while len(self.copies) <= slot:
            self.copies.append(WorkingBoard(board.rows, board.cols))
        copy: WorkingBoard = self.copies[slot]
        copy.copy_from(board)
        self.meter.work += board.size >> 3
        return copy

    def survey(
        self, board: WorkingBoard, island: cython.int, blocked: cython.int, enough: cython.int
    ) -> cython.int:
        """Finds the cells that the island could hold, nearest first, as if `blocked` were sea.

        A cell's `distance` is how many cells the island must gain to hold it. To touch a stray is
        to take all of it. The survey stops at `enough` cells, or at a goal, which it returns.
        """
        found: CellSet = self.found
        goals: CellSet = self.goals
        state: Ints = board.state
        seen: Words = self.seen
        lacks: cython.int = board.lacks(island)
        self.stamp += 1
        self.queued = found.count = 0
        seen[blocked] = self.stamp
        self.distance[0] = -1
        cell: cython.int = board.home[island]
        while seen[cell] != self.stamp:
            self._enqueue(cell, 0)
            cell = board.next[cell]
        at: cython.int = 0
        while at < self.queued and found.count < enough:
            cell = self.queue[at]
            at += 1
            undecided: cython.bint = state[cell] == UNDECIDED
            if undecided and board.strays and not self._take_strays(board, cell, lacks):
                continue
            found.place[cell] = found.count
            found.cells[found.count] = cell
            found.count += 1
            if goals.count and goals.has(cell):
                self.meter.work += at
                return cell
            if self.distance[cell] >= lacks:
                continue
            if undecided or not self.distance[cell]:
                self._spread(board, cell, cell, island)
            elif seen[board.next[cell]] != self.stamp:
                self._enqueue(board.next[cell], cell)  # a stray is paid for a cell at a time
            else:
                member: cython.int = cell
                while True:
                    self._spread(board, member, cell, island)
                    member = board.next[member]
                    if member == cell:
                        break
        self.meter.work += at
        return 0

    def _take_strays(self, board: WorkingBoard, cell: cython.int, lacks: cython.int) -> cython.bint:
        """Queues the strays beside the cell, unless one is more than the island can take."""
        before: cython.int = self.queued
        side: cython.int
        for side in range(4):
            beside: cython.int = cell + board.sides[side]
            if board.state[beside] != LAND:
                continue
            stray: cython.int = board.root[beside]
            if self.seen[stray] == self.stamp:
                continue
            if self.distance[cell] + board.count[stray] > lacks:
                while self.queued > before:
                    self.queued -= 1
                    self.seen[self.queue[self.queued]] = 0
                return False
            self._enqueue(stray, cell)
        return True

    def _spread(
        self, board: WorkingBoard, cell: cython.int, source: cython.int, island: cython.int
    ) -> None:
        side: cython.int
        for side in range(4):
            beside: cython.int = cell + board.sides[side]
            if (
                board.state[beside] == UNDECIDED
                and self.seen[beside] != self.stamp
                and (not board.claim[beside] or board.claim[beside] == island)
            ):
                self._enqueue(beside, source)

    def _enqueue(self, cell: cython.int, source: cython.int) -> None:
        self.seen[cell] = self.stamp
        self.distance[cell] = self.distance[source] + 1
        self.parent[cell] = source
        self.queue[self.queued] = cell
        self.queued += 1

    def weigh(self, board: WorkingBoard) -> cython.int:
        """Gives each cell found the `weight` of those reached through it; returns the heaviest."""
        cells: Ints = self.found.cells
        heaviest: cython.int = 0
        at: cython.int
        for at in range(self.found.count):
            self.weight[cells[at]] = 1
        for at in range(self.found.count - 1, -1, -1):
            cell: cython.int = cells[at]
            if not self.distance[cell]:
                break
            self.weight[self.parent[cell]] += self.weight[cell]
            heaviest = max(heaviest, self.weight[cell])
        return heaviest

    def flood(
        self,
        board: WorkingBoard,
        region: CellSet,
        start: cython.int,
        states: cython.int,
        blocked: cython.int,
    ) -> None:
        """Adds to `region` all that joins `start` through cells in `states`, a bit for each."""
        at: cython.int = region.count
        region.add(start)
        side: cython.int
        while at < region.count:
            for side in range(4):
                beside: cython.int = region.cells[at] + board.sides[side]
                if states >> board.state[beside] & 1 and beside != blocked:
                    region.add(beside)
            at += 1
            self.meter.work += 1
