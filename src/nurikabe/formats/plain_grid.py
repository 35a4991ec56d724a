"""Plain grids in all their dialects: spaced, packed, ruled, and saved from spreadsheets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.reading.grids.block import read_block
from nurikabe.formats.reading.grids.page import blocks_of
from nurikabe.formats.reading.grids.splitting import token_rows
from nurikabe.formats.reading.lines import Line
from nurikabe.formats.spelling import OUR_SYMBOLS, cells_of, shown_marks, solution_of, spell


def read(lines: Sequence[Line], dialect: str | None = None) -> Iterator[Found]:
    found: list[Found] = []
    for block in blocks_of(lines):
        if not (block.is_solution and found):
            found.append(attempt(block.rows[0].number, read_block, block, dialect))
        elif isinstance(last := found[-1], Entry):
            drawn = token_rows([row.text for row in block.rows])
            found[-1] = replace(last, solution=solution_of(last.puzzle, drawn))
    return iter(found)


def write(entry: Entry) -> str:
    return "\n".join(spell(cells_of(entry.puzzle, shown_marks(entry)), OUR_SYMBOLS))
