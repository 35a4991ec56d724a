# cython: language_level=3
"""Cells that an island cannot do without: were one sea, a survey would fall short.

These take many surveys, so they may find the budget spent. They then put their work back and say
True without a step, so that no harder technique goes before them.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import LAND, OUTSIDE, UNBOUNDED, UNDECIDED
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.deduce.techniques.reach import watcher_of

# Above this size, a survey for each cell costs too much: only those in narrow places get one.
LARGE_ISLAND = cython.declare(cython.int, 64)


class RoomToGrow(Finder):
    """A cell without which an island has too little room is land.

    . 4 + . .     there is only one cell to the left
    # # # # #
    """

    needs_reaches = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        found: CellSet = searches.found
        needed: CellSet = searches.picked
        at: cython.int
        place: cython.int
        for place in range(board.islands):
            island: cython.int = searches.attention.islands[place]
            if not board.tight[island]:
                continue
            board.tight[island] = False
            if not board.lacks(island):
                continue
            target: cython.int = board.target[island]
            searches.survey(board, island, 0, UNBOUNDED)
            searches.weigh(board)
            spare: cython.int = found.count - target
            needed.count = 0
            for at in range(target):
                cell: cython.int = found.cells[at]
                if board.state[cell] != UNDECIDED or searches.weight[cell] <= spare:
                    continue
                if not spare or target <= LARGE_ISLAND or _is_narrow(board, found, cell):
                    needed.add(cell)
            for at in range(needed.count):
                cell = needed.cells[at]
                if not spare:
                    board.begin(self.code, board.home[island], target)
                    return needed.decide(board, 0, LAND)
                if searches.meter.spent():
                    board.tight[island] = True
                    return True
                searches.survey(board, island, cell, target)
                if found.count < target:
                    board.begin(self.code, board.home[island], found.count)
                    board.decide(cell, LAND)
                    return True
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        island: cython.int = board.island_at(evidence.subject)
        evidence.cite_limits(board, island, cell if evidence.detail < board.target[island] else 0)


class DotPath(Finder):
    """A cell on every way from a stray to an island that can take it is land.

    . # . .
    5 + . +     the cell right of the 5, and the next
    . # . .
    """

    needs_reaches = cites_each_cell = detail_is_cell = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        if not (board.strays and board.dot_watchers):
            board.dot_watchers = 0
            return False
        at: cython.int
        for at in range(searches.attention.count):
            stray: cython.int = searches.attention.cells[at]
            if not board.watchers[stray] & board.dot_watchers or board.root[stray] != stray:
                continue
            if board.state[stray] == LAND and not board.owner[stray]:
                searches.goals.add(stray)
                if island := _find_bottlenecks(board, searches, board.watchers[stray]):
                    board.begin(self.code, stray, board.home[island] * (board.reachers[stray] == 1))
                    return searches.picked.decide(board, 0, LAND)
                if searches.meter.stopped:
                    return True
        board.dot_watchers = 0
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        evidence.cite_out_of_reach(board, evidence.subject, 0, cell)


class PoolBreaker(Finder):
    """Every 2x2 holds land. If only one island can get to one, a cell on all its ways is land.

    . # . #
    4 + . .     only the 4 can reach the 2x2 at the top right
    . # . .
    """

    needs_reaches = cites_each_cell = detail_is_cell = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        at: cython.int
        island: cython.int
        while island := searches.attention.next_changed(board, self.code):
            for at in range(blocks_left_to(board, searches, island)):
                top_left: cython.int = searches.scratch[at]
                aim_at_block(board, searches, top_left)
                if _find_bottlenecks(board, searches, watcher_of(island)):
                    board.begin(self.code, top_left, board.home[island])
                    return searches.picked.decide(board, 0, LAND)
                if searches.meter.stopped:
                    return searches.attention.look_again_at(board, island, self.code)
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        island: cython.int = board.island_at(evidence.detail)
        evidence.cite_block(board, evidence.subject)
        aim_at_block(board, evidence.searches, evidence.subject)
        evidence.cite_no_way(board, island, 0)
        evidence.cite_limits(board, island, cell)
        evidence.searches.goals.count = 0


def _is_narrow(board: WorkingBoard, reach: CellSet, cell: cython.int) -> cython.bint:
    """Whether the reach lies in more than one stretch of the ring around the cell."""
    stretches: cython.int = 0
    at: cython.int
    for at in range(8):
        inside: cython.bint = reach.has(cell + board.around[at])
        stretches += inside and not reach.has(cell + board.around[(at + 1) & 7])
    return stretches > 1


def aim_at_block(board: WorkingBoard, searches: Searches, top_left: cython.int) -> None:
    at: cython.int
    for at in range(4):
        cell: cython.int = top_left + (at & 1) + (at >> 1) * board.stride
        if board.state[cell] == UNDECIDED:
            searches.goals.add(cell)


def blocks_left_to(board: WorkingBoard, searches: Searches, island: cython.int) -> cython.int:
    """Lists in `searches.scratch` the 2x2s without land that no other island can reach."""
    searches.survey(board, island, 0, UNBOUNDED)
    blocks: CellSet = searches.picked
    blocks.count = 0
    at: cython.int
    turn: cython.int
    for at in range(searches.found.count):
        cell: cython.int = searches.found.cells[at]
        if board.state[cell] != UNDECIDED or board.reachers[cell] != 1:
            continue
        for turn in range(4):
            top_left: cython.int = cell - (turn & 1) - (turn >> 1) * board.stride
            if _is_left_to_survey(board, searches, top_left) and blocks.add(top_left):
                searches.scratch[blocks.count - 1] = top_left
    return blocks.count


def _is_left_to_survey(
    board: WorkingBoard, searches: Searches, top_left: cython.int
) -> cython.bint:
    at: cython.int
    for at in range(4):
        cell: cython.int = top_left + (at & 1) + (at >> 1) * board.stride
        if board.state[cell] in (LAND, OUTSIDE) or board.reachers[cell] > searches.found.has(cell):
            return False
    return True


def _find_bottlenecks(
    board: WorkingBoard, searches: Searches, watchers: cython.ulonglong
) -> cython.int:
    """Picks the cells on every way from these islands to `searches.goals`, and drops those.

    Returns an island that has a way, or 0 if no cell is picked.
    """
    picked: CellSet = searches.picked
    picked.count = 0
    arrival: cython.int = _find_way(board, searches, watchers, 0)
    while searches.parent[arrival]:
        if board.state[arrival] == UNDECIDED:
            picked.add(arrival)
        arrival = searches.parent[arrival]
    island: cython.int = board.island_at(arrival)
    kept: cython.int = 0
    at: cython.int
    for at in range(picked.count):
        searches.weight[picked.cells[at]] = 0  # how many of the ways round have passed through it
    detours: cython.int = 0
    for at in range(picked.count):
        cell: cython.int = picked.cells[at]
        if searches.weight[cell] < detours:
            continue
        if searches.meter.spent():
            kept = 0
            break
        arrival = _find_way(board, searches, watchers, cell)
        if not arrival:
            picked.cells[kept] = cell
            kept += 1
        detours += arrival != 0
        while arrival:
            searches.weight[arrival] += 1
            arrival = searches.parent[arrival]
    picked.count = kept
    searches.goals.count = 0
    return island if kept else 0


def _find_way(
    board: WorkingBoard, searches: Searches, watchers: cython.ulonglong, blocked: cython.int
) -> cython.int:
    """The goal at which one of these islands arrives, with its way in `searches.parent`; or 0."""
    island: cython.int
    for island in range(1, board.islands + 1):
        if not watchers & watcher_of(island):
            continue
        if arrival := searches.survey(board, island, blocked, UNBOUNDED):
            return arrival
    return 0
