# cython: language_level=3
"""The logic of the `starting` and `expansion` stages.

It calls the techniques itself, because their engine also tests the sea's rules as it goes, and
these stages leave those to the finished covers.
"""

from __future__ import annotations

import cython

from nurikabe.model import Puzzle

if not cython.compiled:
    from nurikabe.deduce.kernel.board import Board
    from nurikabe.deduce.kernel.codes import INTACT, POOL, UNDECIDED
    from nurikabe.deduce.kernel.searches import Searches
    from nurikabe.deduce.techniques.clues import between_clues, diagonal_clues, island_of_one
    from nurikabe.deduce.techniques.exits import dot_exit, island_exit, sea_exit
    from nurikabe.deduce.techniques.shores import finished_island
    from nurikabe.native.arena import Arena, Ints


def early_logic(puzzle: Puzzle, states: bytes, expansion: cython.bint) -> bytes | None:
    """The board once nothing more changes, or None if the islands cannot be right."""
    size: cython.int = puzzle.rows * puzzle.cols
    if len(states) != size:
        raise ValueError("the board and the puzzle differ in size")
    arena: Arena = Arena()
    values: Ints = arena.ints(size)
    board: Board = Board(puzzle.rows, puzzle.cols)
    searches: Searches = Searches(board.size)
    index: cython.int
    for index in range(size):
        values[index] = puzzle.values[index]
    board.load(values)
    for index in range(size):
        cell: cython.int = board.cell_at(index)
        if board.state[cell] == UNDECIDED and states[index] != UNDECIDED:
            board.decide(cell, states[index])
        if board.state[cell] != states[index] or not _is_possible(board):
            return None
    while _start(board) or (expansion and _expand(board, searches)):
        if not _is_possible(board):
            return None
    return bytes([board.state[board.cell_at(index)] for index in range(size)])


def _start(board: Board) -> cython.bint:
    return island_of_one(board) or between_clues(board) or diagonal_clues(board)


def _expand(board: Board, searches: Searches) -> cython.bint:
    return (
        finished_island(board)
        or island_exit(board, searches)
        or dot_exit(board, searches)
        or sea_exit(board, searches)
    )


def _is_possible(board: Board) -> cython.bint:
    """Whether no rule is broken, once a pool is overlooked."""
    if board.broken == POOL:
        board.broken = INTACT
    return board.broken == INTACT
