"""The changes to one clue that are worth trying first."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from heapq import nsmallest
from operator import itemgetter

from nurikabe.model import MAX_CLUE, Cell, Puzzle
from nurikabe.model.grid import cells_within, distances, steps_between
from nurikabe.workbench.changes import Change

LARGEST_ADDED = 5
LARGEST_RENUMBERING = 4
LARGEST_FOR_UNKNOWN = 20
LONGEST_MOVE = 3


def single_changes(puzzle: Puzzle, trouble: Collection[Cell], most: int) -> list[Change]:
    """The smallest, and the nearest to the cells in `trouble`, come first."""
    clues = puzzle.clues
    distance = distances(puzzle, dict.fromkeys(trouble, 0))
    crowding = dict.fromkeys(distance, 0)  # the clues on or beside each cell
    for cell in clues:
        for near in cell, *cells_within(puzzle, cell, 1):
            crowding[near] += 1
    free = (cell for cell in distance if not crowding[cell])
    ranked = [
        (distance[cell] + 1 + clue // 2, Change("add", cell, clue))
        for cell in nsmallest(most, free, key=distance.__getitem__)
        for clue in range(1, LARGEST_ADDED + 1)
    ]
    for cell, clue in clues.items():
        away = max(distance[cell] - (clue or 1) // 2, 0)  # a large island reaches a long way
        ranked.append((away + 2, Change("remove", cell, clue)))
        ranked += [(away + size, change) for size, change in _renumberings(cell, clue)]
        ranked += [
            (away + steps_between(cell, to) - 1, Change("move", cell, clue, to=to))
            for to in cells_within(puzzle, cell, LONGEST_MOVE)
            if crowding[to] == (steps_between(cell, to) == 1)
        ]
    return [change for _, change in nsmallest(most, ranked, key=itemgetter(0))]


def _renumberings(cell: Cell, clue: int | None) -> Iterator[tuple[int, Change]]:
    """Each with how large a change it is."""
    if clue is None or clue > 2 * LARGEST_FOR_UNKNOWN:  # so large, it may be a slip of the finger
        for number in range(1, LARGEST_FOR_UNKNOWN + 1):
            yield number // 8, Change("renumber", cell, clue, number=number)
    if clue is not None:
        most = min(clue + LARGEST_RENUMBERING, MAX_CLUE)
        for number in range(max(clue - LARGEST_RENUMBERING, 1), most + 1):
            if number != clue:
                yield abs(number - clue) - 1, Change("renumber", cell, clue, number=number)
