"""Telling that two puzzles are one, turned or mirrored."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator

from nurikabe.model.grid import in_rows
from nurikabe.model.puzzle import Puzzle

_Rows = list[tuple[int, ...]]


def fingerprint(puzzle: Puzzle) -> int:
    """64 signed bits that a puzzle shares with its turned and mirrored copies. It is stored."""
    rows = in_rows(puzzle.values, puzzle.cols)
    text = "/".join(" ".join(map(str, row)) for row in min(_symmetries(rows)))
    return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), signed=True)


def _symmetries(rows: _Rows) -> Iterator[_Rows]:
    for _ in range(4):
        rows = list(zip(*reversed(rows), strict=True))
        yield rows
        yield rows[::-1]
