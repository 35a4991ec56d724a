"""Rows that make a grid, though their author may well have meant another."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import isqrt

from nurikabe.formats.reading.grids.page import Block
from nurikabe.formats.reading.grids.splitting import delimiter_of, shows_blanks
from nurikabe.formats.reading.lines import Line
from nurikabe.formats.spelling import DOT, SHADED, Cells, count
from nurikabe.model import ANY_SIZE, BLANK, InputError

_USUAL_SIDE = 5  # from here up, a square with an empty margin is seldom meant
_ENDS_EMPTY = re.compile(r'(?:  |[,;\t] ?(?:"")?)$')


def may_be_padded(lines: Sequence[Line]) -> bool:
    """Whether blanks are spaces or empty fields, and no frame shows where they end."""
    texts = [line.text for line in lines]
    return not shows_blanks(texts) and any(map(_ENDS_EMPTY.search, texts))


def is_blank_beyond(cells: Cells, rows: int, cols: int) -> bool:
    return not any(any(row[cols if at < rows else 0 :]) for at, row in enumerate(cells))


def check_padding(lines: Sequence[Line], cells: Cells) -> None:
    """Stray commas or spaces after each row, or last rows of them, make a square grid larger."""
    rows, cols = len(cells), len(cells[0])
    side = min(rows, cols)
    if rows == cols or side < _USUAL_SIDE or not may_be_padded(lines):
        return
    if is_blank_beyond(cells, side, side) and any(map(any, cells)):
        empty = count(abs(rows - cols), "empty column" if cols > rows else "empty row")
        dialect = "csv" if delimiter_of([line.text for line in lines]) else "packed"
        raise InputError(
            f"the grid ends in {empty}, which could be cells or padding; put its size above it, "
            f"{side}x{side} or {rows}x{cols}, or use --from {dialect} to keep all",
            line=lines[0 if cols > rows else side].number,
        )


def check_single_row(cells: Cells) -> None:
    """Programs keep a grid on one line, perhaps after its size."""
    first, length = cells[0], len(cells[0])
    if len(cells) > 1 or length < _USUAL_SIDE**2:
        return
    is_sized = first[0] > 1 and first[0] * first[1] == length - 2
    is_oblong = any(length % rows == 0 for rows in range(_USUAL_SIDE, isqrt(length) + 1))
    is_crowded = sum(cell > 0 for cell in first) > 2  # the sea of one row can part only two islands
    if isqrt(length) ** 2 == length or is_sized or (is_oblong and is_crowded):
        raise InputError(
            "this line could be one row or a whole grid; "
            "give each row a line, or use --from packed, spaced or csv to keep it as one"
        )


def check_first_row(lines: Sequence[Line], cells: Cells) -> None:
    """Where a space is the blank, a size and a count of clues, `5 5 4`, can pass for a row."""
    numbers = lines[0].text.split()
    size = sorted(map(str, (len(cells) - 1, len(cells[0]))))
    if len(numbers) == 3 and sorted(numbers[:2]) == size and len(cells[0]) >= _USUAL_SIDE:
        raise InputError(
            "this line could be the grid's size or its first row; "
            "remove it, or use --from packed to keep it",
            line=lines[0].number,
        )


def check_commented_out(cells: Cells) -> None:
    rest = [cell for row in cells for cell in row[1:]]
    is_large = min(len(cells), len(cells[0]) - 1) >= _USUAL_SIDE
    if is_large and all(row[0] == SHADED for row in cells) and not {SHADED, DOT} & set(rest):
        raise InputError(
            "the # before each row could begin a comment or be sea; "
            "remove it, or use --from packed, spaced or csv to keep it"
        )


def check_question_marks(cells: Cells) -> None:
    flat = [cell for row in cells for cell in row]
    is_filled = BLANK not in flat and 2 * flat.count(ANY_SIZE) > len(flat) >= _USUAL_SIDE**2
    if is_filled and max(flat) > 0:
        raise InputError(
            "? is a clue of any size, but here it fills the grid as a blank would; "
            "write . for each blank, or use --from packed, spaced or csv to keep them"
        )


def check_border(cells: Cells) -> None:
    border = [*cells[0], *cells[-1], *(row[0] for row in cells), *(row[-1] for row in cells)]
    inside = [cell for row in cells[1:-1] for cell in row[1:-1]]
    if set(border) == {SHADED} and len(inside) > 4 and SHADED not in inside:
        raise InputError(
            "the # around this grid could be a frame or sea; "
            "remove it, or use --from packed or --from spaced to keep it"
        )


def check_spacers(block: Block, cells: Cells) -> None:
    """A sheet's empty row next to its title or notes could be a spacer or a row of blanks."""
    if len(cells) == len(cells[0]):
        return
    above = block.above[-1] if block.above else None
    for words, row in ((above, block.rows[0]), (block.below, block.rows[-1])):
        delimiter = delimiter_of([row.text])
        if words and words.text.startswith("sep="):  # how a file tells Excel its delimiter
            continue
        if words and delimiter and words.text.endswith(delimiter) and not row.text.strip(' \t,;"'):
            raise InputError(
                "this empty row could be a spacer or part of the grid; "
                "remove it, or use --from csv to keep it",
                line=row.number,
            )
