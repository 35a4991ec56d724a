"""Plain grids."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from nurikabe.formats.cells import (
    OUR_SYMBOLS,
    cells_of,
    entry_of,
    read_rows,
    shown_marks,
    spell,
)
from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.text import Line


def read(lines: Sequence[Line], dialect: str | None = None) -> Iterator[Found]:
    for is_row, group in groupby(lines, _is_row):
        if is_row:
            block = list(group)
            yield attempt(block[0].number, _read_block, block)


def _is_row(line: Line) -> bool:
    return bool(line.text.strip()) and not re.match(r"\s*#.*[a-zA-Z:]", line.text)


def _read_block(block: list[Line]) -> Entry:
    tokens = [token for line in block for token in line.text.split()]
    if not all(token in OUR_SYMBOLS or token.isdigit() for token in tokens):
        block = [Line(line.number, " ".join(line.text)) for line in block]
    size = len(block), len(block[0].text.split())
    return entry_of(read_rows(block, size, OUR_SYMBOLS))


def write(entry: Entry) -> str:
    return "\n".join(spell(cells_of(entry.puzzle, shown_marks(entry)), OUR_SYMBOLS))
