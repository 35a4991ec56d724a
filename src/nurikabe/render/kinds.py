"""Each file that we write says what kind it is, so that no other kind takes its place."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Literal, cast, get_args

from nurikabe.render.board import Board

Kind = Literal["puzzle", "solution", "book", "player", "walkthrough"]

# As a class in SVG and HTML, a PNG's comment or a PDF's keywords. No title can spell one of these.
_STAMP = re.compile(
    rb'(?:<(?:svg|html) [^<>]{0,300}class="|tEXtComment\0|/Keywords \()nurikabe-(%b)'
    % "|".join(get_args(Kind)).encode()
)


def stamp(kind: Kind) -> str:
    return f"nurikabe-{kind}"


def stamp_of(board: Board) -> str:
    return stamp("solution" if board.solved else "puzzle")


def kind_of(file: Path) -> Kind | None:
    """None for a file from another program or an earlier version."""
    found = _STAMP.search(file.read_bytes())
    return cast("Kind", found[1].decode()) if found else None
