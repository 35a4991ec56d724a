"""A puzzle: a rectangle and its clues."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final

from nurikabe.model.errors import InputError
from nurikabe.model.grid import Cell, cell_name, in_rows
from nurikabe.model.limits import MAX_CLUE, check_size
from nurikabe.words import grouped, say

BLANK: Final = 0
ANY_SIZE: Final = -1
"""The `?` clue, in `Puzzle.values`."""


@dataclass(frozen=True, slots=True, init=False, repr=False)
class Puzzle:
    """An immutable grid of clues. `Puzzle(2, 3, {(0, 0): 2, (1, 2): None})` has a 2 and a `?`."""

    rows: int
    cols: int
    values: tuple[int, ...]
    """Every cell, row by row: 0 for a blank, -1 for `?`, or else the clue."""

    def __init__(self, rows: int, cols: int, clues: Mapping[Cell, int | None]) -> None:
        check_size(rows, cols)
        object.__setattr__(self, "rows", rows)
        object.__setattr__(self, "cols", cols)
        values = [BLANK] * (rows * cols)
        for cell, clue in clues.items():
            index = self.index(cell)
            if clue is not None and not (type(clue) is int and 1 <= clue <= MAX_CLUE):
                raise InputError(
                    say(
                        "the clue at {cell} is {clue}; a clue is ? or 1 to {limit}",
                        cell=cell_name(cell),
                        clue=repr(clue),
                        limit=grouped(MAX_CLUE),
                    )
                )
            values[index] = ANY_SIZE if clue is None else clue
        object.__setattr__(self, "values", tuple(values))

    @classmethod
    def from_values(cls, rows: int, cols: int, values: Iterable[int]) -> Puzzle:
        """The puzzle whose `values` these are."""
        check_size(rows, cols)
        cells = list(values)
        if len(cells) != rows * cols:
            raise InputError(f"a {rows}x{cols} grid has {rows * cols} cells, not {len(cells)}")
        return cls(rows, cols, _clues_among(cells, cols))

    @property
    def clues(self) -> dict[Cell, int | None]:
        """A new dict of the clues in row order, with None for `?`."""
        return _clues_among(self.values, self.cols)

    @property
    def grid(self) -> list[str]:
        """Rows of space-separated cells (`.`, `?` or a number), as a record holds them."""
        cells = [{BLANK: ".", ANY_SIZE: "?"}.get(value) or str(value) for value in self.values]
        return [" ".join(row) for row in in_rows(cells, self.cols)]

    def index(self, cell: Cell) -> int:
        """The place of `cell` in `values`."""
        row, col = cell
        if not (0 <= row < self.rows and 0 <= col < self.cols):
            raise InputError(f"the cell {cell} is outside the {self.rows}x{self.cols} grid")
        return row * self.cols + col

    def __str__(self) -> str:
        return "\n".join(self.grid)

    def __repr__(self) -> str:
        return f"Puzzle({self.rows}, {self.cols}, {self.clues})"


def read_grid(text: str) -> Puzzle:
    """The puzzle whose `str` this is. For what people write, there is `nurikabe.parse`."""
    signs = {".": BLANK, "?": ANY_SIZE}
    values = [signs[cell] if cell in signs else int(cell) for cell in text.split()]
    rows = text.count("\n") + 1
    return Puzzle.from_values(rows, len(values) // rows, values)


def check_puzzle(puzzle: object) -> None:
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"expected a Puzzle, such as parse() gives, not {type(puzzle).__name__}")


def _clues_among(values: Iterable[int], cols: int) -> dict[Cell, int | None]:
    return {
        divmod(index, cols): None if value == ANY_SIZE else value
        for index, value in enumerate(values)
        if value != BLANK
    }
