"""What was read from a picture, and how sure it is."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from nurikabe.model import Cell, Marks, Puzzle, cell_name

if TYPE_CHECKING:
    from nurikabe.search import Status

_MOST_NAMED = 12
_NOT_UNIQUE = {
    "none": "as read, the puzzle has no solution: a clue may be misread, or the grid cut off",
    "multiple": "as read, the puzzle has several solutions: a clue may be misread or missed",
}


@dataclass(frozen=True)
class PictureReading:
    puzzle: Puzzle
    marks: Marks
    """The picture's sea and dots."""
    status: Status
    """What a short search made of the puzzle as read."""
    doubtful: Mapping[Cell, tuple[str, ...]] = field(hash=False)
    """The cells to check, each with what else it may hold: a number, `?`, or `.` for no clue."""
    settled: frozenset[Cell]
    """Cells that were hard to read, where only this reading gave one solution."""
    other_grids: int
    """How many more puzzles the picture seems to show."""
    straightened: bytes = field(repr=False, compare=False)
    """The grid alone, upright and square, as a JPEG."""

    @property
    def sure(self) -> bool:
        """False if a cell is doubtful, or the puzzle as read has no solution or several."""
        return not self.doubtful and self.status not in _NOT_UNIQUE

    @property
    def notes(self) -> tuple[str, ...]:
        """All that a person should be told, a line each."""
        notes = []
        if self.other_grids:
            notes.append("the picture shows several puzzles; crop it to read another than this one")
        if self.settled:
            cells = self._named(self.settled)
            notes.append(f"hard to read, and settled by the puzzle having one solution: {cells}")
        if self.doubtful:
            notes.append(f"doubtful, so check against the picture: {self._named(self.doubtful)}")
        if self.status in _NOT_UNIQUE:
            notes.append(_NOT_UNIQUE[self.status])
        return tuple(notes)

    def _named(self, cells: Iterable[Cell]) -> str:
        grid = [row.split() for row in self.puzzle.grid]
        names = []
        for row, col in sorted(cells):
            signs = grid[row][col], *self.doubtful.get((row, col), ())
            first, *others = ("no clue" if sign == "." else sign for sign in signs)
            rest = f" (or {', '.join(others)})" if others else ""
            names.append(f"{cell_name((row, col))} as {first}{rest}")
        more = len(names) - _MOST_NAMED
        return ", ".join(names[:_MOST_NAMED]) + f" and {more} more" * (more > 0)
