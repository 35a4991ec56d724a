"""How sentences are made: each is whole, with named slots, so that it can be translated.

A slot holds only data: a number, a clue, a cell's name or a list of cells. Where a count or a
state would change a word, there is a sentence for each case.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from functools import cache
from typing import Literal, NewType

from nurikabe.model import ANY_SIZE, Cell, Puzzle, cell_name
from nurikabe.words import listed, say_as

Slot = NewType("Slot", str)

_MOST_NAMED = 30


@cache  # an explanation names each cell many times, and no grid has more than 40,000
def name_of(cell: Cell) -> Slot:
    return Slot(cell_name(cell))


def named(cells: Collection[Cell]) -> Slot:
    """`A1, B1 and C1`, in row order."""
    return _listed(sorted(cells), "and")


def any_of(cells: Collection[Cell]) -> Slot:
    """`A1, B1 or C1`, in row order."""
    return _listed(sorted(cells), "or")


def none_of(cells: Collection[Cell]) -> Slot:
    """The same, in a sentence that denies something of them all, where Japanese has no "or"."""
    if not 1 < len(cells) <= _MOST_NAMED:
        return any_of(cells)
    *names, last = map(name_of, sorted(cells))
    others = listed(names, "comma")
    return Slot(say_as("a list after no or not", "{others} or {last}", others=others, last=last))


def in_order(cells: Sequence[Cell]) -> Slot:
    return _listed(cells, "and")


def _listed(cells: Sequence[Cell], joint: Literal["and", "or"]) -> Slot:
    if len(cells) == 1:
        return name_of(cells[0])
    names = [*map(name_of, cells[:_MOST_NAMED])]
    if len(cells) > _MOST_NAMED:
        names[-1] = Slot(f"… (+{len(cells) - _MOST_NAMED + 1})")
        return Slot(listed(names, "comma"))
    return Slot(listed(names, joint))


def clue_at(puzzle: Puzzle, cell: Cell) -> int:
    """The cell's entry in `Puzzle.values`."""
    return puzzle.values[cell[0] * puzzle.cols + cell[1]]


def island_slots(puzzle: Puzzle, cell: Cell) -> dict[str, Slot]:
    """For `the {clue} at {at}`."""
    clue = clue_at(puzzle, cell)
    return {"clue": Slot("?" if clue == ANY_SIZE else str(clue)), "at": name_of(cell)}


def pair_slots(puzzle: Puzzle, one: Cell, other: Cell) -> dict[str, Slot]:
    """For those, and `the {other_clue} at {other_at}`."""
    second = island_slots(puzzle, other)
    return {**island_slots(puzzle, one), "other_clue": second["clue"], "other_at": second["at"]}


def block_slots(top_left: Cell) -> dict[str, Slot]:
    """For `the 2x2 block from {top_left} to {bottom_right}`."""
    row, col = top_left
    return {"top_left": name_of(top_left), "bottom_right": name_of((row + 1, col + 1))}
