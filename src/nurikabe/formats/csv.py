"""CSV, with a field for each cell. No field is ever a user's text, so none can be a formula."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from nurikabe.formats import plain_grid
from nurikabe.formats.entry import Entry, Found
from nurikabe.formats.reading.lines import Line, numbered
from nurikabe.formats.spelling import OUR_SYMBOLS, cells_of, entry_of, shown_marks, spell
from nurikabe.model import BLANK


def read(lines: Sequence[Line]) -> Iterator[Found]:
    return plain_grid.read(lines, dialect="csv")


def write(entry: Entry) -> str:
    cells = cells_of(entry.puzzle, shown_marks(entry))
    text = "\n".join(spell(cells, {"": BLANK, **OUR_SYMBOLS}, between=","))
    # Empty fields can mislead: in a single column, or beside clues that look like a header.
    if entry.puzzle.cols > 1 and list(plain_grid.read(numbered(text))) == [entry_of(cells)]:
        return text
    return "\n".join(spell(cells, OUR_SYMBOLS, between=","))
