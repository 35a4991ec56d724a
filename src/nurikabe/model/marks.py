"""What is written on a puzzle: a player's marks, or a whole solution."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Final

from nurikabe.model.errors import InputError
from nurikabe.model.grid import Cell, cell_name, in_rows
from nurikabe.model.puzzle import BLANK, Puzzle

# A board's *states* are one of these bytes per cell, row by row: the form that kernels take.
UNDECIDED: Final = 0
SEA: Final = 1
LAND: Final = 2

_DRAWN = bytes.maketrans(bytes([SEA, LAND]), b"#.")
_STATES, _SIGNS = bytes([UNDECIDED, SEA, LAND]), b".#+"
_TO_SIGNS, _FROM_SIGNS = bytes.maketrans(_STATES, _SIGNS), bytes.maketrans(_SIGNS, _STATES)


@dataclass(frozen=True, slots=True, init=False)
class Marks:
    """The cells that a player has shaded (`sea`) and dotted (`land`). The rest are undecided."""

    sea: frozenset[Cell]
    land: frozenset[Cell]

    def __init__(self, sea: Iterable[Cell] = (), land: Iterable[Cell] = ()) -> None:
        object.__setattr__(self, "sea", frozenset((row, col) for row, col in sea))
        object.__setattr__(self, "land", frozenset((row, col) for row, col in land))
        if both := self.sea & self.land:
            raise InputError(f"{cell_name(min(both))} is marked as both sea and land")

    @classmethod
    def from_states(cls, puzzle: Puzzle, states: bytes) -> Marks:
        """The marks that give these states. Clues are land without a mark."""
        dots = _cells_in(LAND, states, puzzle.cols) - puzzle.clues.keys()
        return cls(_cells_in(SEA, states, puzzle.cols), dots)

    def states(self, puzzle: Puzzle) -> bytes:
        """These marks on `puzzle`, a byte per cell. A clue is land unless it was shaded."""
        states = bytearray(UNDECIDED if value == BLANK else LAND for value in puzzle.values)
        for state, cells in ((LAND, self.land), (SEA, self.sea)):
            for cell in cells:
                states[puzzle.index(cell)] = state
        return bytes(states)

    def __bool__(self) -> bool:
        return bool(self.sea or self.land)


@dataclass(frozen=True, repr=False)
class Solution:
    """A board on which every cell is decided. Whether it obeys the rules is for `check` to say."""

    puzzle: Puzzle
    states: bytes

    @classmethod
    def from_sea(cls, puzzle: Puzzle, sea: Iterable[Cell]) -> Solution:
        """The board on which these cells are sea and all others land."""
        return cls(puzzle, Marks(sea).states(puzzle).replace(bytes([UNDECIDED]), bytes([LAND])))

    @cached_property
    def sea(self) -> frozenset[Cell]:
        return _cells_in(SEA, self.states, self.puzzle.cols)

    @cached_property
    def land(self) -> frozenset[Cell]:
        """Every island cell, clues included."""
        return _cells_in(LAND, self.states, self.puzzle.cols)

    @property
    def marks(self) -> Marks:
        return Marks.from_states(self.puzzle, self.states)

    @property
    def grid(self) -> list[str]:
        """Rows of `#` for sea and `.` for land, as a record holds them."""
        return in_rows(self.states.translate(_DRAWN).decode(), self.puzzle.cols)

    def __str__(self) -> str:
        return "\n".join(self.grid)

    def __repr__(self) -> str:
        return f"<Solution {'/'.join(self.grid)}>"


def marks_for(puzzle: Puzzle, marks: Marks | Solution) -> Marks:
    """What a caller wrote on `puzzle`, as marks."""
    if isinstance(marks, Marks):
        return marks
    if not isinstance(marks, Solution):
        raise TypeError(f"expected Marks(sea, land) or a Solution, not {type(marks).__name__}")
    rows, cols = marks.puzzle.rows, marks.puzzle.cols
    if (rows, cols) != (puzzle.rows, puzzle.cols):
        raise InputError(
            f"the solution is {rows}x{cols}, but the puzzle {puzzle.rows}x{puzzle.cols}"
        )
    return Marks(marks.sea, marks.land)


def to_signs(states: bytes) -> str:
    """`#` for sea, `+` for a dot or land, `.` for undecided."""
    return states.translate(_TO_SIGNS).decode()


def from_signs(signs: str) -> bytes:
    return signs.encode().translate(_FROM_SIGNS)


def _cells_in(state: int, states: bytes, cols: int) -> frozenset[Cell]:
    return frozenset(divmod(index, cols) for index, each in enumerate(states) if each == state)
