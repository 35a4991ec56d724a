"""Text or bytes as *pieces*: lines with their ends, or parts of one too long for a puzzle."""

from __future__ import annotations

import io
import re
from collections.abc import Generator, Iterator
from contextlib import contextmanager

from nurikabe.formats.reading.lines import MAX_BYTES
from nurikabe.model import InputError
from nurikabe.words import later, say, say_now

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp932")
# Given 16 bytes above ASCII, chardet rules Shift-JIS out unless they vary, which a grid's do not.
_SAMPLE = re.compile(rb"[\0-\x7f]*(?:[\x80-\xff][\0-\x7f]*){,14}")
_OTHER_FILES = {
    b"PK\x03\x04": later(
        "this is a zip archive or a workbook; unpack it, or save the sheet as CSV"
    ),
    b"\xd0\xcf\x11\xe0": later("this is an Office document; save it as CSV or text"),
    b"{\\rt": later("this is rich text; save it as plain text"),
    b"\x1f\x8b": later("this is a compressed file; unpack it first"),
    b"%PDF": later("this is a PDF document, and those are not read"),
}


def pieces_of_text(text: str) -> Iterator[str]:
    return _pieces(io.StringIO(text, newline=None))


@contextmanager
def buffered(source: io.RawIOBase | io.BytesIO) -> Iterator[io.BufferedReader]:
    """A stream whose start can be looked at. The source stays open: it may be standard input."""
    stream: io.BufferedReader = io.BufferedReader(source, MAX_BYTES)
    try:
        yield stream
    finally:
        if not source.closed:
            stream.detach()


def pieces_of_bytes(stream: io.BufferedReader) -> Generator[str]:
    """The first read decides the encoding, so that records are read from a pipe as they arrive."""
    head = stream.peek()
    for signature, cause in _OTHER_FILES.items():
        if head.startswith(signature):
            raise InputError(say_now(cause))
    reader = io.TextIOWrapper(stream, _encoding_of(head), "replace")
    try:
        yield from _pieces(reader)
    finally:
        if not stream.closed:
            reader.detach()  # or it would close the stream


def _encoding_of(head: bytes) -> str:
    if head.isascii() and b"\0" not in head:  # loading chardet would double a cold start
        return "utf-8"
    import chardet

    sample = next(_SAMPLE.finditer(head))[0]
    found = chardet.detect(
        head, max_bytes=len(sample), include_encodings=_ENCODINGS, compat_names=False
    )
    if found["encoding"] is None:
        raise InputError(
            say("this is not a text file, or is damaged: it has bytes that no text has")
        )
    return found["encoding"]


def _pieces(reader: io.TextIOBase) -> Iterator[str]:
    while piece := reader.readline(MAX_BYTES + 1):
        yield piece.lstrip("\ufeff")  # files joined by `cat` keep theirs
