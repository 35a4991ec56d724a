# cython: language_level=3
"""A group that must grow, and has one undecided neighbour, takes it."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import (
        ISLAND_TOO_SMALL,
        LAND,
        NO_CLUE,
        SEA,
        SEALED_GROUPS,
        SPLIT_SEA,
        UNBOUNDED,
        UNKNOWN,
    )
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard


class IslandExit(Finder):
    """An unfinished island grows through its only exit.

    . # .
    # 3 +
    . # .
    """

    glances = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        group: cython.int
        while group := board.next_cramped(self.code):
            island: cython.int = board.owner[group]
            if _must_grow(board, island) and (way := _only_exit(board, searches, group)):
                return board.conclude(self.code, board.home[island], way, LAND)
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        evidence.cite_group_and_shore(board, evidence.subject)


class DotExit(Finder):
    """Land without a clue grows through its only exit, to find one.

    . # .
    # + +
    . # .
    """

    glances = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        group: cython.int
        while group := board.next_cramped(self.code):
            stray: cython.bint = board.state[group] == LAND and not board.owner[group]
            if stray and (way := _only_exit(board, searches, group)):
                return board.conclude(self.code, group, way, LAND)
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        evidence.cite_group_and_shore(board, evidence.subject)


class SeaExit(Finder):
    """A piece of sea that is not all the sea flows through its only exit.

    . + .
    + # #
    . + .
    """

    glances = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        group: cython.int
        while group := board.next_cramped(self.code):
            if board.state[group] == SEA and _flow_out(board, searches, self.code, group):
                return True
        # Where the total is unknown, the first piece is forced only once a second appears.
        first: cython.int = board.root[board.first_sea]
        if board.sea_total != UNKNOWN or not first or board.view_end:
            return False
        return _flow_out(board, searches, self.code, first)

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        piece: cython.int = evidence.subject
        evidence.cite_group_and_shore(board, piece)
        if board.count[piece] < board.sea_total:  # the clues show that there is more sea
            return
        at: cython.int
        for at in range(board.decided):
            other: cython.int = board.trail[at]
            if board.state[other] == SEA and board.root[other] != piece:
                evidence.cite(other)
                return


def sealed_group(board: WorkingBoard) -> cython.bint:
    """Notes the broken rule where a group that must grow has no exit at all."""
    group: cython.int
    while group := board.next_cramped(SEALED_GROUPS):
        island: cython.int = board.owner[group]
        if board.edges[group]:
            continue
        if board.state[group] == SEA:
            if board.sea_pieces > 1:
                return board.fail(SPLIT_SEA, group, 0)
        elif not island:
            return board.fail(NO_CLUE, group, 0)
        elif _must_grow(board, island):
            return board.fail(ISLAND_TOO_SMALL, board.home[island], board.count[group])
    return False


def _must_grow(board: WorkingBoard, island: cython.int) -> cython.bint:
    return island != 0 and board.target[island] != UNBOUNDED and board.lacks(island) > 0


def _flow_out(
    board: WorkingBoard, searches: Searches, code: cython.int, piece: cython.int
) -> cython.bint:
    if board.sea_pieces == 1 and board.sea >= board.sea_total:
        return False
    way: cython.int = _only_exit(board, searches, piece)
    if way:
        board.begin(code, piece, board.sea_pieces)
        board.decide(way, SEA)
    return way != 0


def _only_exit(board: WorkingBoard, searches: Searches, group: cython.int) -> cython.int:
    if 1 <= board.edges[group] <= 4 and board.exits(group, searches.scratch, 1) == 1:
        return searches.scratch[0]
    return 0
