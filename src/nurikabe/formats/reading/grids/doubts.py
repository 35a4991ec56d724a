"""Rows that make a grid, though their author may well have meant another."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import gcd

from nurikabe.formats.reading.faults import option
from nurikabe.formats.reading.grids.splitting import delimiter_of, shows_blanks, token_rows
from nurikabe.formats.reading.grids.symbols import clue_sum
from nurikabe.formats.reading.lines import Line, quoted
from nurikabe.formats.spelling import DOT, SHADED, Cells
from nurikabe.model import InputError
from nurikabe.words import say

_USUAL_SIDE = 5  # on smaller grids, these likenesses arise by chance
_ENDS_EMPTY = re.compile(r'(?:  |[,;\t] ?(?:"")?)$')
_PLACED_CLUE = re.compile(  # `C4 2`, `(3, 2) = 2`
    r"\s*(?:[A-Z][0-9]{1,3}(?: ?[:=,] ?| )|\([0-9]{1,3}, ?[0-9]{1,3}\)[ :=,>-]{1,4})[0-9]{1,4}\s*"
)
_FEWEST_ALIGNED = 5  # clues


def may_be_padded(lines: Sequence[Line]) -> bool:
    """Whether blanks are spaces or empty fields, and no frame shows where they end."""
    texts = [line.text for line in lines]
    return not shows_blanks(texts) and any(map(_ENDS_EMPTY.search, texts))


def is_blank_beyond(cells: Cells, rows: int, cols: int) -> bool:
    return not any(any(row[cols if at < rows else 0 :]) for at, row in enumerate(cells))


def check_first_row(lines: Sequence[Line], cells: Cells) -> None:
    """Where a space is the blank, a size and a count of clues, `5 5 4`, can pass for a row."""
    numbers = lines[0].text.split()
    size = sorted(map(str, (len(cells) - 1, len(cells[0]))))
    if len(numbers) == 3 and sorted(numbers[:2]) == size and len(cells[0]) >= _USUAL_SIDE:
        raise InputError(
            say(
                "this line could be the grid's size or its first row; "
                "remove it, or use {option} to keep it",
                option=option("packed"),
            ),
            line=lines[0].number,
        )


def check_commented_out(cells: Cells) -> None:
    rest = [cell for row in cells for cell in row[1:]]
    is_large = min(len(cells), len(cells[0]) - 1) >= _USUAL_SIDE
    if is_large and all(row[0] == SHADED for row in cells) and not {SHADED, DOT} & set(rest):
        raise InputError(
            say(
                "the # before each row could begin a comment or be sea; "
                "remove it, or use {option}, {second} or {third} to keep it",
                option=option("packed"),
                second=option("spaced"),
                third=option("csv"),
            )
        )


def check_gutter(rows: Sequence[str]) -> None:
    """One gap that runs down a grid, wider than any other, parts two that stand side by side."""
    table = token_rows(rows)
    if len(rows) < 3 or len({len(row) for row in table}) > 1 or not shows_blanks(rows):
        return
    if delimiter_of(rows):
        columns = list(zip(*table, strict=True))[3:-3]
        empty = sum(not any(column) for column in columns)
        has_gutter = empty > 0 and sum(not token for row in table for token in row) == empty * len(
            rows
        )
    else:
        gaps = ([len(gap) for gap in re.findall(r"\s+", row.strip())] for row in rows)
        widths = sorted(map(min, zip(*gaps, strict=False)))
        has_gutter = len(widths) > 4 and widths[-1] > widths[-2] + 1
    if has_gutter:
        raise InputError(
            say(
                "a gap runs down these rows, as if two grids stood side by side; "
                "put one below the other, or use {option} to keep them as one",
                option=option("grid"),
            )
        )


def check_pitch(rows: Sequence[str], cells: Cells) -> None:
    """Cells that are two or three characters wide make a wide grid, with too little land."""
    cols = len(cells[0])
    is_packed = all(len(row) == cols and " " not in row for row in rows)
    if not is_packed or 2 * cols < 3 * len(cells) or 3 * clue_sum(cells) > len(cells) * cols:
        return
    ends = [
        at
        for row in cells
        for at in range(1, cols + 1)
        if row[at - 1] > 0 and not any(row[at : at + 1])
    ]
    if len(ends) >= _FEWEST_ALIGNED and gcd(cols, *ends) > 1:
        raise InputError(
            say(
                "these cells could be {width} characters wide; "
                "put a space between cells, or use {option} to count each character",
                width=gcd(cols, *ends),
                option=option("packed"),
            )
        )


def check_coordinates(lines: Sequence[Line]) -> None:
    if len(lines) > 1 and all(_PLACED_CLUE.fullmatch(line.text) for line in lines):
        raise InputError(
            say(
                "lines such as {text} look like clues by their coordinates; write them as a grid",
                text=quoted(lines[0].text.strip()),
            )
        )


def check_border(cells: Cells) -> None:
    border = [*cells[0], *cells[-1], *(row[0] for row in cells), *(row[-1] for row in cells)]
    inside = [cell for row in cells[1:-1] for cell in row[1:-1]]
    if set(border) == {SHADED} and len(inside) > 4 and SHADED not in inside:
        raise InputError(
            say(
                "the # around this grid could be a frame or sea; "
                "remove it, or use {option} or {other} to keep it",
                option=option("packed"),
                other=option("spaced"),
            )
        )
