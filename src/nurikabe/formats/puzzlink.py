"""puzz.link URLs, `...?nurikabe/COLS/ROWS/BODY`, on any host. A link is decoded, never fetched."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from urllib.parse import unquote

from nurikabe.formats.cells import refuse_marks, size_of
from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.text import Line, quoted
from nurikabe.model import ANY_SIZE, BLANK, InputError, Puzzle

_LONGEST_GAP = 20
# A clue's prefix: the hex digits that follow, and what is added to them.
_CLUE_CODES = {"": (1, 0), "-": (2, 0), "+": (3, 0), "=": (3, 4096)}
_TOKEN = re.compile(r"(?P<gap>[g-z])|(?P<any>\.)|[0-9a-f]|-[0-9a-f]{2}|[+=][0-9a-f]{3}")
_LINK = re.compile(r"(?P<genre>[\w-]+)/(?P<variant>v:[^/]*/)?(?:[a-z]+/)?(\d+)/(\d+)/?([^/&#\s]*)")


def read(lines: Sequence[Line]) -> Iterator[Found]:
    for line in lines:
        if line.text.strip():
            yield attempt(line.number, decode, line.text)


def decode(link: str) -> Entry:
    match = _LINK.search(unquote(link).lower().split("?", 1)[-1])
    if not match:
        raise InputError("this link holds no puzzle")
    if match["genre"] not in ("nurikabe", "nurikabe_edit", "nurikabe_play"):
        raise InputError(f"this link is a {quoted(match['genre'])} puzzle, not a Nurikabe")
    if match["variant"]:
        raise InputError(
            "this link announces variant rules; remove its 'v:/' to use the usual ones"
        )
    rows, cols = size_of(match[4], match[3])
    values = _values_of(match[5])
    return Entry("", Puzzle.from_values(rows, cols, values + [BLANK] * (rows * cols - len(values))))


def _values_of(body: str) -> list[int]:
    values: list[int] = []
    at = 0
    while at < len(body):
        token = _TOKEN.match(body, at)
        if not token:
            raise InputError(f"the link is damaged at {quoted(body[at:])}")
        if token["gap"]:
            values += [BLANK] * (ord(token[0]) - ord("f"))
        elif token["any"]:
            values.append(ANY_SIZE)
        else:
            digits = token[0].lstrip("-+=")
            values.append(int(digits, 16) + _CLUE_CODES[token[0].removesuffix(digits)][1])
        at = token.end()
    return values


def write(entry: Entry) -> str:
    if entry.solution:
        raise InputError("a puzz.link URL cannot hold a solution; pzprv3 can")
    refuse_marks(entry, "a puzz.link URL")
    puzzle = entry.puzzle
    body = ""
    for value, run in groupby(puzzle.values):
        length = len(list(run))
        body += _gap(length) if value == BLANK else _clue(value) * length
    closing = "/" if body.endswith(".") else ""  # or the dot is taken for a sentence's end
    return f"https://puzz.link/p?nurikabe/{puzzle.cols}/{puzzle.rows}/{body}{closing}"


def _gap(length: int) -> str:
    full, rest = divmod(length, _LONGEST_GAP)
    return "z" * full + (chr(ord("f") + rest) if rest else "")


def _clue(value: int) -> str:
    if value == ANY_SIZE:
        return "."
    for prefix, (digits, base) in _CLUE_CODES.items():
        if value - base < 16**digits:
            return f"{prefix}{value - base:0{digits}x}"
    raise InputError(f"a puzz.link URL cannot hold the clue {value}")
