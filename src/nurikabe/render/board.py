"""What a picture shows, whatever it is drawn with."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from nurikabe.model import ANY_SIZE, BLANK, Cell, InputError, Marks, Puzzle, Solution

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

    def __post_init__(self) -> None:
        require(self.puzzle, Puzzle, "a Puzzle, such as parse() gives")
        if isinstance(self.marks, Solution):
            if self.marks.puzzle != self.puzzle:
                raise InputError("the solution is that of another puzzle")
        elif self.marks is not None:
            require(self.marks, Marks, "Marks or a Solution")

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


def require(given: object, kind: type, wanted: str) -> None:
    if not isinstance(given, kind):
        raise TypeError(f"expected {wanted}, not {type(given).__name__}")


def require_board(given: object) -> None:
    require(given, Board, "a Board, such as Board(puzzle) or Board(puzzle, solution)")
