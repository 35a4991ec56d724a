"""Reading one block of rows, and holding it to the size that its header states."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence

from nurikabe.formats.entry import Entry
from nurikabe.formats.reading.faults import option
from nurikabe.formats.reading.grids import doubts, plausibility
from nurikabe.formats.reading.grids.framing import (
    is_rule,
    with_narrow_cells,
    without_bars,
    without_bullets,
    without_labels,
    without_rules,
)
from nurikabe.formats.reading.grids.line_kinds import lengths_of
from nurikabe.formats.reading.grids.page import Block, header_numbers
from nurikabe.formats.reading.grids.splitting import (
    delimiter_of,
    read_cells,
    read_ours,
    shows_blanks,
)
from nurikabe.formats.reading.lines import Line
from nurikabe.formats.spelling import Cells, entry_of
from nurikabe.model import MAX_SIDE, InputError, check_size
from nurikabe.words import say

# The dialects that always have a header: its lines, and the dialect of the rows below.
_HEADED = {"puzzlekit": (1, "spaced"), "pencilbox": (2, "spaced"), "codingame": (1, "packed")}
_MOST_LINES = 2 * MAX_SIDE + 5  # a table has a rule for each row
_THREE_NUMBERS = re.compile(r"\s*[0-9]+(?:[\s,;]+[0-9]+){2}\s*")


def read_block(block: Block, dialect: str | None) -> Entry:
    if block.doubt:
        raise block.doubt
    if len(block.rows) > _MOST_LINES:
        raise InputError(
            say(
                "the grid has {rows} rows; the limit is {limit}",
                rows=len(block.rows),
                limit=f"{MAX_SIDE}x{MAX_SIDE}",
            )
        )
    if dialect in _HEADED:
        cells = _below_header(block.rows, *_HEADED[dialect])
    else:
        layout = None if dialect == "grid" else dialect
        ours = read_ours(block.rows) if layout in (None, "csv") else None
        if layout is None:
            doubts.check_coordinates(block.rows)
        cells = ours or _with_or_without_header(_unfolded(_without_underline(block)), layout)
        if layout is None:
            _check_doubts(block, cells, is_ours=bool(ours))
        if dialect is None:
            _check_plausible(block, cells, is_ours=bool(ours))
    return entry_of(_at_stated_size(block.size, block.rows, cells))


def is_unbounded(block: Block, rows: int) -> bool:
    """Whether nothing shows where the grid ends: no sign for blanks, no frame, and no size."""
    is_headless = rows == len(block.rows) or not header_numbers(block.rows[0].text)
    return is_headless and not block.size and doubts.may_be_padded(block.rows[-rows:])


def _check_doubts(block: Block, cells: Cells, is_ours: bool) -> None:
    doubts.check_commented_out(cells)
    if not is_ours and not block.size and len(cells) == len(block.rows):  # so there is no header
        doubts.check_first_row(block.rows, cells)


def _check_plausible(block: Block, cells: Cells, is_ours: bool) -> None:
    rows = [row.text for row in without_bars(without_rules(block.rows)[-len(cells) :])]
    is_headless = not block.size and len(cells) == len(block.rows)
    if is_headless:
        plausibility.check_shape(cells, is_ours)
    plausibility.check_clues(cells, rows, is_ours)
    if not is_ours:
        doubts.check_gutter(rows)
        doubts.check_pitch(rows, cells)
    if is_headless and not is_ours:
        plausibility.check_first_row(cells)


def _at_stated_size(size: Mapping[str, int], lines: Sequence[Line], cells: Cells) -> Cells:
    """The cells, less the empty rows and columns at the end that the size shows to be padding.

    Files disagree on which of two numbers comes first, so either order will do.
    """
    rows, cols = len(cells), len(cells[0])
    stated = size.get("rows", rows), size.get("cols", cols)
    orders = {stated, stated[::-1]} if len(size) == 2 else {stated}
    if (rows, cols) in orders:
        return cells
    trimmed = [
        [row[:width] for row in cells[:height]]
        for height, width in orders
        if height <= rows and width <= cols and doubts.is_blank_beyond(cells, height, width)
    ]
    if len(trimmed) == 1 and min(stated) > 1 and doubts.may_be_padded(lines):
        return trimmed[0]
    raise InputError(
        say(
            "the header says {stated}, but the grid is {size}; correct one, or remove the header",
            stated=f"{stated[0]}x{stated[1]}",
            size=f"{rows}x{cols}",
        )
    )


def _unfolded(lines: list[Line]) -> list[Line]:
    """The rows of a grid that is written on one line, as in `2../.../..1`."""
    texts = lines[0].text.strip().removesuffix("/").split("/")
    if len(lines) == 1 and len(texts) > 2 and "." in lines[0].text:
        return [Line(lines[0].number, text) for text in texts]
    return lines


def _without_underline(block: Block) -> list[Line]:
    first, *rest = block.rows
    title = block.above[-1].text.strip() if block.above else ""
    is_underline = is_rule(first.text) and len(first.text.strip()) == len(title)
    is_row = not rest or len(first.text) in lengths_of(rest[0].text)
    return rest if is_underline and not is_row else block.rows


def _with_or_without_header(lines: Sequence[Line], dialect: str | None) -> Cells:
    if len(lines) > 1 and _is_header(lines[0], lines[1:]):
        is_one_number = len(header_numbers(lines[0].text)) == 1
        has_second = is_one_number and len(lines) > 2 and _is_header(lines[1], lines[2:])
        return _below_header(lines, 2 if has_second else 1, dialect)
    whole = _read_rows(lines, dialect)
    is_padded = lines[0].text.startswith(" ") or lines[0].text.endswith("  ")
    if dialect or not header_numbers(lines[0].text) or (is_padded and len(whole[0]) > 2):
        return whole
    try:
        is_column = len(whole[0]) == 1 and len(lines) > 2
        headed = _below_header(lines, 2 if is_column else 1, dialect)
    except InputError:
        return whole
    if shows_blanks([line.text for line in lines[1:]]):
        return headed  # as cells, the header would be touching clues
    raise InputError(
        say(
            "this line could be the grid's size or its first row; "
            "remove it, or use {option} or {other} to keep it",
            option=option("csv"),
            other=option("packed"),
        )
    )


def _is_header(line: Line, below: Sequence[Line]) -> bool:
    """Whether the line is a size that could not be a row of the grid below it."""
    if not header_numbers(line.text):
        return False
    rows = [row.text for row in without_rules(below)]
    text, row, delimiter = line.text, rows[-1], delimiter_of(rows)
    if delimiter:
        is_padded = text.endswith(delimiter) and not row.endswith(delimiter) and shows_blanks(rows)
        return is_padded or text.count(delimiter) != row.count(delimiter)
    if not shows_blanks(rows):
        return not lengths_of(text) & lengths_of(row)
    text, row = text.strip(), row.strip()
    if len(row.split()) > 1 or len(text.split()) > 1:
        return len(text.split()) != len(row.split())
    return len(text) != len(row) > 1


def _below_header(lines: Sequence[Line], header_lines: int, dialect: str | None) -> Cells:
    numbers = [number for line in lines[:header_lines] for number in header_numbers(line.text)]
    body = lines[header_lines:]
    if len(numbers) > 2:
        raise InputError(say("a header holds only the grid's size; remove its other numbers"))
    if len(numbers) < header_lines or not body:
        raise InputError(say("expected the grid's size here, and then its rows"))
    listed = body[1:] if len(body) > 2 and header_numbers(body[0].text) else body  # after a count
    if 3 not in numbers and all(_THREE_NUMBERS.fullmatch(row.text) for row in listed):
        raise InputError(
            say(
                "this looks like a size and a list of coordinates, whose order and base cannot be "
                "known; write it as a grid"
            )
        )
    if len(numbers) == 1 and numbers[0] >= 10 * MAX_SIDE:
        raise InputError(
            say(
                "{number} is no grid's size; if it is a title, write # before it", number=numbers[0]
            )
        )
    check_size(numbers[0], numbers[-1])
    size = {"rows": numbers[0], "cols": numbers[-1]}
    return _at_stated_size(size, body, _read_rows(body, dialect))


def _read_rows(lines: Sequence[Line], dialect: str | None) -> Cells:
    rows = without_rules(lines)
    if dialect is not None:
        return read_cells(without_bars(rows), dialect)
    rows = without_labels(without_bullets(rows))
    inside = without_bars(rows)
    cells = read_cells(with_narrow_cells(inside), is_framed=inside != rows)
    doubts.check_border(cells)
    return cells
