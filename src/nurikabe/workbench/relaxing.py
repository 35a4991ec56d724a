"""A place to start repairing a puzzle that has no solution."""

from __future__ import annotations

from collections import deque
from collections.abc import Collection

from nurikabe.model import Cell, Deadline, Puzzle, Solution
from nurikabe.native.random_source import RandomSource
from nurikabe.search import solve
from nurikabe.workbench.conflict import conflicts, unreached_cells

EFFORT = 6000  # in dead ends; past it, one more clue is excused


def nearby_solution(puzzle: Puzzle, random: RandomSource, deadline: Deadline) -> Solution | None:
    """A solution of the puzzle with a few clues added, read as `?`, or removed."""
    clues = puzzle.clues

    def current() -> Puzzle:
        return Puzzle(puzzle.rows, puzzle.cols, clues)

    def any_of(cells: Collection[Cell]) -> Cell:
        return sorted(cells)[random.below(len(cells))]

    while not deadline.is_past() and (unreached := unreached_cells(current())):
        clues[any_of(unreached)] = 2  # a short reach spreads them out; they become ?s below
    clues.update(dict.fromkeys(clues.keys() - puzzle.clues.keys()))
    while clues and not deadline.is_past():
        result = solve(current(), deadline.left(), effort=EFFORT)
        if result.solution:
            return result.solution
        found = conflicts(current(), deadline.part(0.1, 0.5)) if result.status == "none" else ()
        latest = deque(found, maxlen=1)
        numbered = [cell for cell in clues if clues[cell]]
        cell = any_of(latest[0].clues if latest else numbered or list(clues))
        if clues[cell] is None or (latest and latest[0].cause == "places"):
            del clues[cell]
        else:
            clues[cell] = None
    return None
