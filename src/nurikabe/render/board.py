"""What a picture shows, whatever it is drawn with."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from nurikabe.model import ANY_SIZE, BLANK, Cell, Marks, Puzzle, Solution

Highlight = Literal["evidence", "conclusion", "broken"]


@dataclass(frozen=True, slots=True)
class Board:
    """A puzzle, what is written on it, and the cells to draw attention to."""

    puzzle: Puzzle
    marks: Marks | Solution | None = None
    """The land of `Marks` is dotted; that of a `Solution` is left white."""
    labels: bool = False
    evidence: Collection[Cell] = ()
    conclusion: Collection[Cell] = ()
    broken: Collection[Cell] = ()

    @property
    def solved(self) -> bool:
        return isinstance(self.marks, Solution)

    def states(self) -> bytes:
        if isinstance(self.marks, Solution):
            return self.marks.states
        return (self.marks or Marks()).states(self.puzzle)

    def clues(self) -> list[str]:
        """What is printed in each cell, row by row: nothing, `?` or a number."""
        return [{BLANK: "", ANY_SIZE: "?"}.get(value, str(value)) for value in self.puzzle.values]

    def highlights(self) -> dict[int, Highlight]:
        """By cell index. Where a cell has several, the later kind wins."""
        kinds: dict[Highlight, Collection[Cell]] = {
            "evidence": self.evidence,
            "conclusion": self.conclusion,
            "broken": self.broken,
        }
        return {self.puzzle.index(cell): kind for kind, cells in kinds.items() for cell in cells}
