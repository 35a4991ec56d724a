"""Puzzles in screenshots, scans and photos. Only reading one imports the extra `pictures`.

`loading` decodes. `outlines`, `lattice` and `extent`, or else `silhouette`, find the `grids`.
`patches` and `network` read their `signs`, and `shading` their sea. `settling` asks the solver, and
`reader` puts it all together.
"""

from __future__ import annotations

import io
from typing import TYPE_CHECKING, Final

from nurikabe.formats.entry import Entry
from nurikabe.model import InputError

if TYPE_CHECKING:
    from nurikabe.formats.pictures.result import PictureReading

MAX_PICTURE_BYTES: Final = 32 << 20
MAX_PICTURE_PIXELS: Final = 64_000_000
NEEDS_EXTRA: Final = "reading a picture needs the extra 'pictures': pip install '.[pictures]'"

_STARTS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*")


def is_picture(head: bytes) -> bool:
    """Whether a file that starts so is a picture, of a kind that is read or not."""
    return (
        head.startswith(_STARTS)
        or (head[:4], head[8:12]) == (b"RIFF", b"WEBP")
        or (head[:2], head[6:10]) == (b"BM", bytes(4))
        or head[4:12] in (b"ftypheic", b"ftypheix", b"ftypmif1", b"ftypavif")
    )


def can_read_pictures() -> bool:
    from importlib.util import find_spec

    return find_spec("cv2") is not None


def read_picture(data: bytes, *, max_pixels: int = MAX_PICTURE_PIXELS) -> PictureReading:
    """The puzzle in a PNG, JPEG, GIF or WebP file's bytes, with its marks and any doubts.

    A picture that shows no puzzle, or is too large, is an `InputError`.
    """
    if not isinstance(data, bytes | bytearray):
        raise TypeError(f"expected a picture's bytes, not {type(data).__name__}")
    if not can_read_pictures():
        raise InputError(NEEDS_EXTRA)
    if len(data) > MAX_PICTURE_BYTES:
        raise InputError(f"the picture is over the limit of {MAX_PICTURE_BYTES >> 20} MB")
    from nurikabe.formats.pictures.loading import load

    image = load(data, max_pixels)  # first, so that a refusal does not wait for OpenCV
    from nurikabe.formats.pictures.reader import read_image

    return read_image(image)


def read_entry(stream: io.BufferedReader) -> Entry:
    reading = read_picture(stream.read(MAX_PICTURE_BYTES + 1))
    doubts = {"doubtful": [list(cell) for cell in sorted(reading.doubtful)]}
    fields = doubts if reading.doubtful else {}
    return Entry("", reading.puzzle, reading.marks, fields=fields, notes=reading.notes)
