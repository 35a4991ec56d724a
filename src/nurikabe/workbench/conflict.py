"""Why a puzzle has no solution: a few clues that cannot all hold, or cells that none can reach.

Taking clues away would prove nothing, as a grid with too few has no solution either. So a clue is
excused by reading it as `?`. That only ever adds solutions: if there is still none, no numbers on
the excused clues would give one.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from nurikabe.model import Cell, Deadline, Puzzle
from nurikabe.model.grid import distances
from nurikabe.search import solve
from nurikabe.workbench.efforts import efforts


@dataclass(frozen=True, slots=True)
class Conflict:
    clues: frozenset[Cell]
    cause: Literal["numbers", "places"]
    """With `places`, no numbers work, and these clues have no solution even alone, as `?`s."""
    minimal: bool
    """Whether each of the clues is known to be needed."""


def conflicts(puzzle: Puzzle, deadline: Deadline) -> Iterator[Conflict]:
    """Ever smaller conflicts of a puzzle that has no solution. Each has been proved."""
    clues = puzzle.clues
    if touching := _touching(clues):
        yield Conflict(touching, "places", True)
        return

    def alone(kept: Collection[Cell]) -> Puzzle:
        return Puzzle(puzzle.rows, puzzle.cols, dict.fromkeys(kept))

    numbered = [cell for cell, clue in clues.items() if clue]
    for kept, minimal in _shrink(numbered, lambda kept: excuse_all_but(puzzle, kept), 0, deadline):
        if kept:
            yield Conflict(frozenset(kept), "numbers", minimal)
        else:
            for kept, minimal in _shrink(list(clues), alone, 1, deadline):
                yield Conflict(frozenset(kept), "places", minimal)


def excuse_all_but(puzzle: Puzzle, kept: Collection[Cell]) -> Puzzle:
    """The puzzle with every other clue read as `?`."""
    clues = {cell: clue if cell in kept else None for cell, clue in puzzle.clues.items()}
    return Puzzle(puzzle.rows, puzzle.cols, clues)


def unreached_cells(puzzle: Puzzle) -> frozenset[Cell]:
    """The cells of each 2x2 that is too far from every clue, and so could only be a pool."""
    span = puzzle.rows + puzzle.cols
    reaches = {cell: min(clue or span, span) - 1 for cell, clue in puzzle.clues.items()}
    reached = distances(puzzle, {cell: -reach for cell, reach in reaches.items()})
    squares = (
        [(row, col), (row, col + 1), (row + 1, col), (row + 1, col + 1)]
        for row in range(puzzle.rows - 1)
        for col in range(puzzle.cols - 1)
    )
    pools = (square for square in squares if all(reached[cell] > 0 for cell in square))
    return frozenset(cell for pool in pools for cell in pool)


def _touching(clues: Collection[Cell]) -> frozenset[Cell]:
    for row, col in clues:
        for neighbour in (row, col + 1), (row + 1, col):
            if neighbour in clues:
                return frozenset({(row, col), neighbour})
    return frozenset()


def _shrink(
    kept: list[Cell],
    puzzle_with: Callable[[Collection[Cell]], Puzzle],
    fewest: int,
    deadline: Deadline,
) -> Iterator[tuple[list[Cell], bool]]:
    """Drops ever shorter runs of clues for as long as what is left has no solution.

    Yields the clues kept, and whether each is known to be needed, after each round.
    """
    for effort in efforts(deadline):
        minimal = True
        run = len(kept)
        while run and not deadline.is_past():
            at = 0
            while at < len(kept) and not deadline.is_past():
                rest = kept[:at] + kept[at + run :]
                if len(rest) >= fewest:
                    result = solve(puzzle_with(set(rest)), deadline.left(), effort=effort)
                    if result.status == "none":
                        kept = rest
                        continue
                    minimal &= run > 1 or result.solution is not None
                at += run
            run //= 2
        minimal &= not deadline.is_past()
        yield kept, minimal
        if minimal:
            return
