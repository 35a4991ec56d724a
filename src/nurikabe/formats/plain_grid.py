"""Plain grids in all their dialects: spaced, packed, ruled, and saved from spreadsheets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.reading.grids.block import read_block
from nurikabe.formats.reading.grids.page import Block, blocks_of
from nurikabe.formats.reading.grids.splitting import token_rows
from nurikabe.formats.reading.lines import Line
from nurikabe.formats.spelling import OUR_SYMBOLS, cells_of, shown_marks, solution_of, spell
from nurikabe.model import MAX_SIDE, InputError

_ENDLESS = 1000
"""Lines without a break, which are then no grid but some other kind of file."""


def read(lines: Sequence[Line], dialect: str | None = None) -> Iterator[Found]:
    found: list[Found] = []
    for block in _up_to_an_endless_block(lines) or blocks_of(lines):
        if not (block.is_solution and found):
            found.append(attempt(block.rows[0].number, read_block, block, dialect))
        elif isinstance(last := found[-1], Entry):
            drawn = token_rows([row.text for row in block.rows])
            found[-1] = replace(last, solution=solution_of(last.puzzle, drawn))
    return iter(found)


def _up_to_an_endless_block(lines: Sequence[Line]) -> list[Block] | None:
    """Looks at the top of a long page, since judging a megabyte of short lines takes seconds."""
    if len(lines) <= 4 * _ENDLESS:
        return None
    top = lines[: 2 * _ENDLESS]
    *before, last = blocks_of(top) or [Block([])]
    if [row.number for row in last.rows[-_ENDLESS:]] != [line.number for line in top[-_ENDLESS:]]:
        return None
    cause = f"the grid has over {_ENDLESS:,} rows; the limit is {MAX_SIDE}x{MAX_SIDE}"
    return [*before, Block(last.rows, doubt=InputError(f"{cause}, and the rest is not read"))]


def write(entry: Entry) -> str:
    return "\n".join(spell(cells_of(entry.puzzle, shown_marks(entry)), OUR_SYMBOLS))
