"""Puzzles in pictures."""

from __future__ import annotations

import io
import re

from nurikabe.formats.entry import Entry
from nurikabe.model import InputError

_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP"
    rb"|BM....\0\0\0\0|II\*\0|MM\0\*|\0\0\0.ftyp(?:hei[cx]|mif1|avif)",
    re.DOTALL,
)


def is_picture(head: bytes) -> bool:
    """Whether a file that starts so is a picture, of a kind that is read or not."""
    return _SIGNATURE.match(head) is not None


def read_entry(stream: io.BufferedReader) -> Entry:
    raise InputError("this is a picture, and pictures are not read")
