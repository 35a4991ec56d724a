"""Numbered lines of text, which is what a format reads."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import Final, NamedTuple

MAX_BYTES: Final = 1 << 20
"""The most text that one puzzle may take."""

_LINE_END = re.compile("[\v\f\x85\u2028\u2029]")
_LOOKALIKES = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u30fc", "-")
    | dict.fromkeys("\u201c\u201d", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u3001", ",")
    | dict.fromkeys("\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\ufe0f\x1a")  # invisible
    | dict.fromkeys("\u20e3")  # which makes an emoji of a digit
)


class Line(NamedTuple):
    number: int
    text: str


def byte_length(text: str) -> int:
    return len(text) if text.isascii() else len(text.encode(errors="replace"))


def quoted(text: str) -> str:
    """A user's text, fit for a message: short, and with control characters spelt out."""
    return repr(text if len(text) <= 24 else text[:21] + "...")


def tidy(text: str) -> str:
    """The text with full-width letters, odd spaces and dashes as their plain twins."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    return _LINE_END.sub("\n", text).translate(_LOOKALIKES)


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
