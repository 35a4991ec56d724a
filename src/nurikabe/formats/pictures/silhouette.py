"""Finds a grid by its sea alone, for a solution that is drawn without lines.

The sea is one piece, which as a rule touches all four borders, and its shores lie between cells.
"""

from __future__ import annotations

from collections.abc import Iterator

import cv2
import numpy as np

from nurikabe.formats.pictures.arrays import Array
from nurikabe.formats.pictures.lattice import Lattice

_SIDE = 800  # in pixels, of the picture and of the straightened shape
_CELLS = np.arange(4, 41)
_TOLERANCE = 0.14  # of a cell
_LEAST_FIT = 0.85
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)


def silhouettes(grey: Array) -> Iterator[tuple[Lattice, tuple[int, int]]]:
    """For the largest dark shape and the largest light one, if made of cells: their number."""
    scale = min(1.0, _SIDE / max(grey.shape))
    if min(grey.shape) * scale < 40:
        return
    small = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    light = cv2.threshold(small, 0, 1, cv2.THRESH_OTSU)[1]
    for mask in (1 - light, light):
        if (shape := _largest(mask)) is None:
            continue
        for corners in _corners_of(shape):
            if size := _size_within(shape, corners):
                places = (_SQUARE * size[::-1] - 0.5).astype(np.float32)
                plane = cv2.getPerspectiveTransform(places, (corners + 0.5) / scale - 0.5)
                yield Lattice.flat(plane), size
                break


def _size_within(shape: Array, corners: Array) -> tuple[int, int] | None:
    view = cv2.getPerspectiveTransform(corners, _SQUARE * _SIDE)
    flat = cv2.warpPerspective(shape, view, (_SIDE, _SIDE))
    rows, cols = _cells_along(flat), _cells_along(flat.T)
    width, height = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1)
    return (rows, cols) if rows and cols and 0.7 < width / cols / (height / rows) < 1.4 else None


def _largest(mask: Array) -> Array | None:
    count, labels, stats, _ = cv2.connectedComponentsWithStats(mask)
    if count < 2:
        return None
    shape: Array = (labels == 1 + stats[1:, cv2.CC_STAT_AREA].argmax()).view(np.uint8)
    return shape


def _corners_of(shape: Array) -> Iterator[Array]:
    """Clockwise from the top left: if it is upright, then if its own corners are the grid's."""
    hull = cv2.convexHull(cv2.findNonZero(shape)).astype(np.float32)
    if len(hull) < 4 or cv2.contourArea(hull) < 40**2:
        return
    left, top, width, height = cv2.boundingRect(shape)
    yield (_SQUARE * (width, height) + (left, top) - 0.5).astype(np.float32)
    corners: Array = cv2.approxPolyN(hull, 4, ensure_convex=True).reshape(-1, 2)
    x, y = (corners - corners.mean(axis=0)).T
    if len(corners) == 4:
        yield corners[np.argsort(np.arctan2(y, x))]


def _cells_along(flat: Array) -> int:
    """The fewest rows between which nearly all its level edges lie, or 0."""
    edges = (flat[1:] != flat[:-1]).sum(axis=1)
    places = np.arange(1, _SIDE) / _SIDE * _CELLS[:, None]
    is_inner = (places > 0.5) & (places < _CELLS[:, None] - 0.5)
    on_lines = (is_inner & (np.abs(places - places.round()) < _TOLERANCE)) @ edges
    fits = on_lines / np.maximum(is_inner @ edges, _SIDE * _CELLS / 8)
    best = (fits > fits.max() - 0.03).argmax()
    shores = np.bincount(places[best].round().astype(int), edges)[1:-1]
    # A frame's edges fit too, but a sea without pools has a shore on nearly every line.
    has_shores = (shores > _SIDE / _CELLS[best] / 2).mean() > 0.7
    return int(_CELLS[best]) if fits.max() > _LEAST_FIT and has_shores else 0
