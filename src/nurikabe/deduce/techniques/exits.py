# cython: language_level=3
"""A group that must grow, and has one undecided neighbour, takes it."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.board import Board
    from nurikabe.deduce.kernel.codes import (
        DOT_EXIT,
        ISLAND_EXIT,
        ISLAND_TOO_SMALL,
        LAND,
        NO_CLUE,
        SEA,
        SEA_EXIT,
        SEALED_GROUPS,
        SPLIT_SEA,
        UNBOUNDED,
        UNKNOWN,
    )
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.searches import Searches


def island_exit(board: Board, searches: Searches) -> cython.bint:
    """An unfinished island grows through its only exit.

    . # .
    # 3 +
    . # .
    """
    group: cython.int
    while group := board.next_cramped(ISLAND_EXIT):
        island: cython.int = board.owner[group]
        if _must_grow(board, island) and (way := _only_exit(board, searches, group)):
            return board.conclude(ISLAND_EXIT, board.home[island], way, LAND)
    return False


def dot_exit(board: Board, searches: Searches) -> cython.bint:
    """Land without a clue grows through its only exit, to find one.

    . # .
    # + +
    . # .
    """
    group: cython.int
    while group := board.next_cramped(DOT_EXIT):
        stray: cython.bint = board.state[group] == LAND and not board.owner[group]
        if stray and (way := _only_exit(board, searches, group)):
            return board.conclude(DOT_EXIT, group, way, LAND)
    return False


def sea_exit(board: Board, searches: Searches) -> cython.bint:
    """A piece of sea that is not all the sea flows through its only exit.

    . + .
    + # #
    . + .
    """
    group: cython.int
    while group := board.next_cramped(SEA_EXIT):
        if board.state[group] == SEA and _flow_out(board, searches, group):
            return True
    # Where the total is unknown, the first piece is forced only once a second appears.
    first: cython.int = board.root[board.first_sea]
    return board.sea_total == UNKNOWN and first != 0 and _flow_out(board, searches, first)


def cite_sea_exit(evidence: Evidence, board: Board, piece: cython.int) -> None:
    evidence.cite_group_and_shore(board, piece)
    if board.count[piece] < board.sea_total:  # the clues show that there is more sea
        return
    at: cython.int
    for at in range(board.decided):
        cell: cython.int = board.trail[at]
        if board.state[cell] == SEA and board.root[cell] != piece:
            evidence.cite(cell)
            return


def sealed_group(board: Board) -> cython.bint:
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


def _must_grow(board: Board, island: cython.int) -> cython.bint:
    return island != 0 and board.target[island] != UNBOUNDED and board.lacks(island) > 0


def _flow_out(board: Board, searches: Searches, piece: cython.int) -> cython.bint:
    if board.sea_pieces == 1 and board.sea >= board.sea_total:
        return False
    way: cython.int = _only_exit(board, searches, piece)
    if way:
        board.begin(SEA_EXIT, piece, board.sea_pieces)
        board.decide(way, SEA)
    return way != 0


def _only_exit(board: Board, searches: Searches, group: cython.int) -> cython.int:
    if 1 <= board.edges[group] <= 4 and board.exits(group, searches.scratch, 1) == 1:
        return searches.scratch[0]
    return 0
