"""Reading whatever is given: text, bytes, files, folders, links and standard input."""

from __future__ import annotations

import io
import os
import re
import sys
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import Any

from nurikabe.formats import pictures
from nurikabe.formats.catalogue import READ_FORMATS, check_format, read_text
from nurikabe.formats.entry import Entry, Found, ReadingWarning
from nurikabe.formats.reading import detect
from nurikabe.formats.reading.decoding import buffered, pieces_of_bytes, pieces_of_text
from nurikabe.formats.reading.faults import too_large
from nurikabe.formats.reading.lines import MAX_BYTES, byte_length, numbered, quoted
from nurikabe.formats.reading.no_puzzle import why_no_puzzle
from nurikabe.model import InputError, Puzzle
from nurikabe.words import say

_TITLE_LINES = 30  # how far down a file JSON may start


def parse(text: str | bytes, format: str | None = None) -> Puzzle:  # noqa: A002
    """The one puzzle in `text`, in any format that the package reads."""
    first, *others = read(text, format)
    if others:
        raise InputError(f"expected one puzzle, but found {1 + len(others)}", line=others[0].line)
    return first.puzzle


def read(text: str | bytes, format: str | None = None) -> list[Entry]:  # noqa: A002
    """Every puzzle in `text`, with its marks and fields. The first fault is an `InputError`."""
    entries = []
    for found in read_past_faults(text, format):
        if isinstance(found, InputError):
            raise found
        for note in found.notes:
            warnings.warn(note, ReadingWarning, stacklevel=2)
        entries.append(found)
    return entries


def read_past_faults(text: str | bytes, format_name: str | None) -> Iterator[Found]:
    """The puzzles in `text`, with an error in the place of each bad one."""
    if isinstance(text, str):
        found = _read_any(pieces_of_text(text), format_name)
    elif isinstance(text, bytes | bytearray):
        found = _read_bytes(io.BytesIO(text), format_name)
    else:
        raise TypeError(f"expected a puzzle's text or bytes, not {type(text).__name__}")
    return _named(_guarded(found), "puzzle")


def read_inputs(
    inputs: str | os.PathLike[str] | Iterable[str | os.PathLike[str]],
    format: str | None = None,  # noqa: A002
) -> Iterator[Entry | InputError]:
    """The puzzles of files, folders, links and `-`, with an error in the place of each bad one."""
    for given in [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs) or ["-"]:
        name = os.fspath(given)
        if name == "-":
            yield from _read_source(_read_standard_input(format), "stdin", "stdin")
        elif not name or "\0" in name:
            yield InputError(f"{quoted(name)} is not a file's name")
        elif _is_address(name):
            yield from _read_source(_read_any(pieces_of_text(name), None), "link", "link")
        else:
            yield from _read_path(Path(name), format)


def _is_address(name: str) -> bool:
    return not os.path.lexists(name) and ("://" in name or detect.is_link(name))


def _read_path(path: Path, format_name: str | None) -> Iterator[Found]:
    try:
        files = list(_files_under(path)) if path.is_dir() else [path]
    except OSError as error:
        yield _unreadable(error).at(str(path))
        return
    if not files:
        yield InputError("the folder holds no files", str(path))
    for file in files:
        yield from _read_source(_read_file(file, format_name), str(file), file.stem)


def _files_under(folder: Path) -> Iterator[Path]:
    """In the order that people number them, without the files that systems leave about."""
    for path in sorted(folder.iterdir(), key=_natural_order):
        if path.name.startswith((".", "~$")) or path.name in ("Thumbs.db", "desktop.ini"):
            continue
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink() and path.name != "__MACOSX":
            yield from _files_under(path)


def _natural_order(path: Path) -> tuple[str, str]:
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(20), path.name.lower()), path.name


def _read_file(path: Path, format_name: str | None) -> Iterator[Found]:
    with path.open("rb", buffering=0) as file:
        yield from _read_bytes(file, format_name)


def _read_standard_input(format_name: str | None) -> Iterator[Found]:
    if sys.stdin is not None:
        stream: Any = sys.stdin.buffer
        yield from _read_bytes(getattr(stream, "raw", stream), format_name)


def _read_bytes(source: io.RawIOBase | io.BytesIO, format_name: str | None) -> Iterator[Found]:
    with buffered(source) as stream:
        if pictures.is_picture(stream.peek()):
            yield pictures.read_entry(stream)
        else:
            with closing(pieces_of_bytes(stream)) as pieces:
                yield from _read_any(pieces, format_name)


def _unreadable(error: OSError) -> InputError:
    if isinstance(error, FileNotFoundError):
        return InputError("no such file or folder")
    return InputError(f"cannot be read: {(error.strerror or str(error)).lower()}")


def _read_source(items: Iterator[Found], source: str, stem: str) -> Iterator[Found]:
    for found in _named(_guarded(items), stem):
        yield found.at(source) if isinstance(found, InputError) else replace(found, source=source)


def _named(items: Iterator[Found], stem: str) -> Iterator[Found]:
    """Gives an id to each entry that has none: the stem, numbered if there are several."""
    ahead = list(islice(items, 1))
    if isinstance(ahead[0], Entry) and not ahead[0].id:
        ahead += islice(items, 1)
        if len(ahead) == 1:
            ahead = [replace(ahead[0], id=stem)]
    for number, found in enumerate(chain(ahead, items), 1):
        yield (
            found
            if isinstance(found, InputError) or found.id
            else replace(found, id=f"{stem}-{number}")
        )


def _guarded(items: Iterator[Found]) -> Iterator[Found]:
    """At least one entry or error. Nothing is raised."""
    found = None
    try:
        for found in items:
            yield found
    except InputError as error:
        yield error
    except OSError as error:
        yield _unreadable(error)
    else:
        if found is None:
            yield InputError(say("no puzzle found"))


def _read_any(pieces: Iterator[str], format_name: str | None) -> Iterator[Found]:
    if format_name is not None:
        check_format(format_name, READ_FORMATS)
    head = _head_of(pieces)
    pieces = chain(head, pieces)
    if format_name == "json" or (format_name is None and _is_json(head)):
        from nurikabe.formats import json

        yield from json.read(pieces)
        return
    found = None
    for first_line, text in _portions(pieces):
        if "\0" in text:
            line = first_line + text.count("\n", 0, text.index("\0"))
            raise InputError(
                say("this is not a text file, or is damaged: it has a NUL byte"), line=line
            )
        for found in read_text(text, format_name, first_line):
            yield found
    if found is None:
        yield why_no_puzzle(numbered(text, first_line), format_name)


def _head_of(pieces: Iterator[str]) -> list[str]:
    """The first lines, up to one that starts JSON."""
    head = []
    for piece in islice(pieces, _TITLE_LINES):
        head.append(piece)
        if len(piece) > MAX_BYTES or detect.starts_json(piece):
            break
    return head


def _is_json(head: list[str]) -> bool:
    """Other formats may end in JSON, as pzprv3 does in its history."""
    if not head or not detect.starts_json(head[-1]):
        return False
    return detect.format_of("".join(head[:-1])) in ("grid", "puzzlink")


def _portions(pieces: Iterator[str]) -> Iterator[tuple[int, str]]:
    """The text and its first line's number: whole, or in parts that are within the limit."""
    held: list[str] = []
    first_line = 1
    size = cut = blank_lines = 0
    for piece in pieces:
        if piece == "\n":
            blank_lines += 1
        else:
            is_start = blank_lines > 1 or piece.startswith("# " if blank_lines else "http")
            cut, blank_lines = len(held) if is_start else cut, 0
        held.append(piece)
        size += byte_length(piece)
        if size > MAX_BYTES:
            portion, held = "".join(held[:cut]), held[cut:]
            size -= byte_length(portion)
            yield first_line, portion
            first_line, cut = first_line + cut, 0
            if size > MAX_BYTES:
                raise too_large(first_line)
    yield first_line, "".join(held)
