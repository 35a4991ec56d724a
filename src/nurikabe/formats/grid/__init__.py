"""Plain grids in all their dialects: spaced, packed, ruled, and saved from spreadsheets.

`page` finds the blocks of rows among titles and notes, `block` takes off a block's header and
labels, `splitting` cuts rows into tokens, and `symbols` says what the tokens mean. `doubts` refuses
a result that may not be the grid that was meant.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nurikabe.formats.cells import OUR_SYMBOLS, cells_of, shown_marks, solution_of, spell
from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.grid.block import read_block
from nurikabe.formats.grid.page import blocks_of
from nurikabe.formats.grid.splitting import token_rows
from nurikabe.formats.text import Line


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
