"""Penpa+ links, whose `p=` parameter is a whole drawing: deflated, then in base64."""

from __future__ import annotations

import base64
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any
from urllib.parse import unquote

from nurikabe.formats.entry import Entry
from nurikabe.formats.reading import json_stream
from nurikabe.formats.reading.faults import cut_link
from nurikabe.formats.reading.lines import MAX_BYTES, quoted, tidy
from nurikabe.formats.spelling import DOT, SHADED, entry_of, whole_number
from nurikabe.model import ANY_SIZE, BLANK, Cell, InputError, cell_name, check_size
from nurikabe.words import say, say_for

# The lines of the drawing.
_HEADER, _MARGINS, _PROBLEM, _ANSWER, _OUTLINE, _GENRES = 0, 1, 3, 4, 5, 17

_SHORT_KEYS = {
    "N": "number",
    "S": "surface",
    "E": "lineE",
    "Y": "symbol",
    "L": "line",
    "W": "wall",
    "C": "cage",
    "T": "thermo",
    "1": "numberS",
    "3": "arrows",
    "6": "killercages",
    "7": "nobulbthermo",
}
_OTHER_GENRES_DRAW = frozenset(_SHORT_KEYS.values()) - {"number", "surface", "symbol", "lineE"}
_MARK_OF_COLOUR = {1: SHADED, 3: SHADED, 4: SHADED, 8: SHADED, 2: DOT}  # greys, black; green
# A symbol is its style, its shape and its depth. Of the shapes `ox`, 1 is a ring and 8 the dot of
# the tool "shade and dot"; circles and squares are white in the style 1 and black in 2.
_DOT_SYMBOL = re.compile("8 ox_[BEG]")
_MARK_OF_SYMBOL = {
    re.compile("[18] ox_[BEG]|[18] circle_[LMS]+|2 circle_S+"): DOT,
    re.compile("2 (?:circle|square)_[LM]+"): SHADED,
}
_PLAIN_NUMBERS = ("1", "5", "6", "8")  # normal, small, medium, long; not arrows or candidates
_PADDING = 2  # cells that Penpa+ keeps unseen on every side


@dataclass(frozen=True)
class _Canvas:
    """Where the grid lies among the drawing's numbered points."""

    rows: int
    cols: int
    top: int
    left: int
    stride: int
    points: int
    """How many points are centres of cells. As many again follow for their corners."""

    def cell(self, point: int) -> Cell | None:
        row, col = divmod(point, self.stride)
        row, col = row - self.top, col - self.left
        return (row, col) if 0 <= row < self.rows and 0 <= col < self.cols else None

    def is_on_frame(self, corner: int) -> bool:
        row, col = divmod(corner - self.points, self.stride)
        return row - self.top + 1 in (0, self.rows) or col - self.left + 1 in (0, self.cols)


def decode(link: str, wrapped: Sequence[str] = ()) -> Entry:
    """The puzzle of a link, whose end a mail may have moved to the `wrapped` lines."""
    drawing = _inflate(link, wrapped).split("\n")
    try:
        return _read_drawing(drawing)
    except InputError:
        raise
    except (ValueError, TypeError, LookupError, AttributeError):
        raise InputError(
            say("this Penpa+ link ends early, or does not hold a drawing that can be read")
        ) from None


def _inflate(link: str, wrapped: Sequence[str]) -> str:
    text = unquote(link).strip() + "".join(line.strip("> \t") for line in wrapped)
    payload = re.search(r"(?<![\w-])p=([A-Za-z0-9+/ ]*)", text)
    digits = payload[1].replace(" ", "+") if payload else ""
    inflater = zlib.decompressobj(wbits=-15)
    try:
        data = inflater.decompress(base64.b64decode(digits + "A" * (-len(digits) % 4)), MAX_BYTES)
    except zlib.error:
        data = b""
    if len(data) == MAX_BYTES:
        raise InputError(say("this Penpa+ link unpacks to more than the limit of 1 MB"))
    if not inflater.eof:
        raise cut_link(say("this Penpa+ link ends early or is damaged"))
    return data.decode(errors="replace")


def _read_drawing(drawing: Sequence[str]) -> Entry:
    header = drawing[_HEADER].split(",")
    canvas = _canvas_of(header, json_stream.load(drawing[_MARGINS]))
    problem, answer = _layer(drawing, _PROBLEM), _layer(drawing, _ANSWER)
    _check_genre(drawing, problem, canvas)
    _check_outline(drawing, canvas)
    cells = [[BLANK] * canvas.cols for _ in range(canvas.rows)]
    for (row, col), value in (*_marks(answer, canvas), *_marks(problem, canvas)):
        cells[row][col] = value
    for (row, col), value in _clues(problem, canvas):
        cells[row][col] = value
    credits_ = (field.partition(": ") for field in header[15:17])
    fields = {key.lower(): unquote(text) for key, _, text in credits_ if text.strip()}
    return replace(entry_of(cells), fields=fields, notes=_notes(answer, canvas))


def _canvas_of(header: Sequence[str], margins: Sequence[int]) -> _Canvas:
    if header[0] != "square":
        raise InputError(
            say("this Penpa+ link has a {kind} grid, not a square one", kind=quoted(header[0]))
        )
    if header[4:7] not in ([], ["0", "1", "1"]):
        raise InputError(say("this Penpa+ drawing is shown turned or mirrored; turn it back first"))
    width, height = int(header[1]), int(header[2])
    top, bottom, left, right = map(int, map(str, margins))
    rows, cols = height - top - bottom, width - left - right
    check_size(rows, cols)
    stride = width + 2 * _PADDING
    points = stride * (height + 2 * _PADDING)
    return _Canvas(rows, cols, top + _PADDING, left + _PADDING, stride, points)


def _layer(drawing: Sequence[str], line: int) -> dict[str, Any]:
    """A layer's JSON, in which `z` and one character stand for a common word."""

    def expand(short: re.Match[str]) -> str:
        code = short[1]
        return {"Z": "z", "O": "null"}.get(code) or f'"{_SHORT_KEYS.get(code, code)}"'

    text = drawing[line] if line < len(drawing) or line == _PROBLEM else ""
    return dict(json_stream.load(re.sub(r"z([0-9A-Z_])", expand, text))) if text else {}


def _check_genre(drawing: Sequence[str], problem: dict[str, Any], canvas: _Canvas) -> None:
    genres = re.findall(r"""["']([^"']+)["']""", "".join(drawing[_GENRES : _GENRES + 1]))
    if genres and "nurikabe" not in (genre.lower() for genre in genres):
        raise InputError(
            say("this Penpa+ link is a {genre} puzzle, not a Nurikabe", genre=quoted(genres[0]))
        )
    corners = (int(corner) for edge in problem.get("lineE", ()) for corner in edge.split(","))
    has_walls = not all(map(canvas.is_on_frame, corners))
    symbols = problem.get("symbol", {}).values()
    has_shapes = not all(_DOT_SYMBOL.fullmatch(_name_of(symbol)) for symbol in symbols)
    if has_walls or has_shapes or any(problem.get(key) for key in _OTHER_GENRES_DRAW):
        raise InputError(
            say(
                "this Penpa+ puzzle has lines or shapes besides its clues, as a variant or another "
                "genre would; if it is a plain Nurikabe, erase them"
            )
        )


def _check_outline(drawing: Sequence[str], canvas: _Canvas) -> None:
    steps = (
        json_stream.load(drawing[_OUTLINE]) if len(drawing) > _OUTLINE and drawing[_OUTLINE] else []
    )
    cells = {canvas.cell(point) for point in accumulate(map(int, map(str, steps)))} - {None}
    if steps and len(cells) < canvas.rows * canvas.cols:
        raise InputError(say("this Penpa+ grid has holes, and a Nurikabe is a whole rectangle"))


def _marks(layer: dict[str, Any], canvas: _Canvas) -> Iterator[tuple[Cell, int]]:
    for point, symbol in layer.get("symbol", {}).items():
        if (cell := canvas.cell(int(point))) and (mark := _mark_of(symbol)):
            yield cell, mark
    for point, colour in layer.get("surface", {}).items():
        cell = canvas.cell(int(point))
        if cell and isinstance(colour, int) and colour in _MARK_OF_COLOUR:
            yield cell, _MARK_OF_COLOUR[colour]


def _name_of(symbol: Sequence[object]) -> str:
    return f"{symbol[0]} {symbol[1]}"


def _mark_of(symbol: Sequence[object]) -> int | None:
    name = _name_of(symbol)
    return next((mark for names, mark in _MARK_OF_SYMBOL.items() if names.fullmatch(name)), None)


def _notes(answer: dict[str, Any], canvas: _Canvas) -> tuple[str, ...]:
    """Says what a solver drew in cells that is neither sea nor a dot."""
    symbols, colours = answer.get("symbol", {}), answer.get("surface", {})
    points = [point for point, symbol in symbols.items() if not _mark_of(symbol)]
    points += [point for point, colour in colours.items() if colour not in list(_MARK_OF_COLOUR)]
    cells = sorted({cell for point in points if (cell := canvas.cell(int(point)))})
    if not cells:
        return ()
    note = say_for(
        len(cells),
        "shapes and colours that are neither sea nor dots are left out of {count} cell, "
        "from {cell}",
        "shapes and colours that are neither sea nor dots are left out of {count} cells, "
        "from {cell}",
        cell=cell_name(cells[0]),
    )
    return (note,)


def _clues(layer: dict[str, Any], canvas: _Canvas) -> Iterator[tuple[Cell, int]]:
    for point, (written, _style, kind, *_) in layer.get("number", {}).items():
        text, cell = tidy(str(written)).strip(), canvas.cell(int(point))
        clue = ANY_SIZE if text == "?" else whole_number(text)
        if cell is None and clue is not None:
            raise InputError(
                say("this Penpa+ puzzle has a number outside its cells, unlike a Nurikabe")
            )
        if cell and text:
            if not clue or str(kind) not in _PLAIN_NUMBERS:
                raise InputError(
                    say(
                        "{text} at {cell} is not a Nurikabe clue",
                        text=quoted(text),
                        cell=cell_name(cell),
                    )
                )
            yield cell, clue
