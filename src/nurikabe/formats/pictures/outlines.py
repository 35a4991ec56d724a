"""Finds the patches of a picture that are shaped like a cell. Most cells will do, or even a few."""

from __future__ import annotations

from collections.abc import Iterator

import cv2
import numpy as np

from nurikabe.formats.pictures.arrays import Array

_LEAST_SIDE = 7  # in pixels, at the scale where it is found
_MOST_STRETCH = 4.5  # as a spreadsheet's cells have
_MOST_PER_MASK = 45_000  # a little over the largest grid
_SQUARE = np.ones((3, 3), np.uint8)


def find_outlines(grey: Array) -> Array:
    """Each is its middle, the step across it to the right, and the step down it: (n, 3, 2)."""
    found = [np.empty((0, 3, 2))]
    for scale, scaled in _scales(grey):
        for mask in _plain_areas(scaled):
            outlines = _parallelograms(mask)
            outlines[:, 0] += 0.5
            outlines /= scale
            outlines[:, 0] -= 0.5
            found.append(outlines)
    outlines = np.concatenate(found)
    return outlines[np.sort(np.unique(buckets(outlines, 0.25), axis=0, return_index=True)[1])]


def sides_of(outlines: Array) -> Array:
    """The side of a square as large as each."""
    sides: Array = np.sqrt(np.abs(np.linalg.det(outlines[:, 1:])))
    return sides


def buckets(outlines: Array, spread: float) -> Array:
    """A key that those share which are of one size, and within about `spread` sides."""
    size = np.round(3 * np.log2(sides_of(outlines)))[:, None]
    return np.hstack([size, outlines[:, 0] // (spread * 2 ** (size / 3))]).astype(int)


def _scales(grey: Array) -> Iterator[tuple[float, Array]]:
    """Fine lines need a large scale. A small one joins dashes, and smooths grain and pencil."""
    if max(grey.shape) < 700:
        yield 2, cv2.resize(grey, None, fx=2, fy=2, interpolation=cv2.INTER_LINEAR)
    scale = 1.0
    while min(grey.shape) >= 3 * _LEAST_SIDE:
        yield scale, grey
        scale, grey = (
            scale / 2,
            cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA),
        )


def _plain_areas(grey: Array) -> Iterator[Array]:
    """Masks of what lies between faint edges, between strong ones, and between dark lines."""
    smooth = cv2.GaussianBlur(grey, (3, 3), 0.6)
    edges = cv2.morphologyEx(smooth, cv2.MORPH_GRADIENT, _SQUARE)
    grain = float(np.percentile(edges[::3, ::3], 30))
    for limit in (4 + 2 * grain, 20 + 3 * grain):
        yield (edges < limit).view(np.uint8)
    mean, light = cv2.ADAPTIVE_THRESH_MEAN_C, cv2.THRESH_BINARY
    yield cv2.adaptiveThreshold(smooth, 1, mean, light, 15, 2 + grain / 2)


def _parallelograms(mask: Array) -> Array:
    mask = cv2.morphologyEx(mask, cv2.MORPH_OPEN, _SQUARE)  # cuts leaks through a broken line
    contours, nesting = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    corners = []
    for at in np.flatnonzero(nesting[0, :, 3] < 0).tolist() if contours else ():
        if (area := cv2.contourArea(contours[at])) < (_LEAST_SIDE - 1) ** 2:
            continue
        hull = cv2.convexHull(contours[at])
        hull_area = cv2.contourArea(hull)
        if len(hull) >= 4 and area > 0.65 * hull_area:  # a digit may bite into it
            around = cv2.approxPolyN(hull.astype(np.float32), 4, ensure_convex=True).reshape(-1, 2)
            if len(around) == 4 and hull_area > 0.87 * cv2.contourArea(around):
                corners.append(around)
                if len(corners) == _MOST_PER_MASK:
                    break
    return _regular(np.array(corners, float).reshape(-1, 4, 2))


def _regular(corners: Array) -> Array:
    """The outlines of those quadrilaterals that a rectangle could look like."""
    a, b, c, d = corners.transpose(1, 0, 2)
    one, other = (b - a + c - d) / 2, (d - a + c - b) / 2
    lengths = np.linalg.norm([one, other], axis=2)
    short, long = lengths.min(axis=0), lengths.max(axis=0)
    is_regular = (
        (short >= _LEAST_SIDE - 1)
        & (long < _MOST_STRETCH * short)
        & (np.linalg.norm(a - b + c - d, axis=1) < 0.25 * short)
        & (np.abs((one * other).sum(axis=1)) < 0.55 * short * long)
    )
    is_across = (np.abs(one[:, 0]) * lengths[1] > np.abs(other[:, 0]) * lengths[0])[:, None]
    across, down = np.where(is_across, one, other), np.where(is_across, other, one)
    across, down = across * np.sign(across[:, :1]), down * np.sign(down[:, 1:])
    outlines: Array = np.stack([corners.mean(axis=1), across, down], axis=1)[is_regular]
    return outlines[sides_of(outlines) >= _LEAST_SIDE - 2]
