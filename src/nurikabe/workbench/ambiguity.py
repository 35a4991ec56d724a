"""The cells that are sea in one solution and land in another."""

from __future__ import annotations

from collections.abc import Iterator

from nurikabe.generator.draft import Draft
from nurikabe.generator.random_source import RandomSource
from nurikabe.model import Cell, Deadline, Marks, Solution
from nurikabe.search import solve
from nurikabe.workbench.efforts import efforts
from nurikabe.workbench.solution_walk import walk_solutions

IDLE_TRIES_PER_CELL = 100
TRIES_PER_SLICE = 200


def ambiguous_cells(
    first: Solution, second: Solution, deadline: Deadline
) -> Iterator[tuple[frozenset[Cell], bool]]:
    """Ever larger sets of ambiguous cells, each with whether it is known to be all of them.

    Each cell is given the opposite of its state in `first`. If that has a solution, every cell
    that differs in it is ambiguous. If not, the cell is settled, which helps with the next.
    """
    puzzle = first.puzzle
    ambiguous = (first.sea ^ second.sea) | _cells_flipped_by_walking(first, deadline)
    yield ambiguous, False
    pending = sorted((first.sea | first.land) - ambiguous - puzzle.clues.keys())
    settled: set[Cell] = set()
    for effort in efforts(deadline):
        for cell in pending:
            if deadline.is_past():
                break
            if cell in ambiguous:
                continue
            marks = Marks(
                (settled & first.sea) | ({cell} - first.sea),
                (settled - first.sea) | ({cell} & first.sea),
            )
            result = solve(puzzle, deadline.left(), marks=marks, effort=effort)
            if result.status == "none":
                settled.add(cell)
            elif result.solution:
                ambiguous |= (first.sea ^ result.solution.sea) | result.differences
        pending = [cell for cell in pending if cell not in settled and cell not in ambiguous]
        yield ambiguous, not pending
        if not pending:
            return


def _cells_flipped_by_walking(solution: Solution, deadline: Deadline) -> set[Cell]:
    """Those that small changes to the solution flip, until these stop finding new ones."""
    puzzle = solution.puzzle
    draft = Draft(puzzle.rows, puzzle.cols, RandomSource(0))
    draft.load(solution)
    found: set[Cell] = set()
    idle = 0
    while idle < IDLE_TRIES_PER_CELL * len(puzzle.values) and not deadline.is_past():
        new = walk_solutions(draft, TRIES_PER_SLICE) - found
        found |= new
        idle = 0 if new else idle + TRIES_PER_SLICE
    return found
