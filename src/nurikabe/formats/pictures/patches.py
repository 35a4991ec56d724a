"""A cell's ink, cut out and scaled as the network wants it. Training uses this same code."""

from __future__ import annotations

from typing import Final, NamedTuple

import cv2
import numpy as np

from nurikabe.formats.pictures.arrays import Array

CELL: Final = 64
"""The side of a straightened cell, in pixels, from the middle of one line to that of the next."""
PATCH: Final = 32

_CORE = slice(12, CELL - 12)  # a sign that is not in a corner reaches into this
_HEART = slice(18, CELL - 18)  # no line does
_RIM = 10  # where the lines lie
_LEAST_WINDOW, _MOST_WINDOW = 20, 60
_WINDOW_PER_HEIGHT = 1.7


class Ink(NamedTuple):
    patch: Array
    """0 for the cell's own colour and about 1 for its ink, whichever is the darker."""
    contrast: float
    """In grey levels."""
    off_centre: float
    """In cells."""


class _Place(NamedTuple):
    x: float
    y: float
    extent: float


def ink_of(cell: Array) -> Ink | None:
    """What is written in a grey cell, or None if it is plainly empty."""
    ground = float(np.sort(cell[8:-8:2, 8:-8:2], axis=None)[24 * 24 // 2])
    relief = cell.astype(np.float32) - ground
    smooth = cv2.GaussianBlur(relief, (3, 3), 0.8)
    least = 8 + 0.03 * ground
    inside = _between_lines(np.abs(smooth) > least)
    contrast = _extreme(smooth[_CORE, _CORE])
    if is_in_corner := abs(contrast) < least:
        contrast = _extreme(smooth[inside])
        if abs(contrast) < 4 * least:
            return None
    place = _place_of(smooth / contrast > 0.45, inside)
    if place is None and is_in_corner:
        return None
    x, y, extent = place or (CELL / 2, CELL / 2, CELL)
    side = round(min(max(_WINDOW_PER_HEIGHT * extent, _LEAST_WINDOW), _MOST_WINDOW))
    left, top = (min(max(round(at - side / 2), 2), CELL - 2 - side) for at in (x, y))
    window = relief[top : top + side, left : left + side] / contrast
    method = cv2.INTER_AREA if side > PATCH else cv2.INTER_LINEAR
    patch = cv2.resize(window, (PATCH, PATCH), interpolation=method).clip(-1.5, 1.5)
    return Ink(patch, abs(contrast), max(abs(x / CELL - 0.5), abs(y / CELL - 0.5)))


def _extreme(relief: Array) -> float:
    darkest, lightest, *_ = cv2.minMaxLoc(relief)
    return darkest if -darkest >= lightest else lightest


def _between_lines(marked: Array) -> tuple[slice, slice]:
    def span(along: Array) -> slice:
        lines = np.flatnonzero(along[:, _RIM:-_RIM].sum(axis=1) > 0.7 * (CELL - 2 * _RIM)).tolist()
        start = max([2] + [at for at in lines if at < _RIM]) + 1
        return slice(start, min([CELL - 3] + [at for at in lines if at >= CELL - _RIM]))

    return span(marked), span(marked.T)


def _place_of(inked: Array, inside: tuple[slice, slice]) -> _Place | None:
    """Of the ink that is no line. None if there is none, or the two are joined."""
    rows, cols = inside
    mask = np.zeros((CELL, CELL), np.uint8)
    mask[inside] = inked[inside]
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    blots, is_line = [], np.zeros(count, bool)
    for label, (left, top, width, height, area) in enumerate(stats[1:].tolist(), 1):
        right, bottom = left + width, top + height
        if left == cols.start or top == rows.start or right == cols.stop or bottom == rows.stop:
            is_line[label] = True
        elif min(right, bottom, CELL - left, CELL - top) > _RIM - 2:  # or it is a line's dash
            blots.append((area, left, top, right, bottom))
    if not blots or is_line[labels[_HEART, _HEART].astype(int)].any():
        return None
    speck = max(blots)[0] / 8
    _, lefts, tops, rights, bottoms = zip(
        *(each for each in blots if each[0] >= speck), strict=True
    )
    x0, y0, x1, y1 = min(lefts), min(tops), max(rights), max(bottoms)
    return _Place((x0 + x1) / 2, (y0 + y1) / 2, max(y1 - y0, 0.8 * (x1 - x0)))
