"""Kanpen links, `.../nurikabe.html?problem=ROWS/COLS/ROW/ROW/...`, with `_` between cells."""

from __future__ import annotations

import re

from nurikabe.formats.entry import Entry
from nurikabe.formats.reading.faults import link_lacks_rows, other_genre_of_link
from nurikabe.formats.reading.lines import Line
from nurikabe.formats.spelling import OUR_SYMBOLS, entry_of, read_rows, size_of

LINK = re.compile(
    r"(?<![\w-])(?P<genre>[a-z0-9]{1,30})\.html\?problem=(?P<rows>[0-9]+)/(?P<cols>[0-9]+)"
    r"(?P<body>[\w./?#+-]*)"
)
_PUZZLINK_CODE = re.compile(r"(?<![\w-])([a-z0-9]{1,30})\.html\?pzpr=/?")


def as_puzzlink(text: str) -> str:
    """Kanpen also takes puzz.link's code, as `nurikabe.html?pzpr=/COLS/ROWS/BODY`."""
    return _PUZZLINK_CODE.sub(r"?\1/", text)


def decode(link: re.Match[str], following: str = "") -> Entry:
    """The puzzle of a match of `LINK`. A mail may have moved its end to the `following` text."""
    if link["genre"] != "nurikabe":
        raise other_genre_of_link(link["genre"])
    rows, cols = size_of(link["rows"], link["cols"])
    body = link["body"]
    for piece in following.split("\n"):
        piece = piece.strip("> \t")
        if body.count("/") > rows or not re.fullmatch("[0-9._/]*", piece):
            break
        body += piece
    *closed, rest = body.removeprefix("/").split("/")
    # The site ends each row with a slash. Without one, a last 1 may have been 12.
    if len(closed) == rows - 1 and rest.endswith("_") and rest.count("_") == cols:
        closed.append(rest)
    if len(closed) < rows:
        raise link_lacks_rows(len(closed), rows)
    lines = [Line(0, row.replace("_", " ")) for row in closed if row]
    return entry_of(read_rows(lines, (rows, cols), OUR_SYMBOLS))
