"""CodinGame's puzzle: the judge's input, and for a solution the output that it expects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from nurikabe.formats import plain_grid
from nurikabe.formats.entry import Entry, Found
from nurikabe.formats.reading.lines import Line
from nurikabe.formats.spelling import OUR_SYMBOLS, cells_of, refuse_clues, refuse_marks, spell
from nurikabe.model import InputError, Solution, cell_name
from nurikabe.model.grid import pieces
from nurikabe.words import say

_NAME = "CodinGame"
_LARGEST_CLUE = 9  # as the catalogue tells the generator
_SIDES = range(5, 21)


def read(lines: Sequence[Line]) -> Iterator[Found]:
    return plain_grid.read(lines, dialect="codingame")


def write(entry: Entry) -> str:
    if entry.solution:
        return _judges_output(entry.solution)
    puzzle = entry.puzzle
    refuse_marks(entry, f"{_NAME}'s format")
    refuse_clues(puzzle, _NAME, _LARGEST_CLUE)
    if puzzle.rows != puzzle.cols or puzzle.rows not in _SIDES:
        size = f"{puzzle.rows}x{puzzle.cols}"
        raise InputError(
            say("CodinGame's format holds square grids from 5x5 to 20x20, not {size}", size=size)
        )
    return "\n".join([str(puzzle.rows), *spell(cells_of(puzzle), OUR_SYMBOLS, between="")])


def _judges_output(solution: Solution) -> str:
    """`~` for sea, and on each island cell the size of its island."""
    puzzle = solution.puzzle
    rows = [["~"] * puzzle.cols for _ in range(puzzle.rows)]
    for island in pieces(solution.land):
        if len(island) > _LARGEST_CLUE:
            raise InputError(
                say(
                    "CodinGame's format cannot hold the island of {size} at {cell}",
                    size=len(island),
                    cell=cell_name(min(island)),
                )
            )
        for row, col in island:
            rows[row][col] = str(len(island))
    return "\n".join("".join(row) for row in rows)
