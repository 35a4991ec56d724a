# cython: language_level=3
"""Cells that an island cannot do without: were one sea, a survey would fall short.

These take many surveys, so they may find the budget spent. They then put their work back and say
True without a step, so that no harder technique goes before them.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.board import Board
    from nurikabe.deduce.kernel.codes import (
        DOT_PATH,
        LAND,
        OUTSIDE,
        POOL_BREAKER,
        ROOM_TO_GROW,
        UNBOUNDED,
        UNDECIDED,
    )
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.techniques.reach import lane_of
    from nurikabe.deduce.techniques.sea_limits import cite_block

# Above this size, a survey for each cell costs too much: only those in narrow places get one.
LARGE_ISLAND = cython.declare(cython.int, 64)


def room_to_grow(board: Board, searches: Searches) -> cython.int:
    """A cell without which an island has too little room is land.

    . 4 + . .     there is only one cell to the left
    # # # # #
    """
    found: CellSet = searches.found
    needed: CellSet = searches.picked
    at: cython.int
    island: cython.int
    while island := next_to_check(board, ROOM_TO_GROW):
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
                board.begin(ROOM_TO_GROW, board.home[island], target)
                return _make_land(board, needed)
            if searches.spent():
                return _put_back(board, island, ROOM_TO_GROW)
            searches.survey(board, island, cell, target)
            if found.count < target:
                board.begin(ROOM_TO_GROW, board.home[island], found.count)
                board.decide(cell, LAND)
                return True
    return False


def dot_path(board: Board, searches: Searches) -> cython.int:
    """A cell on every way from a stray to an island that can take it is land.

    . # . .
    5 + . +     the cell right of the 5, and the next
    . # . .
    """
    if not (board.strays and board.dot_lanes):
        board.dot_lanes = 0
        return False
    stray: cython.int
    for stray in range(board.size):
        if not board.watchers[stray] & board.dot_lanes or board.root[stray] != stray:
            continue
        if board.state[stray] == LAND and not board.owner[stray]:
            searches.goals.add(stray)
            if island := _find_bottlenecks(board, searches, board.watchers[stray]):
                board.begin(DOT_PATH, stray, board.home[island] * (board.reachers[stray] == 1))
                return _make_land(board, searches.picked)
            if searches.stopped:
                return True
    board.dot_lanes = 0
    return False


def pool_breaker(board: Board, searches: Searches) -> cython.int:
    """Every 2x2 holds land. If only one island can get to one, a cell on all its ways is land.

    . # . #
    4 + . .     only the 4 can reach the 2x2 at the top right
    . # . .
    """
    at: cython.int
    island: cython.int
    while island := next_to_check(board, POOL_BREAKER):
        for at in range(_blocks_left_to(board, searches, island)):
            top_left: cython.int = searches.scratch[at]
            _aim_at_block(board, searches, top_left)
            if _find_bottlenecks(board, searches, lane_of(island)):
                board.begin(POOL_BREAKER, top_left, board.home[island])
                return _make_land(board, searches.picked)
            if searches.stopped:
                return _put_back(board, island, POOL_BREAKER)
    return False


def cite_pool_breaker(
    evidence: Evidence, board: Board, top_left: cython.int, island: cython.int, cell: cython.int
) -> None:
    cite_block(evidence, board, top_left)
    _aim_at_block(board, evidence.searches, top_left)
    evidence.cite_no_way(board, island, 0)
    evidence.cite_limits(board, island, cell)
    evidence.searches.goals.count = 0


def next_to_check(board: Board, technique: cython.int) -> cython.int:
    """An unfinished island whose latest reach this technique has not looked at, or 0."""
    island: cython.int
    for island in range(1, board.islands + 1):
        if board.to_check[island] >> technique & 1:
            board.to_check[island] ^= 1 << technique
            if board.lacks(island):
                return island
    return 0


def _put_back(board: Board, island: cython.int, technique: cython.int) -> cython.bint:
    board.to_check[island] |= 1 << technique
    return True


def _is_narrow(board: Board, reach: CellSet, cell: cython.int) -> cython.bint:
    """Whether the reach lies in more than one stretch of the ring around the cell."""
    stretches: cython.int = 0
    at: cython.int
    for at in range(8):
        inside: cython.bint = reach.has(cell + board.around[at])
        stretches += inside and not reach.has(cell + board.around[(at + 1) & 7])
    return stretches > 1


def _aim_at_block(board: Board, searches: Searches, top_left: cython.int) -> None:
    at: cython.int
    for at in range(4):
        cell: cython.int = top_left + (at & 1) + (at >> 1) * board.stride
        if board.state[cell] == UNDECIDED:
            searches.goals.add(cell)


def _blocks_left_to(board: Board, searches: Searches, island: cython.int) -> cython.int:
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


def _is_left_to_survey(board: Board, searches: Searches, top_left: cython.int) -> cython.bint:
    at: cython.int
    for at in range(4):
        cell: cython.int = top_left + (at & 1) + (at >> 1) * board.stride
        if board.state[cell] in (LAND, OUTSIDE) or board.reachers[cell] > searches.found.has(cell):
            return False
    return True


def _find_bottlenecks(board: Board, searches: Searches, lanes: cython.ulonglong) -> cython.int:
    """Picks the cells on every way from these islands to `searches.goals`, and drops those.

    Returns an island that has a way, or 0 if no cell is picked.
    """
    picked: CellSet = searches.picked
    picked.count = 0
    arrival: cython.int = _find_way(board, searches, lanes, 0)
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
        if searches.spent():
            kept = 0
            break
        arrival = _find_way(board, searches, lanes, cell)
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
    board: Board, searches: Searches, lanes: cython.ulonglong, blocked: cython.int
) -> cython.int:
    """The goal at which one of these islands arrives, with its way in `searches.parent`; or 0."""
    island: cython.int
    for island in range(1, board.islands + 1):
        if not lanes & lane_of(island):
            continue
        if arrival := searches.survey(board, island, blocked, UNBOUNDED):
            return arrival
    return 0


def _make_land(board: Board, cells: CellSet) -> cython.bint:
    at: cython.int
    for at in range(cells.count):
        board.decide(cells.cells[at], LAND)
    return True
