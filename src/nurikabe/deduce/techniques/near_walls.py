# cython: language_level=3
"""Walls that are all but closed: one cell from shutting in a pocket, or two from a cut."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.attention import Attention
    from nurikabe.deduce.kernel.codes import (
        CONTESTED,
        ISLAND_TOO_BIG,
        ISLANDS_TOUCH,
        LAND,
        SEA,
        UNBOUNDED,
        UNDECIDED,
    )
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.deduce.techniques.sea_connection import (
        bridged_sea,
        cite_wall,
        cut_off_sea,
        sea_between,
    )
    from nurikabe.native.arena import Arena


class Pocket(Finder):
    """A wall may not shut in cells that cannot all be land, for the sea must get to them.

    2 # .
    . # 4     land left of the 4 would shut the corner in, and so join the 4 to the 2
    """

    needs_whole_sea = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        if not board.sea:
            return False
        searches.meter.work += board.size >> 3
        at: cython.int
        for at in range(searches.attention.count):
            gap: cython.int = searches.attention.cells[at]
            if board.state[gap] == UNDECIDED and (inside := _overfull_pocket(board, searches, gap)):
                return board.conclude(self.code, inside, gap, SEA)
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        _overfull_pocket(board, evidence.searches, cell)
        evidence.cite_group(_filled(board, evidence.searches, cell), cell)
        cite_wall(evidence, board, evidence.subject, cell)
        evidence.drop_undecided(board)


class Fork(Finder):
    """One of two cells is land. With either, land in a third would join islands or cut the sea.

    4 a .
    b # 3     the 4 grows through a or b, and the cell between them touches the 3
    """

    detail_is_cell = True

    def __init__(self, code: cython.int, size: cython.int) -> None:
        super().__init__(code, size)
        self.arena = Arena()
        self.options = self.arena.ints(4)

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        attention: Attention = searches.attention
        searches.meter.work += board.size >> 2
        at: cython.int
        for at in range(attention.count):
            subject: cython.int = attention.cells[at]
            if not self._find_options(board, subject):
                continue
            if searches.meter.spent():
                return True  # without a step, so that no harder technique goes first
            if cell := self._barred_either_way(board, searches):
                island: cython.int = board.island_at(subject)
                board.begin(self.code, subject, board.home[island] if island else 0)
                board.decide(cell, SEA)
                return True
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        searches: Searches = evidence.searches
        subject: cython.int = evidence.subject
        if board.state[subject] == LAND:
            evidence.cite_group_and_shore(board, subject)
            board.exits(subject, self.options, 2)
        else:
            evidence.cite_block(board, subject)
            self._find_options(board, subject)
        at: cython.int
        for at in range(2):
            sketch: WorkingBoard = self._sketch(board, searches, at)
            if sketch.claim[cell] == CONTESTED:
                _cite_islands_beside(evidence, sketch, cell)
            else:
                cite_wall(evidence, sketch, bridged_sea(sketch, searches, cell), cell)
            if evidence.illustrated:
                evidence.show([self.options[at]], self.options[at])
        evidence.drop_undecided(board)

    def _find_options(self, board: WorkingBoard, subject: cython.int) -> cython.bint:
        """Whether the group with this root, or the 2x2 with this top left, has two options."""
        if board.state[subject] == LAND:
            island: cython.int = board.owner[subject]
            if board.root[subject] != subject or board.edges[subject] > 8:
                return False
            if island and (board.target[island] == UNBOUNDED or not board.lacks(island)):
                return False
            return board.exits(subject, self.options, 2) == 2
        count: cython.int = 0
        at: cython.int
        for at in range(4):
            cell: cython.int = subject + (at & 1) + (at >> 1) * board.stride
            if board.state[cell] == UNDECIDED:
                self.options[count] = cell
                count += 1
            elif board.state[cell] != SEA:
                return False
        return count == 2

    def _barred_either_way(self, board: WorkingBoard, searches: Searches) -> cython.int:
        one: WorkingBoard = self._sketch(board, searches, 0)
        other: WorkingBoard = self._sketch(board, searches, 1)
        if one.broken or other.broken or cut_off_sea(one, searches) or cut_off_sea(other, searches):
            return 0
        searches.meter.work += board.size >> 2
        at: cython.int
        for at in range(searches.attention.count):
            cell: cython.int = searches.attention.cells[at]
            if one.state[cell] != UNDECIDED or other.state[cell] != UNDECIDED:
                continue
            if _is_barred(one, searches, cell) and _is_barred(other, searches, cell):
                if not _is_barred(board, searches, cell):
                    return cell
        return 0

    def _sketch(self, board: WorkingBoard, searches: Searches, option: cython.int) -> WorkingBoard:
        sketch: WorkingBoard = searches.copy_of(board, option)
        sketch.decide(self.options[option], LAND)
        return sketch


def _overfull_pocket(board: WorkingBoard, searches: Searches, gap: cython.int) -> cython.int:
    """A cell of a pocket that the gap would close, and that cannot be all land; or 0.

    The pocket is left in `searches.found`.
    """
    starts: cython.int = board.wall_starts(gap)
    if not starts & (starts - 1):
        return 0
    one: cython.int
    other: cython.int
    for one in range(8):
        if not starts >> one & 1:
            continue
        wall: cython.int = board.wall_of(gap + board.around[one])
        for other in range(one + 2, one + 7):
            if starts >> (other & 7) & 1 and board.wall_of(gap + board.around[other & 7]) == wall:
                if not sea_between(board, searches, gap, one, other) and _is_overfull(
                    board, searches, gap
                ):
                    return searches.found.cells[0]
                break
    return 0


def _is_overfull(board: WorkingBoard, searches: Searches, gap: cython.int) -> cython.bint:
    """Whether the cells found are one pocket, which as land would join islands or overfill one."""
    pocket: CellSet = searches.found
    if not pocket.count:
        return False
    first: cython.int = pocket.cells[0]
    pocket.count = 0
    searches.flood(board, pocket, first, 1 << UNDECIDED, gap)
    return _filled(board, searches, gap).broken in (ISLANDS_TOUCH, ISLAND_TOO_BIG)


def _filled(board: WorkingBoard, searches: Searches, gap: cython.int) -> WorkingBoard:
    """A sketch with land in the gap, and in the cells found."""
    sketch: WorkingBoard = searches.copy_of(board, 0)
    sketch.decide(gap, LAND)
    searches.found.decide(sketch, 0, LAND)
    return sketch


def _is_barred(board: WorkingBoard, searches: Searches, cell: cython.int) -> cython.bint:
    """Whether land here would join two islands or cut the sea."""
    return board.claim[cell] == CONTESTED or bridged_sea(board, searches, cell) != 0


def _cite_islands_beside(evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
    side: cython.int
    for side in range(4):
        if board.island_at(cell + board.sides[side]):
            evidence.cite_group(board, cell + board.sides[side])
