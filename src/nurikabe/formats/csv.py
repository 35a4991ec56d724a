"""CSV, with a field for each cell. No field is ever a user's text, so none can be a formula."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from nurikabe.formats import plain_grid
from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.reading.grids.block import read_block
from nurikabe.formats.reading.grids.page import blocks_of
from nurikabe.formats.reading.grids.stacks import may_be_stacked
from nurikabe.formats.reading.lines import Line, numbered
from nurikabe.formats.spelling import OUR_SYMBOLS, Cells, cells_of, entry_of, shown_marks, spell
from nurikabe.model import BLANK


def read(lines: Sequence[Line]) -> Iterator[Found]:
    return plain_grid.read(lines, dialect="csv")


def write(entry: Entry) -> str:
    cells = cells_of(entry.puzzle, shown_marks(entry))
    text = "\n".join(spell(cells, {"": BLANK, **OUR_SYMBOLS}, between=","))
    return text if _reads_back(text, cells) else "\n".join(spell(cells, OUR_SYMBOLS, between=","))


def _reads_back(text: str, cells: Cells) -> bool:
    """Empty fields mislead in one column, beside clues like a header, and as padding or a gap."""
    edges = cells[0], [row[0] for row in cells], cells[-1], [row[-1] for row in cells]
    top, left, bottom, right = (not any(edge) for edge in edges)
    is_square = len(cells) == len(cells[0])
    may_be_padded = (top and left) if is_square else (top or left or bottom or right)
    if len(cells[0]) == 1 or may_be_padded or may_be_stacked(cells):
        return False
    read_back = [attempt(1, read_block, block, None) for block in blocks_of(numbered(text))]
    return read_back == [entry_of(cells)]
