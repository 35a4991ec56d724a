"""From bytes as people save them to lines of text."""

from __future__ import annotations

import codecs
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import BinaryIO, Final, NamedTuple

from nurikabe.model import InputError

MAX_BYTES: Final = 1 << 20
"""The most text that one puzzle may take."""

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OTHER_FILES = {
    b"PK\x03\x04": "a zip archive or a workbook; unpack it, or save the sheet as CSV",
    b"\xd0\xcf\x11\xe0": "an Office document; save it as CSV or text",
    b"{\\rt": "rich text; save it as plain text",
    b"\x1f\x8b": "a compressed file; unpack it first",
    b"\x89PNG": "a picture, and pictures are not read",
    b"\xff\xd8\xff": "a picture, and pictures are not read",
    b"%PDF": "a PDF document, and those are not read",
}
_UNDECODED = re.compile("[\udc80-\udcff]")
_LINE_END = re.compile("[\v\f\x85\u2028\u2029]")
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u30fc", "-")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u3001", ",")
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\x1a")  # invisible
)


class Line(NamedTuple):
    number: int
    text: str


def too_large(line: int | None = None) -> InputError:
    return InputError("the input is too large; the limit is 1 MB a puzzle", line=line)


def byte_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="replace"))


def quoted(text: str) -> str:
    """A user's text, fit for a message: short, and with control characters spelt out."""
    return repr(text if len(text) <= 24 else text[:21] + "...")


def pieces_of_text(text: str) -> Iterator[str]:
    return _pieces(io.StringIO(text, newline=None))


def pieces_of_bytes(stream: BinaryIO) -> Iterator[str]:
    """The stream's lines with their ends. A line too long for any puzzle comes in several."""
    head = stream.read(4)
    for signature, what in _OTHER_FILES.items():
        if head.startswith(signature):
            raise InputError(f"this is {what}")
    encoding = _encoding_of(head)
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    whole = io.BufferedReader(_Rewound(head, stream))
    for piece in _pieces(io.TextIOWrapper(whole, encoding, errors)):
        if not piece.isascii() and _UNDECODED.search(piece):
            yield _decode_legacy(piece.encode(errors="surrogateescape"))
        else:
            yield piece


def tidy(text: str) -> str:
    """The text with full-width letters, odd spaces and dashes as their plain twins."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    return _LINE_END.sub("\n", text).translate(_LOOKALIKES)


def _pieces(reader: io.TextIOBase) -> Iterator[str]:
    while piece := reader.readline(MAX_BYTES + 1):
        yield piece.lstrip("\ufeff")  # files joined by `cat` keep theirs


def _encoding_of(head: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    # UTF-16 without a mark shows in the zero half of its ASCII characters.
    if b"\0" in head[1::2] and b"\0" not in head[::2]:
        return "utf-16-le"
    if b"\0" in head[::2] and b"\0" not in head[1::2]:
        return "utf-16-be"
    return "utf-8"


def _decode_legacy(line: bytes) -> str:
    """Shift-JIS where that gives Japanese text, and otherwise Windows-1252."""
    try:
        japanese = line.decode("cp932")
    except UnicodeDecodeError:
        japanese = ""
    # Western accents decode too, but only as lone kanji or half-width kana.
    if re.search("[\u2500-\u25ff\u3000-\u30ff\uff01-\uff5e]|[\u4e00-\u9fff]{2}", japanese):
        return japanese
    return line.decode("cp1252", "replace")


class _Rewound(io.RawIOBase):
    """A stream with its first bytes put back, since a pipe cannot seek."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head = head
        self._read = getattr(rest, "read1", rest.read)  # read1 does not wait for a full buffer

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data, self._head = self._head or self._read(len(buffer)), b""
        buffer[: len(data)] = data
        return len(data)


def sections(lines: Sequence[Line], start: re.Pattern[str]) -> list[Sequence[Line]]:
    """The lines from each one that matches `start` up to the next."""
    starts = [at for at, line in enumerate(lines) if start.fullmatch(line.text)]
    return [lines[begin:end] for begin, end in pairwise([*starts, len(lines)])]


def leading_rows(lines: Sequence[Line], expected: int) -> Sequence[Line]:
    """The lines of a grid that words may follow: as many as expected, and any more like them."""
    more = takewhile(lambda line: re.fullmatch(r"[-.#+?x\d\s]+", line.text), lines[expected:])
    width = len(lines[0].text.split()) if lines else 0
    return [*lines[:expected], *(line for line in more if len(line.text.split()) == width)]


def numbered(text: str, first: int = 1) -> list[Line]:
    return [Line(*each) for each in enumerate(text.split("\n"), first)]


def ends_early(where: str) -> InputError:
    return InputError(f"this link ends early, {where}; copy the whole address")
