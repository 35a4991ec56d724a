"""The parts that sentences are made of."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence

from nurikabe.model import ANY_SIZE, Cell, Puzzle, cell_name

_MOST_NAMED = 30


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else items[0]


def named(cells: Collection[Cell], conjunction: str = "and") -> str:
    """The cells' names in row order, or the first of them and a count of the rest."""
    if len(cells) <= _MOST_NAMED:
        return listed([cell_name(cell) for cell in sorted(cells)], conjunction)
    first = [cell_name(cell) for cell in sorted(cells)[: _MOST_NAMED - 1]]
    return listed([*first, f"{len(cells) - len(first)} more cells"], conjunction)


def are(cells: Collection[Cell], state: str) -> str:
    """`A1 is sea`, `A1 and B1 are sea`."""
    return f"{named(cells)} {'is' if len(cells) == 1 else 'are'} {state}"


def outcome(sea: Collection[Cell], land: Collection[Cell]) -> str:
    """`A1 is land and B1 is sea`."""
    parts = ((land, "land"), (sea, "sea"))
    return " and ".join(are(cells, state) for cells, state in parts if cells)


def they_are(cells: Collection[Cell], state: str) -> str:
    return f"it is {state}" if len(cells) == 1 else f"they are {state}"


def counted(number: int, noun: str) -> str:
    return f"one {noun}" if number == 1 else f"{number} {noun}s"


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


def clue_at(puzzle: Puzzle, cell: Cell) -> int:
    """The cell's entry in `Puzzle.values`."""
    return puzzle.values[cell[0] * puzzle.cols + cell[1]]


def the_clue(puzzle: Puzzle, cell: Cell) -> str:
    """`the 3 at B2`."""
    clue = clue_at(puzzle, cell)
    return f"the {'?' if clue == ANY_SIZE else clue} at {cell_name(cell)}"


def the_clues(puzzle: Puzzle, cells: Iterable[Cell], conjunction: str = "and") -> str:
    return listed([the_clue(puzzle, cell) for cell in sorted(cells)], conjunction)
