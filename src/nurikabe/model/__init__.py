"""The vocabulary that every layer shares: cells, puzzles, marks, solutions, errors and limits."""

from nurikabe.model.deadline import Deadline, OutOfTimeError
from nurikabe.model.errors import InputError, NurikabeError
from nurikabe.model.grid import Cell, cell_name, column_name
from nurikabe.model.limits import MAX_CLUE, MAX_SIDE, check_size
from nurikabe.model.marks import LAND, SEA, UNDECIDED, Marks, Solution, marks_for
from nurikabe.model.puzzle import ANY_SIZE, BLANK, Puzzle, check_puzzle

__all__ = [
    "ANY_SIZE",
    "BLANK",
    "LAND",
    "MAX_CLUE",
    "MAX_SIDE",
    "SEA",
    "UNDECIDED",
    "Cell",
    "Deadline",
    "InputError",
    "Marks",
    "NurikabeError",
    "OutOfTimeError",
    "Puzzle",
    "Solution",
    "cell_name",
    "check_puzzle",
    "check_size",
    "column_name",
    "marks_for",
]
