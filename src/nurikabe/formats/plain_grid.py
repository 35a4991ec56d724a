"""Plain grids in all their dialects: spaced, packed, ruled, and saved from spreadsheets."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from nurikabe.formats.entry import Entry, Found
from nurikabe.formats.reading.grids.page import Block, blocks_of
from nurikabe.formats.reading.grids.puzzles import Page
from nurikabe.formats.reading.lines import Line
from nurikabe.formats.spelling import OUR_SYMBOLS, cells_of, shown_marks, spell
from nurikabe.model import MAX_SIDE, InputError
from nurikabe.words import grouped, say

_ENDLESS = 1000
"""Lines without a break, which are then no grid but some other kind of file."""


def read(lines: Sequence[Line], dialect: str | None = None) -> Iterator[Found]:
    """The dialect `grid` is any of them, and spares a grid the tests of plausibility."""
    blocks = _up_to_an_endless_block(lines) or blocks_of(lines)
    return iter(Page(lines, dialect).puzzles(blocks))


def _up_to_an_endless_block(lines: Sequence[Line]) -> list[Block] | None:
    """Looks at the top of a long page, since judging a megabyte of short lines takes seconds."""
    if len(lines) <= 4 * _ENDLESS:
        return None
    top = lines[: 2 * _ENDLESS]
    *before, last = blocks_of(top) or [Block([])]
    if [row.number for row in last.rows[-_ENDLESS:]] != [line.number for line in top[-_ENDLESS:]]:
        return None
    cause = say(
        "the grid has over {rows} rows; the limit is {limit}, and the rest is not read",
        rows=grouped(_ENDLESS),
        limit=f"{MAX_SIDE}x{MAX_SIDE}",
    )
    return [*before, Block(last.rows, doubt=InputError(cause))]


def write(entry: Entry) -> str:
    return "\n".join(spell(cells_of(entry.puzzle, shown_marks(entry)), OUR_SYMBOLS))
