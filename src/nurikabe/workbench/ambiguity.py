"""The cells that are sea in one solution and land in another."""

from __future__ import annotations

from collections.abc import Iterator

from nurikabe.model import Cell, Deadline, Marks, Solution
from nurikabe.search import cells_that_vary, solve
from nurikabe.workbench.efforts import efforts


def ambiguous_cells(
    first: Solution, second: Solution, deadline: Deadline
) -> Iterator[tuple[frozenset[Cell], bool]]:
    """Ever larger sets of ambiguous cells, each with whether it is known to be all of them.

    Each cell is given the opposite of its state in `first`. If that has a solution, every cell
    that differs in it is ambiguous. If not, the cell is settled, which helps with the next.
    """
    puzzle = first.puzzle
    ambiguous = (first.sea ^ second.sea) | cells_that_vary(first, deadline)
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
