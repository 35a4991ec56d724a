# cython: language_level=3
"""Nurikabe as an exact cover. A shape's number is its option's."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.algox.cover.backtracking import CoverSearch
    from nurikabe.algox.cover.matrix import Matrix
    from nurikabe.algox.partial_board import PartialBoard
    from nurikabe.algox.shape_table import ShapeTable
    from nurikabe.model import LAND, SEA, UNDECIDED
    from nurikabe.native.arena import Arena, Ints
    from nurikabe.native.meter import Meter


def encode(shapes: ShapeTable, meter: Meter) -> Matrix:
    """The primary items are the islands, and the cells of land that are not yet joined to one.

    The secondary items are the pairs of neighbouring cells. A shape claims each pair that has a
    cell in it, so two shapes share a pair just when they overlap or touch by a side.
    """
    board: PartialBoard = shapes.board
    arena: Arena = Arena()
    stray_item: Ints = arena.ints(board.size)
    primaries: cython.int = shapes.island_count
    cell: cython.int
    for cell in range(board.size):
        stray_item[cell] = -1
        if board.is_stray(cell):
            stray_item[cell] = primaries
            primaries += 1

    # n joined cells have at most 3n + 1 pairs and n - 1 strays, and one island.
    most_uses: cython.int = 4 * shapes.cell_count + shapes.count
    matrix: Matrix = Matrix(primaries, primaries + 2 * board.size, shapes.count, most_uses)
    rank: cython.int
    shape: cython.int
    at: cython.int
    side: cython.int
    for rank in range(shapes.island_count):
        size: cython.int = shapes.size_of(rank)
        for shape in range(shapes.first_shape[rank], shapes.first_shape[rank + 1]):
            matrix.use(rank)
            start: cython.int = shapes.start_of(rank, shape)
            for at in range(start, start + size):
                cell = shapes.cells[at]
                if stray_item[cell] >= 0:
                    matrix.use(stray_item[cell])
                for side in range(4):
                    neighbour: cython.int = board.beside[4 * cell + side]
                    if board.state[neighbour] in (UNDECIDED, LAND):
                        matrix.use(primaries + 2 * min(cell, neighbour) + (side & 1))
            matrix.end_option()
            meter.spend(4 * size)
    matrix.index_columns(meter)
    return matrix


def rule_out_misfits(search: CoverSearch, shapes: ShapeTable, states: bytes) -> None:
    """Rules out the shapes that have come to hold sea, or to touch land that they do not hold."""
    board: PartialBoard = shapes.board
    if len(states) != board.size or search.matrix.option_count != shapes.count:
        raise ValueError("the search, the shapes and the board do not belong together")
    arena: Arena = Arena()
    holder: Ints = arena.ints(board.size)  # the latest shape with this cell, counted from 1
    rank: cython.int
    shape: cython.int
    at: cython.int
    side: cython.int
    for rank in range(shapes.island_count):
        size: cython.int = shapes.size_of(rank)
        for shape in range(shapes.first_shape[rank], shapes.first_shape[rank + 1]):
            if not search.is_live(shape):
                continue
            start: cython.int = shapes.start_of(rank, shape)
            for at in range(start, start + size):
                holder[shapes.cells[at]] = shape + 1
            fits: cython.bint = True
            for at in range(start, start + size):
                fits &= states[shapes.cells[at]] != SEA
                for side in range(4):
                    neighbour: cython.int = board.beside[4 * shapes.cells[at] + side]
                    if neighbour < board.size and states[neighbour] == LAND:
                        fits &= holder[neighbour] == shape + 1
            if not fits:
                search.rule_out(shape)
            search.meter.spend(4 * size)
