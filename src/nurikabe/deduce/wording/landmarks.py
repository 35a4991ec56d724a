"""What a reader finds a step by: the clues, dots, walls and paths among its cells."""

from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.wording.phrases import clue_at, listed
from nurikabe.model import Cell, Puzzle, cell_name
from nurikabe.model.grid import neighbours, piece_at

FEW = 4  # as many cells or clues as a reason names, before it reads as a list


def clues_seen(puzzle: Puzzle, step: Finding) -> list[Cell]:
    return [cell for cell in step.seen_land if clue_at(puzzle, cell)]


def strays_seen(puzzle: Puzzle, step: Finding) -> set[Cell]:
    strays = set(step.seen_land)
    for clue in clues_seen(puzzle, step):
        strays.difference_update(piece_at(clue, strays))
    return strays


def without_stranding(puzzle: Puzzle, step: Finding) -> str:
    return ", as it must take any dot that only it can reach" * bool(strays_seen(puzzle, step))


def along(wall: list[Cell], start: Cell) -> str:
    """The wall's cells in the order of a walk from `start`, so that a reader can trace it."""
    left, walk = set(wall), [start]
    while left and len(walk) <= 2 * FEW:
        row, col = walk[-1]
        walk.append(min(left, key=lambda cell: ((cell[0] - row) ** 2 + (cell[1] - col) ** 2, cell)))
        left.remove(walk[-1])
    return listed([*map(cell_name, walk[1:]), *[f"{len(left)} more"] * bool(left)])


def end_of(group: list[Cell], way_out: Cell, otherwise: Cell) -> Cell:
    """The cell by which a reader finds a group: the one beside its way out."""
    return next((cell for cell in neighbours(way_out) if cell in group), otherwise)


def path(cells: list[Cell]) -> str:
    first, *rest = map(cell_name, cells)
    return f"{first}, then {listed(rest)}" if rest else first


def sea_total(puzzle: Puzzle) -> int:
    return len(puzzle.values) - sum(puzzle.values)
