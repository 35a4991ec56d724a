"""Finding puzz.link, Kanpen and Penpa+ links in lists, posts and mail. None is ever fetched."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from urllib.parse import unquote_plus

from nurikabe.formats import kanpen, plain_grid, puzzlink, pzprv3
from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.reading import detect
from nurikabe.formats.reading.lines import Line
from nurikabe.model import InputError
from nurikabe.words import say

_ADDRESS = re.compile(r"\s*<?(?:https?://|\S*[?#]|nurikabe|m=|p=)\S*\s*", re.IGNORECASE)
_WRAPPED = re.compile(r"[\s>]*[\w.+=/%&-]+\s*", re.ASCII)
_WRAPPED_ROWS = re.compile(r"[\s>]*[0-9A-F_.+/%-]+\s*")
_SHARED_TITLE = re.compile(r"/open\?title=([^&\s]{1,999})&(?:amp;)?puzzle=")
_MOST_WRAPS = 400


def read(lines: Sequence[Line]) -> Iterator[Found]:
    """The puzzles of links, and of any grids beside them."""
    texts = {line.number: line.text for line in lines}
    linked, other_lines = _read_links(lines)
    drawn = [found for found in plain_grid.read(other_lines) if not _is_numbering(found)]
    if drawn:  # then a link among words, or to the same puzzle, says where a grid came from
        puzzles = {found.puzzle for found in drawn if isinstance(found, Entry)}
        linked = [found for found in linked if _ADDRESS.fullmatch(texts[_line_of(found)])]
        linked = [f for f in linked if isinstance(f, InputError) or f.puzzle not in puzzles]
    uncommented = [found for found in linked if not texts[_line_of(found)].startswith("# ")]
    linked = uncommented or linked
    # Beside a single puzzle, any other address is a note.
    dead = _dead_links(lines) if len(linked) > 1 or not (linked or drawn) else []
    return iter(sorted([*drawn, *linked, *dead], key=_line_of))


def _read_links(lines: Sequence[Line]) -> tuple[list[Found], list[Line]]:
    """What the links hold, and the page with a comment in the place of each."""
    linked: list[Found] = []
    others = list(lines)
    for at, line in enumerate(lines):
        if detect.is_link(line.text):
            wrapped = list(takewhile(_is_wrapped, lines[at + 1 : at + _MOST_WRAPS]))
            linked += _read_line(line, [each.text for each in wrapped])
            is_code = any(
                re.search("[g-z]|[.0-9]_[.0-9]|%20", each.text) for each in wrapped
            )  # and not a grid
            taken = [line, *wrapped] if is_code else [line]
            others[at : at + len(taken)] = [Line(each.number, "# link") for each in taken]
    return linked, others


def _line_of(found: Found) -> int:
    return found.line or 0


def _is_wrapped(line: Line) -> bool:
    return bool(_WRAPPED.fullmatch(line.text)) and not detect.is_link(line.text)


def _is_numbering(found: Found) -> bool:
    """`1.` or `12` above a link is no puzzle."""
    return isinstance(found, Entry) and found.puzzle.rows == 1 and found.puzzle.cols <= 3


def _read_line(line: Line, tail: Sequence[str]) -> Iterator[Found]:
    if detect.is_penpa(line.text):
        from nurikabe.formats import penpa

        words = dict.fromkeys(filter(detect.is_penpa, re.split(r"(?=https?://)", line.text)))
        yield from (attempt(line.number, penpa.decode, word, tail) for word in words)
        return
    if detect.is_file_link(line.text):
        yield from _read_file_links(line, tail)
        return
    text = kanpen.as_puzzlink(puzzlink.plain(line.text))
    links = {  # Markdown may repeat one
        link[0]: (link, site) for site in (puzzlink, kanpen) for link in site.LINK.finditer(text)
    }
    for link, site in links.values():
        following = "\n".join([text[link.end() : link.end() + 999], *tail]).lower()
        found = attempt(line.number, site.decode, link, following)
        yield _titled(found, line.text) if len(links) == 1 else found
    if not links:
        yield InputError(say("this link ends early, or lacks the grid's size"), line=line.number)


def _read_file_links(line: Line, tail: Sequence[str]) -> Iterator[Found]:
    seen: list[Found] = []
    rest = list(takewhile(_WRAPPED_ROWS.fullmatch, tail))
    for word in filter(detect.is_file_link, re.split(r"(?=https?://)", line.text)):
        found = attempt(line.number, pzprv3.decode, word, rest)
        if found not in seen[-1:]:  # Markdown may repeat one
            seen.append(found)
    return iter(seen)


def _titled(found: Found, text: str) -> Found:
    """A link that the editor shared has the puzzle's title too."""
    shared = _SHARED_TITLE.search(text)
    if shared and isinstance(found, Entry):
        return replace(found, fields={"title": unquote_plus(shared[1])})
    return found


def _dead_links(lines: Sequence[Line]) -> list[InputError]:
    cause = say(
        "this link ends early or holds no puzzle, and links are never fetched; "
        "open it and copy the full one"
    )
    return [
        InputError(cause, line=line.number)
        for line in lines
        if re.fullmatch(r"\s*\w+://\S+\s*", line.text) and not detect.is_link(line.text)
    ]
