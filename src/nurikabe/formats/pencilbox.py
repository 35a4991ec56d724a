"""PencilBox's files: a spaced grid under two lines of its size, or XML."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nurikabe.formats import plain_grid
from nurikabe.formats.entry import Entry, Found
from nurikabe.formats.reading.lines import Line, numbered, quoted, tidy
from nurikabe.formats.reading.xml_elements import Element, check_genre, read_documents, value_of
from nurikabe.formats.spelling import DOT, SHADED, entry_of, size_of, whole_number
from nurikabe.model import ANY_SIZE, BLANK, Cell, InputError, cell_name
from nurikabe.words import say

_PUZZLE = ("puzzle",)
_SIZE = (*_PUZZLE, "size")
_CREDITS = ((*_PUZZLE, "property", "author"), (*_PUZZLE, "property", "source"))
_NUMBER = (*_PUZZLE, "board", "number")
_ANSWER_ROW = (*_PUZZLE, "answer", "arow")
_PATHS = (_PUZZLE, _SIZE, *_CREDITS, _NUMBER, _ANSWER_ROW, (*_ANSWER_ROW, "*"))
_CELL_OF = {"0": BLANK, "-1": DOT, "-2": SHADED, "-3": ANY_SIZE}
_MARK_OF = {"w": SHADED, "s": DOT}  # a wall and a space


def read(lines: Sequence[Line]) -> Iterator[Found]:
    if any(line.text.lstrip().startswith("<") for line in lines):
        return read_documents(lines, _PATHS, _read_elements)
    text = tidy("\n".join(line.text for line in lines))
    return plain_grid.read(numbered(text, lines[0].number), dialect="pencilbox")


def _read_elements(elements: Sequence[Element]) -> Entry:
    sizes = [element for element in elements if element.path == _SIZE]
    if len(sizes) != 1:
        raise InputError(
            say(
                "a {format} file holds one {outer} with one {inner}",
                format="PencilBox",
                outer="<puzzle>",
                inner="<size>",
            )
        )
    check_genre(elements[0], "type")
    element = sizes[0]
    try:
        rows, cols = size_of(value_of(element, "row"), value_of(element, "col"))
        numbers: dict[Cell, int] = {}
        for element in (each for each in elements if each.path == _NUMBER):
            place, cell = _read_number(element, rows, cols)
            if numbers.setdefault(place, cell) != cell:
                raise InputError(say("the cell {cell} is given two values", cell=cell_name(place)))
    except InputError as error:
        raise error.at(line=element.line) from None
    marks = dict(_answer(elements, rows, cols))
    entry = entry_of(
        [
            [numbers.get((r, c)) or marks.get((r, c), BLANK) for c in range(cols)]
            for r in range(rows)
        ]
    )
    named = {e.path[-1]: e.attributes.get("value") for e in elements if e.path in _CREDITS}
    return replace(entry, fields={key: text for key, text in named.items() if text})


def _read_number(element: Element, rows: int, cols: int) -> tuple[Cell, int]:
    r, c, n = (value_of(element, key) for key in "rcn")
    row, col = whole_number(r) or 0, whole_number(c) or 0
    if not (1 <= row <= rows and 1 <= col <= cols):
        place, size = f"r={quoted(r)} c={quoted(c)}", f"{rows}x{cols}"
        raise InputError(say("{place} is no cell of this {size} board", place=place, size=size))
    cell = _CELL_OF.get(n, whole_number(n))
    if cell is None:
        raise InputError(say("the number {text} is not a clue, 0, -1, -2 or -3", text=quoted(n)))
    return (row - 1, col - 1), cell


def _answer(elements: Sequence[Element], rows: int, cols: int) -> Iterator[tuple[Cell, int]]:
    """Each `arow` has an element for a cell, or for `n` cells that are alike."""
    row = col = 0
    for element in elements:
        if element.path == _ANSWER_ROW:
            row, col = (whole_number(value_of(element, "row")) or 0) - 1, 0
        elif element.path[:-1] == _ANSWER_ROW:
            start, col = col, col + (whole_number(value_of(element, "n")) or 1)
            if not 0 <= row < rows or col > cols:
                cause = say("this answer runs off the {size} board", size=f"{rows}x{cols}")
                raise InputError(cause, line=element.line)
            if mark := _MARK_OF.get(element.path[-1]):
                yield from (((row, at), mark) for at in range(start, col))
