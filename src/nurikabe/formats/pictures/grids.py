"""The grids in a picture, each cut out and straightened."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import cv2
import numpy as np

from nurikabe.formats.pictures.arrays import Array
from nurikabe.formats.pictures.extent import Extent, find_extents
from nurikabe.formats.pictures.lattice import Lattice, lattices_from
from nurikabe.formats.pictures.outlines import buckets, find_outlines, sides_of
from nurikabe.formats.pictures.patches import CELL
from nurikabe.formats.pictures.silhouette import silhouettes
from nurikabe.model import check_size

_MOST_SEEDS = 60
_MOST_CELLS_SEEN = 8000  # on and around all lattices, after which no other is begun
_LEAST_DRAWN = 0.75
_MOST_PIXELS = 3200  # along a side of the straightened grid


class Site(NamedTuple):
    """Where a grid may be."""

    lattice: Lattice
    extent: Extent
    border: Array
    """Its four corners in the picture."""

    @property
    def area(self) -> float:
        return cv2.contourArea(self.border)

    def shares(self, other: Site) -> float:
        """The area that lies in both."""
        return cv2.intersectConvexConvex(self.border, other.border)[0]


@dataclass(frozen=True)
class Grid:
    pixels: Array
    """By row, y, column, x and colour."""
    stretch: float
    """The width of a cell in the picture, over its height."""

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[0], self.pixels.shape[2]

    @property
    def image(self) -> Array:
        rows, side, cols = self.pixels.shape[:3]
        return self.pixels.reshape(rows * side, cols * side, 3)

    def turned(self, quarters: int) -> Grid:
        pixels = np.rot90(np.rot90(self.pixels, quarters, (0, 2)), quarters, (1, 3))
        return replace(self, pixels=pixels, stretch=self.stretch ** (-1) ** quarters)

    def part(self, rows: slice, cols: slice) -> Grid:
        return replace(self, pixels=self.pixels[rows, :, cols])


def find_sites(image: Array) -> list[list[Site]]:
    """For each grid, its likeliest site, and then any rivals."""
    found: list[list[Site]] = []
    grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
    sites = [*_sites_of_outlines(image, grey), *_sites_of_silhouettes(grey)]
    for site in sorted(sites, key=lambda each: -each.extent.score):
        near = (at for at in found if site.shares(at[0]) > min(site.area, at[0].area) / 2)
        if (rivals := next(near, None)) is None:
            found.append([site])
        elif _is_rival(site, rivals[0]) and all(
            site.extent.size != at.extent.size for at in rivals
        ):
            rivals.append(site)
    return found


def _is_rival(site: Site, best: Site) -> bool:
    own, other = site.extent, best.extent
    is_close = own.score > 0.8 * other.score
    return site.area > best.area / 2 and (is_close or own.drawn >= other.drawn)


def cut_out(site: Site, image: Array) -> Grid:
    rows, cols = size = site.extent.size
    check_size(rows, cols)
    side = min(CELL, _MOST_PIXELS // max(size))
    pixels = site.lattice.straightened(image, site.extent.corner, size, side)
    top, right, bottom, left = np.linalg.norm(site.border - np.roll(site.border, -1, 0), axis=1)
    stretch = (top + bottom) / cols / ((left + right) / rows)
    return Grid(pixels.reshape(rows, side, cols, side, 3), float(stretch))


def _sites_of_silhouettes(grey: Array) -> Iterator[Site]:
    for lattice, (rows, cols) in silhouettes(grey):  # scored below a grid whose lines show
        yield from _placed(lattice, Extent(np.zeros(2, int), (rows, cols), 1.0, rows * cols / 2))


def _sites_of_outlines(image: Array, grey: Array) -> Iterator[Site]:
    """From seeds that are large, and have many like them nearby."""
    outlines = find_outlines(grey)
    if not len(outlines):
        return
    sides, keys = sides_of(outlines), buckets(outlines, 4)
    _, bucket, counts = np.unique(keys, axis=0, return_inverse=True, return_counts=True)
    bucket = bucket.ravel()
    promise = counts[bucket] * np.sqrt(sides)
    cells_seen = 0
    for _ in range(_MOST_SEEDS):
        if promise[seed := int(promise.argmax())] <= 0 or cells_seen > _MOST_CELLS_SEEN:
            return
        promise[seed] = 0
        promise[bucket == bucket[seed]] *= 0.7  # so that no one patch of clutter has every turn
        smaller = np.log2(sides[seed] / sides)
        for lattice in lattices_from(outlines[seed], outlines[np.abs(smaller) < 1.3]):
            cells_seen += int(np.prod(np.ptp(lattice.cells, axis=0) + 9))
            for site in _sites_on(lattice, image):
                places = site.lattice.places_at(outlines[:, 0]) - site.extent.corner + 0.5
                is_inside = ((places > 0) & (places < site.extent.size[::-1])).all(axis=1)
                promise[is_inside & (np.abs(smaller) < 0.65)] = 0
                if min(site.extent.size) > 1 and site.extent.drawn >= _LEAST_DRAWN:
                    yield site


def _sites_on(lattice: Lattice, image: Array) -> Iterator[Site]:
    extents = find_extents(lattice, image)
    if (refitted := lattice.within(extents[0].corner, extents[0].size)) is not lattice:
        lattice, extents = refitted, find_extents(refitted, image)
    for extent in extents:
        yield from _placed(lattice, extent)


def _placed(lattice: Lattice, extent: Extent) -> Iterator[Site]:
    """Unless it reaches past the horizon."""
    rows, cols = extent.size
    corners = extent.corner - 0.5 + [(0, 0), (cols, 0), (cols, rows), (0, rows)]
    border = lattice.pixels_at(corners).astype(np.float32)
    if cv2.isContourConvex(border):
        yield Site(lattice, extent, border)
