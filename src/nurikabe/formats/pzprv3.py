"""puzz.link's saved files: `pzprv3`, the genre, the rows, the columns, and then the grid."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from urllib.parse import unquote

from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.reading import detect
from nurikabe.formats.reading.faults import cut_link, link_lacks_rows, other_genre
from nurikabe.formats.reading.lines import Line, leading_rows, sections
from nurikabe.formats.spelling import (
    DOT,
    SHADED,
    Symbols,
    cells_of,
    entry_of,
    read_rows,
    shown_marks,
    size_of,
    spell,
)
from nurikabe.model import ANY_SIZE, BLANK, InputError
from nurikabe.words import say

_SYMBOLS: Symbols = {".": BLANK, "-": ANY_SIZE, "?": ANY_SIZE, "#": SHADED, "+": DOT}
_START = re.compile(r"pzprv3(?:\.[0-9]+)?", re.IGNORECASE)
_LINK = re.compile(detect.FILE_LINK + "(?P<rest>.*)", re.IGNORECASE)


def read(lines: Sequence[Line]) -> Iterator[Found]:
    for section in sections(list(_unfolded(lines)), _START):
        yield attempt(section[0].number, _read_file, section)


def decode(link: str, wrapped: Sequence[str] = ()) -> Entry:
    """A link that carries a whole file, whose end a mail may have moved to the `wrapped` lines."""
    found = _LINK.search(link.rstrip() + "".join(line.strip("> \t") for line in wrapped))
    text = "pzprv3" + unquote(found["rest"] if found else "").replace("_", " ").replace("\n", "/")
    # The site ends each row with a slash. Without one, a last 1 may have been 12.
    closed = text.split("/")[:-1]
    if len(closed) < 4:
        raise cut_link(say("this link ends early, before its grid"))
    rows, _ = size_of(closed[2], closed[3])
    if (whole_rows := len(closed[4:])) < rows:
        raise link_lacks_rows(whole_rows, rows)
    return _read_file(list(_unfolded([Line(0, text)])))


def _unfolded(lines: Sequence[Line]) -> Iterator[Line]:
    """The lines that are not empty, where `/` is a line end too."""
    for number, text in lines:
        parts = [text] if text.lstrip().startswith("//") else text.split("/")
        yield from (Line(number, part.strip()) for part in parts if part.strip())


def _read_file(lines: Sequence[Line]) -> Entry:
    if len(lines) < 4:
        raise InputError(say("a pzprv3 file goes on with the genre, the rows and the columns"))
    _, genre, rows, cols, *rest = lines
    if genre.text.lower() != "nurikabe":
        raise other_genre(genre.text, genre.number)
    size = size_of(rows.text, cols.text)
    return entry_of(read_rows(leading_rows(rest, size[0]), size, _SYMBOLS))


def write(entry: Entry) -> str:
    puzzle = entry.puzzle
    rows = spell(cells_of(puzzle, shown_marks(entry)), _SYMBOLS)
    return "\n".join(["pzprv3", "nurikabe", str(puzzle.rows), str(puzzle.cols), *rows])
