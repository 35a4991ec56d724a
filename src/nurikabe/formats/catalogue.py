"""The formats by name. Each is a module with `read`, `write` or both, loaded when it is used."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib import import_module
from types import ModuleType
from typing import Final, NamedTuple

from nurikabe.formats.entry import Entry, Found
from nurikabe.formats.reading import detect
from nurikabe.formats.reading.lines import Line, numbered, quoted, tidy
from nurikabe.model import InputError, Puzzle, Solution


class Writer(NamedTuple):
    """What a format that we write is called, and what it holds besides the clues."""

    label: str
    suffix: str = ".txt"
    media_type: str = "text/plain"
    holds_marks: bool = True
    holds_solution: bool = True
    largest_clue: int | None = None
    """Where a generated puzzle could pass it."""


WRITERS: Final = {
    "grid": Writer("Text"),
    "json": Writer("JSON", ".json", "application/json"),
    "csv": Writer("CSV", ".csv", "text/csv"),
    "puzzlink": Writer("puzz.link", holds_marks=False, holds_solution=False),
    "pzprv3": Writer("pzprv3"),
    "legup": Writer("LEGUP", ".xml", "application/xml"),
    "janko": Writer("janko.at", holds_marks=False),
    "codingame": Writer("CodinGame", holds_marks=False, largest_clue=9),
}
WRITE_FORMATS: Final = tuple(WRITERS)
_DIALECTS = ("puzzlekit", "spaced", "packed", "runs", "letters")
"""Kinds of plain grid, named to settle one that has two readings."""
READ_FORMATS: Final = (*WRITE_FORMATS, "penpa", "pencilbox", *_DIALECTS)

Reader = Callable[[Sequence[Line]], Iterator[Found]]

_MODULES = {"grid": "plain_grid", "penpa": "penpa_text"}


def write(puzzle: Puzzle | Solution | Entry, format: str) -> str:  # noqa: A002
    """The puzzle in one of `WRITE_FORMATS`, without a last line end.

    A solution or an entry's marks are written too. What the format cannot hold is an `InputError`.
    """
    check_format(format, WRITE_FORMATS)
    entry = _as_entry(puzzle)
    try:
        text: str = _module(format).write(entry)
    except InputError as error:
        raise error.at(entry.source, entry.line) from None
    return text


def separator(format: str) -> str:  # noqa: A002
    """The blank lines to put between two written puzzles so that they read back as two."""
    # A single blank line could be a stray one inside a grid.
    return "" if format in ("json", "puzzlink") else "\n\n"


def read_text(text: str, name: str | None, first_line: int = 1) -> Iterator[Found]:
    """Reads any format but JSON, which streams. Without a name, the text shows which it is."""
    tidied = tidy(text)
    kind = name or detect.format_of(tidied)
    # Tidying would turn the curly quotes within an XML attribute into its end.
    lines = numbered(text if kind in ("legup", "pencilbox") else tidied, first_line)
    if name in ("grid", *_DIALECTS):
        reader: Reader = partial(_module("grid").read, dialect=name)
    elif kind == "puzzlink" or (name in ("penpa", "pzprv3") and _are_links(tidied, kind)):
        reader = _module("links").read
    else:
        reader = _module(kind).read
    return reader(lines)


def _are_links(text: str, name: str) -> bool:
    """For a name that stands both for a kind of file and for a kind of link."""
    return not detect.has_signs(text, name) and (name == "penpa" or detect.is_link(text))


def check_format(name: str, known: Sequence[str]) -> None:
    if name not in known:
        raise InputError(f"{quoted(str(name))} is not one of the formats {', '.join(known)}")


def _as_entry(given: Puzzle | Solution | Entry) -> Entry:
    if isinstance(given, Entry):
        return given
    if isinstance(given, Solution):
        return Entry("puzzle", given.puzzle, solution=given)
    if isinstance(given, Puzzle):
        return Entry("puzzle", given)
    raise TypeError(f"expected a Puzzle, a Solution or an Entry, not {type(given).__name__}")


def _module(name: str) -> ModuleType:
    return import_module(f"{__package__}.{_MODULES.get(name, name)}")
