"""Grows a lattice from one outline to its neighbours, following perspective and a page's curl.

A place on a lattice is (x, y) in cells, with the middles of cells at whole numbers.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import cv2
import numpy as np

from nurikabe.formats.pictures.arrays import Array
from nurikabe.model import MAX_SIDE

_LEAST_CELLS = 3
_ENOUGH_CELLS = 8  # to show perspective
_MOST_FITTED = 1000
_FARTHEST_LEAP = 3  # in cells, over a sea that has no lines
_TOLERANCE = 0.2  # of a cell
_MARGIN = _FARTHEST_LEAP + 2


@dataclass(frozen=True)
class Lattice:
    cells: Array
    """The places at which an outline was found. The first is the seed's, (0, 0)."""
    middles: Array
    """Where in the picture each was."""
    plane: Array
    """The homography from places to pixels."""
    bends: Array
    """What is added to a place before that, for each place from `origin` on."""
    origin: Array

    @classmethod
    def flat(cls, plane: Array) -> Lattice:
        nowhere = np.zeros((0, 2), int)
        return cls(nowhere, nowhere, plane, np.zeros((1, 1, 2)), np.zeros(2))

    def pixels_at(self, places: Array) -> Array:
        return _through(self.plane, places + self._bend_at(places))

    def places_at(self, pixels: Array) -> Array:
        flat = _through(np.linalg.inv(self.plane), pixels)
        places: Array = flat - self._bend_at(flat)
        return places

    def within(self, corner: Array, size: tuple[int, int]) -> Lattice:
        """Fitted again, without the outlines that lie outside these cells."""
        inside = ((self.cells >= corner) & (self.cells < corner + size[::-1])).all(axis=1)
        if inside.all() or not inside[0] or inside.sum() < _LEAST_CELLS:
            return self
        steps = self.pixels_at(np.eye(2)) - self.middles[0]
        return _fitted(self.cells[inside], self.middles[inside], steps) or self

    def _bend_at(self, places: Array) -> Array:
        last = np.array(self.bends.shape[1::-1]) - 1
        x, y = np.moveaxis((places - self.origin).round().clip(0, last).astype(int), -1, 0)
        bends: Array = self.bends[y, x]
        return bends

    def straightened(self, image: Array, corner: Array, size: tuple[int, int], side: int) -> Array:
        """The (rows, cols) cells from the place `corner` on, with `side` pixels to each."""
        rows, cols = size
        y, x = np.mgrid[: rows + 1, : cols + 1]
        nodes = np.dstack([x, y]) + corner - 0.5
        around = np.array([(-0.4, -0.4), (0.4, -0.4), (0.4, 0.4), (-0.4, 0.4)])
        bends = np.mean([self._bend_at(nodes + step) for step in around], axis=0)
        nodes = _through(self.plane, nodes + bends)
        steps = (np.abs(np.diff(nodes, axis=axis)).reshape(-1, 2) for axis in (0, 1))
        pitch = np.hypot(*(np.median(each, axis=0) for each in steps))  # in the picture's x and y
        scale = np.where(0.8 * pitch > side, side / pitch.clip(1), 1)
        if scale.min() < 1 and min(scale * image.shape[1::-1]) > 1:
            image = cv2.resize(image, None, fx=scale[0], fy=scale[1], interpolation=cv2.INTER_AREA)
            nodes = (nodes + 0.5) * scale - 0.5  # sampling alone would miss thin lines
        square = (np.sign(around).clip(0) * side - 0.5).astype(np.float32)
        board = np.empty((rows, side, cols, side, 3), np.uint8)
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        for row, col in np.ndindex(rows, cols):
            corners = nodes[[row, row, row + 1, row + 1], [col, col + 1, col + 1, col]]
            view = cv2.getPerspectiveTransform(square, corners.astype(np.float32))
            board[row, :, col] = cv2.warpPerspective(
                image, view, (side, side), flags=flags, borderMode=cv2.BORDER_REPLICATE
            )
        return board.reshape(rows * side, cols * side, 3)


def lattices_from(seed: Array, outlines: Array) -> Iterator[Lattice]:
    """That of the outlines which touch, then one that leaps gaps, which may be sea or margin."""
    if (steps := _steps_from(seed, outlines)) is None:
        return
    cells, middles, has_leapt = np.zeros((1, 2), int), seed[:1], False
    while (lattice := _fitted(cells, middles, steps)) is not None:
        places = lattice.places_at(outlines[:, 0])
        near = np.flatnonzero(_is_near(cells, places, _FARTHEST_LEAP) & ~_is_near(cells, places, 0))
        near = near[_fits(lattice, outlines[near], places[near])]
        if not len(near) or np.ptp(cells, axis=0).max() > MAX_SIDE:
            if len(cells) >= _LEAST_CELLS:
                yield lattice
            return
        leap = next(at for at in count(1) if _is_near(cells, places[near], at).any())
        if leap > 1 and len(cells) >= _ENOUGH_CELLS and not has_leapt:
            has_leapt = True
            yield lattice
        near = near[_is_near(cells, places[near], leap)]
        near = near[np.argsort(np.abs(places[near] - places[near].round()).sum(axis=1))]
        new, best = np.unique(places[near].round().astype(int), axis=0, return_index=True)
        cells, middles = np.vstack([cells, new]), np.vstack([middles, outlines[near[best], 0]])


def _steps_from(seed: Array, outlines: Array) -> Array | None:
    """The steps to the next cell across and down, which lines and gaps make longer than its own."""
    to_seed = np.linalg.inv(seed[1:])
    is_alike = np.abs(outlines[:, 1:] @ to_seed - np.eye(2)).max(axis=(1, 2)) < 0.2
    offsets = np.abs((outlines[is_alike, 0] - seed[0]) @ to_seed)
    is_next = (offsets > 0.95) & (offsets < 1.9)
    is_beside = (is_next | (offsets < 0.2)).all(axis=1)
    found = [offsets[is_beside & is_next[:, axis], axis] for axis in (0, 1)]
    if not len(every := np.concatenate(found)):
        return None
    steps: Array = seed[1:] * [[np.median(each if len(each) else every)] for each in found]
    return steps


def _fitted(cells: Array, middles: Array, steps: Array) -> Lattice | None:
    if len(cells) >= _ENOUGH_CELLS and np.linalg.eigvalsh(np.cov(cells.T))[0] > 0.7:
        some = slice(None, None, 1 + len(cells) // _MOST_FITTED)
        plane = cv2.findHomography(cells[some].astype(float), middles[some])[0]
    else:  # too few to show perspective, and perhaps all in one line
        places = np.vstack([np.c_[cells, np.ones(len(cells))], 0.5 * np.eye(2, 3)])
        affine = np.linalg.lstsq(places, np.vstack([middles, 0.5 * steps]), rcond=None)[0]
        plane = np.vstack([affine.T, (0, 0, 1)])
    if plane is None or abs(np.linalg.det(plane)) < 1e-6:
        return None
    origin = cells.min(axis=0) - _MARGIN
    x, y = (cells - origin).T
    field = np.zeros((y.max() + _MARGIN, x.max() + _MARGIN, 3))
    field[y, x] = np.c_[_through(np.linalg.inv(plane), middles) - cells, np.ones(len(cells))]
    smooth = cv2.GaussianBlur(field, (0, 0), 1.2, borderType=cv2.BORDER_CONSTANT)
    return Lattice(cells, middles, plane, smooth[..., :2] / (smooth[..., 2:] + 0.004), origin)


def _fits(lattice: Lattice, outlines: Array, places: Array) -> Array:
    """Which outlines lie on a cell, and are about as large."""
    to_places = np.linalg.inv(lattice.plane)
    middles, half = outlines[:, :1], outlines[:, 1:] / 2
    shape = _through(to_places, middles + half) - _through(to_places, middles - half)
    fits: Array = (
        (np.abs(places - places.round()) < _TOLERANCE)
        & (np.abs(shape[:, [0, 1], [0, 1]] - 0.82) < 0.3)
        & (np.abs(shape[:, [0, 1], [1, 0]]) < _TOLERANCE)
    ).all(axis=1)
    return fits


def _is_near(cells: Array, places: Array, reach: int) -> Array:
    origin = cells.min(axis=0) - _MARGIN
    size = cells.max(axis=0) + _MARGIN - origin
    taken = np.zeros(size, np.uint8)
    taken[tuple((cells - origin).T)] = 1
    near = cv2.dilate(taken, np.ones((2 * reach + 1,) * 2, np.uint8))
    is_near: Array = near[tuple((places - origin).round().clip(0, size - 1).astype(int).T)] > 0
    return is_near


def _through(homography: Array, points: Array) -> Array:
    moved = points @ homography[:, :2].T + homography[:, 2]
    depth = moved[..., 2:]
    through: Array = moved[..., :2] / np.where(np.abs(depth) < 1e-9, 1e-9, depth)
    return through
