"""janko.at's text: settings such as `size 10`, then the sections `problem` and `solution`."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from nurikabe.formats import plain_grid
from nurikabe.formats.entry import Entry, Found, attempt
from nurikabe.formats.reading.faults import other_genre
from nurikabe.formats.reading.lines import Line, leading_rows, quoted
from nurikabe.formats.spelling import (
    SHADED,
    Symbols,
    cells_of,
    entry_of,
    read_rows,
    refuse_marks,
    size_of,
    solution_of,
    spell,
)
from nurikabe.model import ANY_SIZE, BLANK, InputError
from nurikabe.words import say

_SYMBOLS: Symbols = {"-": BLANK, ".": BLANK, "?": ANY_SIZE, "x": SHADED}
_CREDITS: tuple[str, ...] = ("title", "author", "source")
_SECTION = re.compile(r"\[?(begin|setup|problem|solution|moves|end)\]?", re.IGNORECASE)
_SETTING = re.compile(r"(puzzle|variant|size|rows|cols|title|author|source)\s+(.+)", re.IGNORECASE)


@dataclass
class _Page:
    line: int
    settings: dict[str, str] = field(default_factory=dict)
    sections: dict[str, list[Line]] = field(default_factory=dict)


def read(lines: Sequence[Line]) -> Iterator[Found]:
    pages = [page for page in _pages(lines) if "problem" in page.sections]
    if not pages:  # puzzlekit keeps the same grid under a line of its size
        return plain_grid.read(lines, dialect="puzzlekit")
    return (attempt(page.line, _read_page, page) for page in pages)


def _pages(lines: Sequence[Line]) -> Iterator[_Page]:
    page = _Page(lines[0].number)
    section: list[Line] = []
    for number, text in ((line.number, line.text.strip()) for line in lines):
        heading, setting = _SECTION.fullmatch(text), _SETTING.fullmatch(text)
        name = heading[1].lower() if heading else None
        if "problem" in page.sections and (setting or name in ("begin", "setup", "problem")):
            yield page
            page = _Page(number)
        if name:
            section = page.sections[name] = []
            page.settings = {} if name == "begin" else page.settings
        elif setting:
            page.settings[setting[1].lower()] = setting[2]
        elif text and not text.startswith("#"):
            section.append(Line(number, text))
    yield page


def _read_page(page: _Page) -> Entry:
    settings = page.settings
    genre = settings.get("puzzle", "nurikabe")
    if genre.isalpha() and genre.lower() != "nurikabe":
        raise other_genre(genre)
    if "variant" in settings:
        raise InputError(
            say(
                "this file announces the variant {name}; to use the usual rules, remove that line",
                name=quoted(settings["variant"]),
            )
        )
    rows, cols = (settings.get(axis, settings.get("size")) for axis in ("rows", "cols"))
    if rows is None or cols is None:
        raise InputError(say("the size is missing: expected 'size N', or 'rows R' and 'cols C'"))
    size = size_of(rows, cols)
    entry = entry_of(read_rows(leading_rows(page.sections["problem"], size[0]), size, _SYMBOLS))
    drawn = [line.text.split() for line in page.sections.get("solution", [])[: size[0]]]
    fields = {key: settings[key] for key in _CREDITS if key in settings}
    return replace(entry, solution=solution_of(entry.puzzle, drawn), fields=fields)


def write(entry: Entry) -> str:
    puzzle = entry.puzzle
    is_square = puzzle.rows == puzzle.cols
    size = [f"size {puzzle.rows}"] if is_square else [f"rows {puzzle.rows}", f"cols {puzzle.cols}"]
    lines = ["begin", "puzzle nurikabe", *size, "problem", *spell(cells_of(puzzle), _SYMBOLS)]
    if entry.solution:
        drawn = (" ".join(row).replace("#", "x").replace(".", "-") for row in entry.solution.grid)
        lines += ["solution", *drawn]
    else:
        refuse_marks(entry, "janko.at's format")
    return "\n".join([*lines, "end"])
