"""The common ground of all formats: rows of cells, each one a number that says what it shows."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from nurikabe.formats.entry import Entry
from nurikabe.formats.reading.lines import Line, quoted
from nurikabe.model import (
    ANY_SIZE,
    BLANK,
    MAX_CLUE,
    InputError,
    Marks,
    Puzzle,
    Solution,
    cell_name,
    check_size,
)
from nurikabe.model.grid import in_rows
from nurikabe.words import grouped, say, say_for

# A cell is BLANK, ANY_SIZE or a clue, as in `Puzzle.values`, or else one of these marks.
SHADED: Final = -2
DOT: Final = -3

Cells = Sequence[Sequence[int]]
Symbols = Mapping[str, int]
"""How a format spells the cells that are no number. The first spelling of each is written."""

OUR_SYMBOLS: Final[Symbols] = {".": BLANK, "?": ANY_SIZE, "#": SHADED, "+": DOT}

_SEA_TOKENS = frozenset("#xX~■█")
_LAND_TOKENS = frozenset([*".-+_oO?", ""])
# Spreadsheets write 3 as 3.0, and NumPy as 3.000e+00.
_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)?(?:[eE]\+[0-9]{1,2})?")
_SEVERAL_CELLS = re.compile(r"(?=.*[._, -]{2}|.*[ ,]0[ ,])[-._,?0-9 ]{4,}")


def is_number(token: str) -> bool:
    return bool(_NUMBER.fullmatch(token))


def whole_number(token: str) -> int | None:
    if not is_number(token):
        return None
    number = float(token.replace(",", "."))
    if number > MAX_CLUE:
        raise InputError(
            say(
                "the number {text} is too large; the limit is {limit}",
                text=quoted(token),
                limit=grouped(MAX_CLUE),
            )
        )
    return int(number) if number.is_integer() else None


def size_of(rows: str, cols: str) -> tuple[int, int]:
    """A size that an input states, checked before any grid is made."""
    height, width = whole_number(rows.strip()), whole_number(cols.strip())
    if height is None or width is None:
        raise InputError(
            say(
                "a size is two whole numbers, not {rows} and {cols}",
                rows=quoted(rows),
                cols=quoted(cols),
            )
        )
    check_size(height, width)
    return height, width


def read_row(tokens: Iterable[str], symbols: Symbols, row: int) -> list[int]:
    cells = []
    for col, token in enumerate(tokens):
        cell = symbols[token.lower()] if token.lower() in symbols else whole_number(token)
        if cell is None:
            raise _no_cell(token, cell_name((row, col)))
        cells.append(cell)
    return cells


def _no_cell(token: str, cell: str) -> InputError:
    if _SEVERAL_CELLS.fullmatch(token):
        cause = say(
            "{text} at {cell} looks like several cells; "
            "give each row a line, and part all its cells in the same way",
            text=quoted(token),
            cell=cell,
        )
    else:
        cause = say(
            "{text} at {cell} is not a clue, a blank or a mark", text=quoted(token), cell=cell
        )
    return InputError(cause)


def read_rows(lines: Sequence[Line], size: tuple[int, int], symbols: Symbols) -> Cells:
    """The space-separated grid of a format that states its size."""
    rows, cols = size
    if len(lines) != rows:
        raise InputError(
            say_for(
                len(lines),
                "the size is {size}, but the grid has {count} row",
                "the size is {size}, but the grid has {count} rows",
                size=f"{rows}x{cols}",
            )
        )
    cells = []
    for row, line in enumerate(lines):
        tokens = line.text.split()
        try:
            if len(tokens) != cols:
                raise InputError(
                    say_for(
                        len(tokens),
                        "the size is {size}, but this row has {count} cell",
                        "the size is {size}, but this row has {count} cells",
                        size=f"{rows}x{cols}",
                    )
                )
            cells.append(read_row(tokens, symbols, row))
        except InputError as error:
            raise error.at(line=line.number) from None
    return cells


def entry_of(cells: Cells) -> Entry:
    """The puzzle and marks that a rectangle of cells shows."""
    flat = [cell for row in cells for cell in row]
    cols = len(cells[0])
    values = (BLANK if cell in (SHADED, DOT) else cell for cell in flat)
    puzzle = Puzzle.from_values(len(cells), cols, values)
    sea = (divmod(index, cols) for index, cell in enumerate(flat) if cell == SHADED)
    land = (divmod(index, cols) for index, cell in enumerate(flat) if cell == DOT)
    return Entry("", puzzle, Marks(sea, land))


def solution_of(puzzle: Puzzle, drawn: Sequence[Sequence[str]]) -> Solution | None:
    """The solution that these rows of tokens show, if they show one of this puzzle's size."""
    if [len(row) for row in drawn] != [puzzle.cols] * puzzle.rows:
        return None
    tokens = [token for row in drawn for token in row]
    sea = [divmod(at, puzzle.cols) for at, token in enumerate(tokens) if token in _SEA_TOKENS]
    land = set(tokens) - _SEA_TOKENS
    # Without a sign for sea, numbers could be any of several ways to draw a solution.
    if all(token in _LAND_TOKENS or (sea and token.isdecimal()) for token in land):
        return Solution.from_sea(puzzle, sea)
    return None


def shown_marks(entry: Entry) -> Marks:
    """What a format with a single board draws on it: the solution if there is one."""
    return entry.solution.marks if entry.solution else entry.marks


def cells_of(puzzle: Puzzle, marks: Marks | None = None) -> Cells:
    flat = list(puzzle.values)
    for mark, places in ((SHADED, marks.sea), (DOT, marks.land)) if marks else ():
        for place in places:
            index = puzzle.index(place)
            if flat[index] == BLANK:
                flat[index] = mark
            elif mark == SHADED:
                raise InputError(
                    say("only json can hold the shading on the clue {cell}", cell=cell_name(place))
                )
    return in_rows(flat, puzzle.cols)


def spell(cells: Cells, symbols: Symbols, between: str = " ") -> list[str]:
    spelling = {cell: symbol for symbol, cell in reversed(list(symbols.items()))}
    return [between.join(spelling.get(cell, str(cell)) for cell in row) for row in cells]


def refuse_marks(entry: Entry, holder: str) -> None:
    if entry.marks:
        raise InputError(
            f"{holder} cannot hold a player's marks; pzprv3 can, or convert with --no-marks"
        )


def refuse_clues(puzzle: Puzzle, name: str, largest: int) -> None:
    """For a format that has no `?`, and no clue above `largest`."""
    for place, clue in puzzle.clues.items():
        if clue is None or clue > largest:
            raise InputError(
                say(
                    "{format}'s format cannot hold the clue {clue} at {cell}",
                    format=name,
                    clue=clue or "?",
                    cell=cell_name(place),
                )
            )
