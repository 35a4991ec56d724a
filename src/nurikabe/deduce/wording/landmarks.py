"""What a reader finds a step by: the clues, dots, walls and paths among its cells."""

from collections.abc import Sequence
from functools import cache

from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.wording.phrases import Slot, clue_at, in_order
from nurikabe.model import Cell, Puzzle
from nurikabe.model.grid import neighbours, piece_at, steps_between

FEW = 4  # as many cells or clues as a reason names, before it reads as a list


def clues_seen(puzzle: Puzzle, step: Finding) -> list[Cell]:
    return [cell for cell in step.seen_land if clue_at(puzzle, cell)]


def strays_seen(puzzle: Puzzle, step: Finding) -> set[Cell]:
    strays = set(step.seen_land)
    for clue in clues_seen(puzzle, step):
        strays.difference_update(piece_at(clue, strays))
    return strays


def along(puzzle: Puzzle, wall: Sequence[Cell]) -> tuple[Cell, ...]:
    """A wall's cells in the order of a walk along it, from an end if it has one."""
    if not wall:
        return ()
    left = set(wall)

    def beside(cell: Cell) -> list[Cell]:
        return [each for each in _around(cell) if each in left]

    ends = [cell for cell in wall if on_edge(puzzle, cell)] or wall
    walk = [min(ends, key=lambda cell: (len(beside(cell)), cell))]
    left.remove(walk[0])
    while left:
        ahead = beside(walk[-1]) or sorted(left, key=lambda cell: steps_between(cell, walk[-1]))
        walk.append(ahead[0])
        left.remove(ahead[0])
    return tuple(walk)


@cache
def _around(cell: Cell) -> tuple[Cell, ...]:
    """The cells that share a side with it, and then those that share a corner."""
    row, col = cell
    return *neighbours(cell), *((row + down, col + right) for down in (-1, 1) for right in (-1, 1))


def on_edge(puzzle: Puzzle, cell: Cell) -> bool:
    return cell[0] in (0, puzzle.rows - 1) or cell[1] in (0, puzzle.cols - 1)


def traced(puzzle: Puzzle, wall: Sequence[Cell]) -> Slot:
    """The wall's cells by name, in an order in which a reader can trace it."""
    return in_order(along(puzzle, wall))


def end_of(group: list[Cell], way_out: Cell, otherwise: Cell) -> Cell:
    """The cell by which a reader finds a group: the one beside its way out."""
    return next((cell for cell in neighbours(way_out) if cell in group), otherwise)


def sea_total(puzzle: Puzzle) -> int:
    return len(puzzle.values) - sum(puzzle.values)
