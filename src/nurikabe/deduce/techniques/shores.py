# cython: language_level=3
"""Sea that an island's size or its neighbours force along its shore."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.board import Board
    from nurikabe.deduce.kernel.codes import (
        BETWEEN_ISLANDS,
        CONTESTED,
        CORNER,
        FINISHED_ISLAND,
        SEA,
        UNDECIDED,
    )
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.searches import Searches


def finished_island(board: Board) -> cython.bint:
    """An island that has all its cells is surrounded by sea.

    . # # .
    # 2 + #
    . # # .
    """
    side: cython.int
    group: cython.int
    while group := board.next_cramped(FINISHED_ISLAND):
        island: cython.int = board.owner[group]
        if not island or board.lacks(island) or not board.edges[group]:
            continue
        board.begin(FINISHED_ISLAND, board.home[island], 0)
        cell: cython.int = group
        while board.edges[group]:
            for side in range(4):
                if board.state[cell + board.sides[side]] == UNDECIDED:
                    board.decide(cell + board.sides[side], SEA)
            cell = board.next[cell]
        return True
    return False


def between_islands(board: Board) -> cython.bint:
    """Land in a cell beside two islands would join them.

    3 + # + 4
    """
    side: cython.int
    start: cython.int
    while start := board.next_decided(BETWEEN_ISLANDS):
        cell: cython.int = start
        while board.island_at(cell):
            for side in range(4):
                beside: cython.int = cell + board.sides[side]
                if board.claim[beside] == CONTESTED and board.state[beside] == UNDECIDED:
                    board.conclude(BETWEEN_ISLANDS, cell, beside, SEA)
                    return board.look_again(BETWEEN_ISLANDS)
            cell = board.next[cell]
            if cell == start:
                break
    return False


def cite_between_islands(
    evidence: Evidence, board: Board, land: cython.int, cell: cython.int
) -> None:
    evidence.cite_link(board, land)
    evidence.cite_rival(board, cell, board.island_at(land))


def corner(board: Board, searches: Searches) -> cython.bint:
    """An island lacks one cell and has two options. A cell beside both will be on its shore.

    2 a
    b #     whether the 2 takes a or b
    """
    side: cython.int
    group: cython.int
    while group := board.next_cramped(CORNER):
        island: cython.int = board.owner[group]
        if not island or board.lacks(island) != 1 or board.exits(group, searches.scratch, 2) != 2:
            continue
        one: cython.int = searches.scratch[0]
        other: cython.int = searches.scratch[1]
        for side in range(4):
            cell: cython.int = one + board.sides[side]
            if board.state[cell] == UNDECIDED and abs(cell - other) in (1, board.stride):
                board.conclude(CORNER, board.home[island], cell, SEA)
                return board.look_again(CORNER)
    return False
