"""The grid's geometry: cells, their names, their neighbours, pieces and distances.

Kernels number cells in their own ways, and the rule checker shares no code with a solver, so both
keep their own.
"""

from __future__ import annotations

from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING, TypeVar, cast

if TYPE_CHECKING:
    from nurikabe.model.puzzle import Puzzle

Cell = tuple[int, int]
"""`(row, col)`, both from 0."""
Flat = TypeVar("Flat", bound=Sequence[object])


def column_name(col: int) -> str:
    """A to Z, then AA and on, as in a spreadsheet."""
    before, last = divmod(col, 26)
    return (column_name(before - 1) if before > 0 else "") + chr(ord("A") + last)


def cell_name(cell: Cell) -> str:
    """The column's letters and the row from 1: `(3, 2)` is C4."""
    row, col = cell
    return f"{column_name(col)}{row + 1}"


def in_rows(cells: Flat, cols: int) -> list[Flat]:
    """What has an item for each cell, cut into the grid's rows."""
    return [cast("Flat", cells[at : at + cols]) for at in range(0, len(cells), cols)]


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The four that share a side with it, in row order, whether on the grid or not."""
    row, col = cell
    return (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)


def piece_at(start: Cell, among: Container[Cell]) -> list[Cell]:
    """`start`, and those of the cells that are joined to it by sides, nearest first."""
    piece, seen = [start], {start}
    for cell in piece:
        for beside in neighbours(cell):
            if beside not in seen and beside in among:
                seen.add(beside)
                piece.append(beside)
    return piece


def pieces(cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """The pieces into which the cells fall, in the row order of their first cells."""
    left = set(cells)
    for cell in sorted(left):
        if cell in left:
            piece = piece_at(cell, left)
            left.difference_update(piece)
            yield piece


def steps_between(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def cells_within(puzzle: Puzzle, cell: Cell, steps: int) -> list[Cell]:
    """The other cells of the grid that are at most so many steps away."""
    row, col = cell
    rows = range(max(row - steps, 0), min(row + steps + 1, puzzle.rows))
    cols = range(max(col - steps, 0), min(col + steps + 1, puzzle.cols))
    return [near for near in product(rows, cols) if 0 < steps_between(cell, near) <= steps]


def distances(puzzle: Puzzle, starts: Mapping[Cell, int]) -> dict[Cell, int]:
    """For every cell, the least of a start's own number plus the steps from there."""
    far = puzzle.rows + puzzle.cols
    cells = product(range(puzzle.rows), range(puzzle.cols))
    found = {cell: starts.get(cell, far) for cell in cells}
    for back, order in (1, list(found)), (-1, list(reversed(found))):
        for row, col in order:
            nearest = min(found.get((row - back, col), far), found.get((row, col - back), far))
            found[row, col] = min(found[row, col], nearest + 1)
    return found
