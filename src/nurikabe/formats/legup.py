"""LEGUP's XML: a board of a given size, and a list of the cells that are not undecided."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml import DefusedXmlException
from defusedxml.sax import parseString

from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.reading.lines import Line, quoted, tidy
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

_VALUE_OF = {DOT: "0", SHADED: "-1", BLANK: "-2"}
_CELL_OF = {value: cell for cell, value in _VALUE_OF.items()}
_PUZZLE = ("legup", "puzzle")
_BOARD = (*_PUZZLE, "board")
_CELL = (*_BOARD, "cells", "cell")  # a goal's cells, which are no givens, lie elsewhere
_START = re.compile(r"<(?:!doctype|(?:[\w.]{1,40}[:.])?legup[\s/>])", re.IGNORECASE)
_END = re.compile(r"</(?:[\w.]{1,40}[:.])?legup\s*>|\Z", re.IGNORECASE)


class _Element(NamedTuple):
    path: tuple[str, ...]
    attributes: Mapping[str, str]
    line: int


class _Collector(ContentHandler):
    """Keeps the elements that make up a puzzle, without regard to case or namespace."""

    def __init__(self, first_line: int) -> None:
        super().__init__()
        self.elements: list[_Element] = []
        self._open: list[str] = []
        self._first_line = first_line

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self._open.append(_local(name))
        if (path := tuple(self._open[: len(_CELL) + 1])) in (_PUZZLE, _BOARD, _CELL):
            attributes = {_local(key): tidy(value).strip() for key, value in attrs.items()}
            line = self._first_line + self._locator.getLineNumber() - 1  # type: ignore[attr-defined]
            self.elements.append(_Element(path, attributes, line))

    def endElement(self, name: str) -> None:  # noqa: N802
        self._open.pop()


def read(lines: Sequence[Line]) -> Iterator[Found]:
    text = "\n".join(line.text for line in lines)
    line, at = lines[0].number, 0
    while (start := _START.search(text, at)) and (end := _END.search(text, start.end())):
        line += text.count("\n", at, start.start())
        document = text[start.start() : end.end()]
        yield attempt(line, _read_document, document, line)
        line, at = line + document.count("\n"), end.end()
    if at == 0:
        yield InputError("this is not a LEGUP file, the only kind of XML that is read")


def _read_document(document: str, line: int) -> Entry:
    collector = _Collector(line)
    try:
        parseString(document.encode(errors="replace"), collector)
    except DefusedXmlException:
        raise InputError("XML entities and outside references are not allowed") from None
    except SAXParseException as error:
        cause = f"this is not valid XML: {error.getMessage()}"
        raise InputError(cause, line=line + (error.getLineNumber() or 1) - 1) from None
    return _read_elements(collector.elements)


def _read_elements(elements: Sequence[_Element]) -> Entry:
    if [element.path for element in elements if element.path != _CELL] != [_PUZZLE, _BOARD]:
        raise InputError("a LEGUP file holds one <puzzle> with one <board>")
    puzzle, board, *givens = elements
    genre = puzzle.attributes.get("name", "")
    if genre.lower() != "nurikabe":
        cause = f"this file is a {quoted(genre)} puzzle, not a Nurikabe"
        raise InputError(cause, line=puzzle.line)
    element = board
    try:
        sides = board.attributes
        rows, cols = size_of(
            *(sides.get(key) or sides.get("size", "") for key in ("height", "width"))
        )
        cells: dict[Cell, int] = {}
        for element in givens:
            place, cell = _read_cell(element.attributes, rows, cols)
            if cells.setdefault(place, cell) != cell:
                raise InputError(f"the cell {cell_name(place)} is given two values")
    except InputError as error:
        raise error.at(line=element.line) from None
    return entry_of([[cells.get((r, c), BLANK) for c in range(cols)] for r in range(rows)])


def _read_cell(attributes: Mapping[str, str], rows: int, cols: int) -> tuple[Cell, int]:
    y, x, value = (attributes.get(key, "") for key in ("y", "x", "value"))
    row, col = whole_number(y), whole_number(x)
    if row is None or col is None or row >= rows or col >= cols:
        raise InputError(f"x={quoted(x)} y={quoted(y)} is no cell of this {rows}x{cols} board")
    cell = whole_number(value) or _CELL_OF.get(value.removesuffix(".0"))
    if cell is None:
        raise InputError(f"the value {quoted(value)} is not a clue, 0, -1 or -2")
    return (row, col), cell


def _local(name: str) -> str:
    return re.split("[:.]", name)[-1].lower()


def write(entry: Entry) -> str:
    puzzle = entry.puzzle
    refuse_clues(puzzle, "LEGUP's format", MAX_CLUE)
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
