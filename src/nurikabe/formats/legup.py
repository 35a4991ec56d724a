"""LEGUP's XML: a board of a given size, and a list of the cells that are not undecided."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from nurikabe.formats.entry import Entry, Found
from nurikabe.formats.reading.lines import Line, quoted
from nurikabe.formats.reading.xml_elements import Element, check_genre, read_documents, value_of
from nurikabe.formats.spelling import (
    DOT,
    SHADED,
    cells_of,
    entry_of,
    refuse_clues,
    shown_marks,
    size_of,
    whole_number,
)
from nurikabe.model import BLANK, MAX_CLUE, Cell, InputError, cell_name
from nurikabe.words import say

_VALUE_OF = {DOT: "0", SHADED: "-1", BLANK: "-2"}
_CELL_OF = {value: cell for cell, value in _VALUE_OF.items()}
_PUZZLE = ("legup", "puzzle")
_BOARD = (*_PUZZLE, "board")
_CELL = (*_BOARD, "cells", "cell")  # a goal's cells, which are no givens, lie elsewhere


def read(lines: Sequence[Line]) -> Iterator[Found]:
    return read_documents(lines, (_PUZZLE, _BOARD, _CELL), _read_elements)


def _read_elements(elements: Sequence[Element]) -> Entry:
    if [element.path for element in elements if element.path != _CELL] != [_PUZZLE, _BOARD]:
        raise InputError(
            say(
                "a {format} file holds one {outer} with one {inner}",
                format="LEGUP",
                outer="<puzzle>",
                inner="<board>",
            )
        )
    puzzle, board, *givens = elements
    check_genre(puzzle, "name")
    element = board
    try:
        rows, cols = size_of(
            *(value_of(board, key) or value_of(board, "size") for key in ("height", "width"))
        )
        cells: dict[Cell, int] = {}
        for element in givens:
            place, cell = _read_cell(element, rows, cols)
            if cells.setdefault(place, cell) != cell:
                raise InputError(say("the cell {cell} is given two values", cell=cell_name(place)))
    except InputError as error:
        raise error.at(line=element.line) from None
    return entry_of([[cells.get((r, c), BLANK) for c in range(cols)] for r in range(rows)])


def _read_cell(element: Element, rows: int, cols: int) -> tuple[Cell, int]:
    y, x, value = (value_of(element, key) for key in ("y", "x", "value"))
    row, col = whole_number(y), whole_number(x)
    if row is None or col is None or row >= rows or col >= cols:
        place, size = f"x={quoted(x)} y={quoted(y)}", f"{rows}x{cols}"
        raise InputError(say("{place} is no cell of this {size} board", place=place, size=size))
    cell = whole_number(value) or _CELL_OF.get(value.removesuffix(".0"))
    if cell is None:
        raise InputError(say("the value {text} is not a clue, 0, -1 or -2", text=quoted(value)))
    return (row, col), cell


def write(entry: Entry) -> str:
    puzzle = entry.puzzle
    refuse_clues(puzzle, "LEGUP", MAX_CLUE)
    givens = [
        f'        <cell value="{_VALUE_OF.get(cell, cell)}" x="{x}" y="{y}"/>'
        for y, row in enumerate(cells_of(puzzle, shown_marks(entry)))
        for x, cell in enumerate(row)
        if cell != BLANK
    ]
    return "\n".join(
        [
            '<?xml version="1.0" encoding="UTF-8"?>',
            '<Legup version="2.0.0">',
            '  <puzzle name="Nurikabe">',
            f'    <board height="{puzzle.rows}" width="{puzzle.cols}">',
            "      <cells>",
            *givens,
            "      </cells>",
            "    </board>",
            "  </puzzle>",
            "</Legup>",
        ]
    )
