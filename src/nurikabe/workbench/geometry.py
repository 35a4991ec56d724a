"""Distances on the grid, in steps from side to side."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import product

from nurikabe.model import Cell, Puzzle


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
