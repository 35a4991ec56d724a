# cython: language_level=3
"""The sea is one piece, so no wall of land may have sea on both sides.

A wall is land that is joined by sides or corners. It divides the board once it runs from edge to
edge, or round in a ring. *Water* is whatever is not land: sea and undecided cells.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import LAND, OUTSIDE, SEA, SPLIT_SEA, UNDECIDED
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard

WATER = cython.declare(cython.int, 1 << SEA | 1 << UNDECIDED)


def split_sea(board: WorkingBoard, searches: Searches) -> cython.bint:
    """Notes the broken rule where a wall already has sea on both sides."""
    cut_off: cython.int = cut_off_sea(board, searches)
    return cut_off != 0 and board.fail(SPLIT_SEA, cut_off, 0)


def cut_off_sea(board: WorkingBoard, searches: Searches) -> cython.int:
    """A cell of sea that a wall parts from the first, or 0."""
    if board.waters == 1 or board.sea_pieces < 2:
        return 0
    return _beyond_the_sea(board, searches, SEA)


class Landlocked(Finder):
    """Cells that a wall cuts off from the sea are land.

    + 5 # #
    + + # .     the top left corner
    """

    needs_whole_sea = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        cut_off: cython.int = 0
        if board.waters > 1 and board.sea:
            cut_off = _beyond_the_sea(board, searches, UNDECIDED)
        if not cut_off:
            return False
        region: CellSet = searches.found
        region.count = 0
        searches.flood(board, region, cut_off, WATER, 0)
        board.begin(self.code, cut_off, 0)
        return region.decide(board, 0, LAND)

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        cite_wall(evidence, board, evidence.subject, 0)


class SeaBridge(Finder):
    """The last gap in a wall with sea on both sides is sea.

    # + .
    . # .     the middle cell, between the top and bottom edges
    . + #
    """

    needs_whole_sea = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        if board.sea_pieces < 2:
            return False
        searches.meter.work += board.size >> 3
        sea: cython.int
        at: cython.int
        for at in range(searches.attention.count):
            cell: cython.int = searches.attention.cells[at]
            if board.state[cell] == UNDECIDED and (sea := bridged_sea(board, searches, cell)):
                return board.conclude(self.code, sea, cell, SEA)
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        cite_wall(evidence, board, evidence.subject, cell)


def cite_wall(evidence: Evidence, board: WorkingBoard, inside: cython.int, gap: cython.int) -> None:
    """The wall around the water at `inside`, closed at `gap`, and some sea on each side."""
    searches: Searches = evidence.searches
    within: CellSet = searches.found
    within.count = 0
    searches.flood(board, within, inside, WATER, gap)
    near: cython.int = _sample_of_sea(evidence, board, gap or inside, True)
    far: cython.int = _sample_of_sea(evidence, board, gap or inside, False)
    if near:
        evidence.cite(near)
    evidence.cite(far)
    at: cython.int
    side: cython.int
    cell: cython.int

    # Of the land around that water, only what faces the far side is needed.
    for at in range(within.count):
        for side in range(4):
            within.add(within.cells[at] + board.sides[side])
    beyond: CellSet = searches.picked
    beyond.count = 0
    beyond.add(far)
    at = 0
    while at < beyond.count:
        for side in range(4):
            cell = beyond.cells[at] + board.sides[side]
            if board.state[cell] != OUTSIDE and not within.has(cell):
                beyond.add(cell)
            elif board.state[cell] == LAND:
                evidence.cite(cell)
                evidence.wall.add(cell)
        at += 1
    if gap:
        evidence.wall.add(gap)
    searches.meter.work += at


def _sample_of_sea(
    evidence: Evidence, board: WorkingBoard, place: cython.int, within: cython.bint
) -> cython.int:
    """Of the sea inside what was found, or outside: the nearest given, or else the oldest."""
    best: cython.int = 0
    at: cython.int
    for at in range(board.decided):
        cell: cython.int = board.trail[at]
        if best and at >= evidence.given.decided:
            break
        if board.state[cell] != SEA or evidence.searches.found.has(cell) != within:
            continue
        if not best or board.distance(cell, place) < board.distance(best, place):
            best = cell
    return best


def _beyond_the_sea(board: WorkingBoard, searches: Searches, state: cython.int) -> cython.int:
    """A cell in this state that no water joins to the first sea, or 0."""
    region: CellSet = searches.found
    region.count = 0
    searches.flood(board, region, board.first_sea, WATER, 0)
    cell: cython.int
    for cell in range(board.size):
        if board.state[cell] == state and not region.has(cell):
            return cell
    return 0


def bridged_sea(board: WorkingBoard, searches: Searches, gap: cython.int) -> cython.int:
    """Where one wall meets the gap twice, with sea to left and right: the smaller sea. Else 0."""
    starts: cython.int = board.wall_starts(gap)
    if board.state[gap] != UNDECIDED or not starts & (starts - 1):
        return 0
    one: cython.int
    other: cython.int
    for one in range(7):
        if not starts >> one & 1:
            continue
        wall: cython.int = board.wall_of(gap + board.around[one])
        for other in range(one + 2, 8):
            if starts >> other & 1 and board.wall_of(gap + board.around[other]) == wall:
                left: cython.int = sea_between(board, searches, gap, one, other)
                right: cython.int = left and sea_between(board, searches, gap, other, one + 8)
                if right:
                    smaller: cython.bint = (
                        board.count[board.root[left]] < board.count[board.root[right]]
                    )
                    return left if smaller else right
    return 0


def sea_between(
    board: WorkingBoard, searches: Searches, gap: cython.int, first: cython.int, last: cython.int
) -> cython.int:
    """The nearest sea through the gap's sides from `first` to `last` of `around`, or 0."""
    region: CellSet = searches.found
    region.count = 0
    at: cython.int
    side: cython.int
    for at in range(first + (first & 1), last, 2):
        if WATER >> board.state[gap + board.around[at & 7]] & 1:
            region.add(gap + board.around[at & 7])
    at = 0
    while at < region.count:
        cell: cython.int = region.cells[at]
        if board.state[cell] == SEA:
            return cell
        for side in range(4):
            beside: cython.int = cell + board.sides[side]
            if WATER >> board.state[beside] & 1 and beside != gap:
                region.add(beside)
        at += 1
        searches.meter.work += 1
    return 0
