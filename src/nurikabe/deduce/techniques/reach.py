# cython: language_level=3
"""All land belongs to an island, so a cell that no island can reach is sea.

Three techniques say so, each harder to see than the last. For the third, and for the techniques
that follow it, `update_reaches` keeps each island's reach. A reach only ever shrinks, so a board
and its copies share one list for it: a copy moves the cells that it loses to the end, and counts
fewer.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import (
        ISLAND_TOO_SMALL,
        LAND,
        NO_CLUE,
        OUTSIDE,
        REACHES,
        SEA,
        UNBOUNDED,
        UNDECIDED,
        UNKNOWN,
    )
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.native.arena import Ints

# Each cell needs evidence of its own, so a step stops at about this many.
FULL_PATCH = cython.declare(cython.int, 27)


class Enclosed(Finder):
    """Undecided cells with nothing but sea around them are sea.

    . # .
    # # #     the middle cell
    . # .
    """

    cites_each_cell = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        region: CellSet = searches.found
        region.count = 0
        cell: cython.int
        at: cython.int
        place: cython.int
        for place in range(searches.attention.count):
            cell = searches.attention.cells[place]
            if board.state[cell] != UNDECIDED or region.has(cell) or _beside_land(board, cell):
                continue
            start: cython.int = region.count
            searches.flood(board, region, cell, 1 << UNDECIDED, 0)
            at = start
            while at < region.count and not _beside_land(board, region.cells[at]):
                at += 1
            if at == region.count:
                return _shade(board, self.code, region, start)
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        side: cython.int
        for side in range(4):
            if board.state[cell + board.sides[side]] == SEA:
                evidence.cite(cell + board.sides[side])


class TooFar(Finder):
    """Cells that no island could stretch to, even with nothing in its way, are sea.

    3 . . # #
    """

    cites_each_cell = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        spare: Ints = searches.scratch  # the most cells that an island could have left, on arriving
        cell: cython.int
        for cell in range(board.size):
            island: cython.int = board.island_at(cell)
            spare[cell] = board.lacks(island) if island else -1
            if board.state[cell] != OUTSIDE:
                spare[cell] = max(spare[cell], spare[cell - 1] - 1, spare[cell - board.stride] - 1)
        for cell in range(board.size - 1, 0, -1):
            if board.state[cell] != OUTSIDE:
                spare[cell] = max(spare[cell], spare[cell + 1] - 1, spare[cell + board.stride] - 1)
        searches.meter.work += board.size >> 1
        far: CellSet = searches.found
        far.count = 0
        at: cython.int
        for at in range(searches.attention.count):
            cell = searches.attention.cells[at]
            if board.state[cell] == UNDECIDED and spare[cell] < 0:
                far.add(cell)
        return _shade(board, self.code, far, 0)

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        """The islands whose clues are near enough, but which have grown another way."""
        island: cython.int
        for island in range(1, board.islands + 1):
            if board.distance(board.home[island], cell) < board.target[island]:
                evidence.cite_group(board, board.home[island])


class OutOfReach(Finder):
    """Cells that no island can get to, around the sea and clear of other islands, are sea.

    3 # #     the cell at the top right: the way round to it is too long
    . . .
    """

    needs_reaches = cites_each_cell = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        patch: CellSet = searches.found
        patch.count = 0
        cell: cython.int
        side: cython.int
        at: cython.int
        for at in range(searches.attention.count):
            cell = searches.attention.cells[at]
            if not board.reachers[cell] and board.state[cell] == UNDECIDED:
                patch.add(cell)
                break
        at = 0
        while at < patch.count < FULL_PATCH:
            for side in range(4):
                cell = patch.cells[at] + board.sides[side]
                if not board.reachers[cell] and board.state[cell] == UNDECIDED:
                    patch.add(cell)
            at += 1
        return _shade(board, self.code, patch, 0)

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        evidence.cite_out_of_reach(board, cell, 0, 0)


def update_reaches(board: WorkingBoard, searches: Searches) -> cython.int:
    """Surveys the islands that the latest cells may affect. Says whether a rule is broken."""
    first: cython.bint = board.read[REACHES] == 0
    watchers: cython.ulonglong = _watchers_affected(board, searches)
    board.dot_watchers |= watchers
    island: cython.int
    for island in range(1, board.islands + 1):
        if first or (watchers & watcher_of(island) and not _settled(board, island)):
            _update_reach(board, searches, island)
            if board.broken:
                return True
    if not board.strays:
        return False
    cell: cython.int
    for cell in range(board.size):
        if not board.reachers[cell] and board.state[cell] == LAND:
            return board.fail(NO_CLUE, board.root[cell], 0)
    return False


def recount_reaches(board: WorkingBoard, searches: Searches) -> None:
    """Gives a replayed board its `reachers` and `watchers`, and leaves the shared lists alone."""
    cell: cython.int
    island: cython.int
    at: cython.int
    for cell in range(board.size):
        board.reachers[cell] = board.watchers[cell] = 0
    for island in range(1, board.islands + 1):
        board.seen_by[island] = board.shape_count[island] = 0
        searches.survey(board, island, 0, UNBOUNDED)
        for at in range(searches.found.count):
            board.reachers[searches.found.cells[at]] += 1
            board.watchers[searches.found.cells[at]] |= watcher_of(island)


def watcher_of(island: cython.int) -> cython.ulonglong:
    """The island's bit in `WorkingBoard.watchers`. Beyond 64 islands they share, at some waste."""
    one: cython.ulonglong = 1
    return one << (island & 63)


def _watchers_affected(board: WorkingBoard, searches: Searches) -> cython.ulonglong:
    watchers: cython.ulonglong = 0
    searches.stamp += 1
    side: cython.int
    start: cython.int
    while start := board.next_decided(REACHES):
        watchers |= board.watchers[start]
        if board.state[start] == LAND:
            for side in range(4):
                watchers |= board.watchers[start + board.sides[side]]
            if searches.seen[board.root[start]] == searches.stamp:
                continue  # once a group, though thousands of its cells may be new
            searches.seen[board.root[start]] = searches.stamp
            cell: cython.int = board.next[start]
            while cell != start:
                watchers |= board.watchers[cell]
                cell = board.next[cell]
    return watchers


def _settled(board: WorkingBoard, island: cython.int) -> cython.bint:
    return board.reach_count[island] == board.count[board.root[board.home[island]]]


def _update_reach(board: WorkingBoard, searches: Searches, island: cython.int) -> cython.int:
    searches.survey(board, island, 0, UNBOUNDED)
    if board.reach_count[island] == UNKNOWN:
        _list_reach(board, searches, island)
    else:
        _shrink_reach(board, searches, island)
    board.dot_watchers |= watcher_of(island)
    board.seen_by[island] = 0
    board.shape_count[island] = 0
    board.tight[island] = False
    if board.target[island] != UNBOUNDED:
        spare: cython.int = searches.found.count - board.target[island]
        if spare < 0:
            board.fail(ISLAND_TOO_SMALL, board.home[island], searches.found.count)
        elif searches.weigh(board) > spare:
            board.tight[island] = True
    return 0


def _list_reach(board: WorkingBoard, searches: Searches, island: cython.int) -> cython.int:
    found: CellSet = searches.found
    start: cython.int = board.reach_top
    if start + found.count > searches.reaches_size:
        searches.reaches_size *= 2
        searches.reaches = searches.arena.grown(searches.reaches, start, searches.reaches_size)
    board.reach_start[island] = start
    board.reach_count[island] = found.count
    board.reach_top += found.count
    at: cython.int
    for at in range(found.count):
        searches.reaches[start + at] = found.cells[at]
        board.reachers[found.cells[at]] += 1
        board.watchers[found.cells[at]] |= watcher_of(island)
    return 0


def _shrink_reach(board: WorkingBoard, searches: Searches, island: cython.int) -> None:
    found: CellSet = searches.found
    reaches: Ints = searches.reaches
    own_bit: cython.bint = board.islands - 64 < island <= 64
    left_alone: cython.ulonglong = 0
    side: cython.int
    at: cython.int = board.reach_start[island]
    end: cython.int = at + board.reach_count[island]
    while at < end:
        cell: cython.int = reaches[at]
        if found.has(cell):
            at += 1
            continue
        end -= 1
        reaches[at], reaches[end] = reaches[end], cell
        board.reachers[cell] -= 1
        if own_bit or not board.reachers[cell]:
            board.watchers[cell] &= ~watcher_of(island)
        if board.state[cell] == LAND:
            board.dot_watchers |= board.watchers[cell]
        if board.reachers[cell] == 1:
            left_alone |= board.watchers[cell]
        elif not board.reachers[cell]:  # its 2x2s may now be left to a neighbour
            for side in range(8):
                left_alone |= board.watchers[cell + board.around[side]]
    board.reach_count[island] = end - board.reach_start[island]
    if not left_alone:
        return
    other: cython.int
    for other in range(1, board.islands + 1):
        if left_alone & watcher_of(other):
            board.seen_by[other] = 0
            board.shape_count[other] = 0


def _beside_land(board: WorkingBoard, cell: cython.int) -> cython.bint:
    side: cython.int
    for side in range(4):  # noqa: SIM110
        if board.state[cell + board.sides[side]] == LAND:
            return True
    return False


def _shade(
    board: WorkingBoard, technique: cython.int, cells: CellSet, start: cython.int
) -> cython.bint:
    """Takes the step that makes the cells from `start` on sea, if there are any."""
    if start == cells.count:
        return False
    board.begin(technique, cells.cells[start], 0)
    return cells.decide(board, start, SEA)
