"""Where on a lattice the grid begins and ends, judged by which sides of cells are drawn.

Outlines cannot tell: a row of sea may have none, and a row of buttons beside the grid may.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from nurikabe.formats.pictures.arrays import Array
from nurikabe.formats.pictures.lattice import Lattice

_SIDE = 24  # pixels to a cell
_BEYOND = 4  # how many cells past the outlines are looked at
_DRAWINGS_BACK = 3
# What a side counts towards a rectangle that holds it.
_DRAWN = 1.0
_LIKELY = 0.3  # the picture's own edge, or a line with no cell seen beside it
_WITHIN_SEA = -0.1
_MISSING = -1.5
_OUT_OF_SIGHT = -20.0
_OTHER_COLOUR, _PLAIN_LINE = 40, 25  # in grey levels


class Extent(NamedTuple):
    corner: Array
    """The place of its first cell."""
    size: tuple[int, int]
    """Rows and columns."""
    drawn: float
    """The share of its sides that are not missing."""
    score: float
    """Grows with each outline and each side that is drawn, and falls with each that is not."""


def find_extents(lattice: Lattice, image: Array) -> list[Extent]:
    """The likeliest; and if its outer rows have few outlines and may be text, one without them."""
    corner = lattice.cells.min(axis=0) - _BEYOND
    cols, rows = map(int, lattice.cells.max(axis=0) + _BEYOND + 1 - corner)
    board = lattice.straightened(image, corner, (rows, cols), _SIDE)
    found = np.zeros((rows, cols), bool)
    found[tuple((lattice.cells - corner).T[::-1])] = True
    is_sea = _like_sea(board, found)
    places = np.dstack(np.meshgrid(range(cols), range(rows))) + corner

    def in_sight(step: tuple[int, int]) -> list[Array]:
        """Whether the picture reaches to a little before each side, and to a little after it."""
        points = (places + np.multiply(step, offset) for offset in (-0.75, -0.25))
        pixels = map(lattice.pixels_at, points)
        return [np.all((at > -1) & (at < image.shape[1::-1]), axis=2) for at in pixels]

    tops = _scores(board, found, is_sea, *in_sight((0, 1)))
    lefts = _scores(*(each.swapaxes(0, 1) for each in (board, found, is_sea, *in_sight((1, 0))))).T

    def extent(top: int, bottom: int, left: int, right: int) -> Extent:
        along, across = tops[top : bottom + 1, left:right], lefts[top:bottom, left : right + 1]
        sides = np.r_[along.flat, across.flat].clip(_MISSING)
        size, drawn = (int(bottom - top), int(right - left)), float((sides > _MISSING).mean())
        score = float(sides.sum() * (1 + found[top:bottom, left:right].mean()) / 2)
        return Extent(corner + np.array([left, top]), size, drawn, score)

    bounds = _best_rectangle(tops, lefts, -corner[1], -corner[0])
    return [extent(*each) for each in dict.fromkeys([bounds, _core(found | is_sea, *bounds)])]


def _core(
    is_cell: Array, top: int, bottom: int, left: int, right: int
) -> tuple[int, int, int, int]:
    within = is_cell[top:bottom, left:right]
    rows, cols = (np.flatnonzero(within.mean(axis=axis) > 0.4) for axis in (1, 0))
    if not (len(rows) and len(cols)):
        return top, bottom, left, right
    return top + rows[0], top + rows[-1] + 1, left + cols[0], left + cols[-1] + 1


def _like_sea(board: Array, found: Array) -> Array:
    """The cells of the colour that fills the gaps among the outlines: a sea with no lines."""
    rows, cols = found.shape
    colours = board.reshape(rows, _SIDE, cols, _SIDE, 3)[:, 5:-4:2, :, 5:-4:2].mean(axis=(1, 3))
    brightness = colours.sum(axis=2)
    light = colours[found][brightness[found].argsort()[found.sum() * 9 // 10]]
    is_within = np.pad(np.ones((rows - 2 * _BEYOND, cols - 2 * _BEYOND), bool), _BEYOND)
    is_gap: Array = is_within & ~found & (np.abs(colours - light).max(axis=2) > _OTHER_COLOUR)
    if not is_gap.any():
        return is_gap
    sea = np.median(colours[is_gap], axis=0)
    is_sea: Array = np.abs(colours - sea).max(axis=2) < np.abs(light - sea).max() / 3
    return is_sea if (is_sea & found).sum() < 2 * (is_sea & is_gap).sum() else np.zeros_like(found)


def _scores(board: Array, found: Array, is_sea: Array, before: Array, after: Array) -> Array:
    """For each cell's top side."""
    strength, found_above = _line_strengths(board, *found.shape), np.roll(found, 1, axis=0)
    sea_above, by_outline = np.roll(is_sea, 1, axis=0), found | found_above
    is_line = strength > np.clip(0.4 * np.percentile(strength[by_outline], 20), 1, _PLAIN_LINE)
    scores = np.where(is_sea & sea_above, _WITHIN_SEA, _MISSING)
    scores[(before != after) | is_line] = _LIKELY
    scores[is_line & (is_sea | sea_above)] = _DRAWN
    scores[(found & found_above) | (by_outline & (strength > 0))] = _DRAWN
    scores[~before & ~after] = _OUT_OF_SIGHT
    return scores


def _line_strengths(board: Array, rows: int, cols: int) -> Array:
    """By how much the colour changes across each top side, less the clutter beside it."""
    half, reach = _SIDE // 2, _SIDE // 6
    centred = np.roll(board, half, axis=0).reshape(rows, _SIDE, cols, _SIDE, 3)[
        ..., reach:-reach, :
    ]
    on = centred[:, half - reach : half + reach].reshape(rows, 2 * reach, cols, 2, -1, 3)
    halves = np.ptp(on.mean(axis=4, dtype=np.float32), axis=1).max(axis=3)
    beside = (
        centred[:, start : start + reach].std(axis=(1, 3), dtype=np.float32).max(axis=2)
        for start in (half - 2 * reach, half + reach)
    )
    strengths: Array = halves.min(axis=2) - 3 * np.minimum(*beside)  # a line runs along both halves
    return strengths


def _best_rectangle(tops: Array, lefts: Array, row: int, col: int) -> tuple[int, int, int, int]:
    """Spreads from the seed while lines lead on, then draws back to where a border closes it."""
    bounds, before = (row, row + 1, col, col + 1), None
    while bounds != before:
        before = top, bottom, left, right = bounds
        top, bottom = _spread(tops[:, left:right], lefts[:, left : right + 1], top, bottom)
        left, right = _spread(lefts[top:bottom].T, tops[top : bottom + 1].T, left, right)
        bounds = top, bottom, left, right
    # Each time from the full spread: clutter beside the grid counts against a row until it is cut.
    rows, cols = bounds[:2], bounds[2:]
    for _ in range(_DRAWINGS_BACK):
        top, bottom = _drawn_back(tops[:, left:right], lefts[:, left : right + 1], *rows)
        left, right = _drawn_back(lefts[top:bottom].T, tops[top : bottom + 1].T, *cols)
    return top, bottom, left, right


def _spread(along: Array, across: Array, first: int, end: int) -> tuple[int, int]:
    """A row more each way, if the lines that cross it are there."""

    def leads_on(row: int) -> bool:
        if not 0 < row < len(across) - 1:
            return False
        in_sight = (along[row : row + 2] > _OUT_OF_SIGHT).mean() > 0.8
        return bool(in_sight and (across[row] > _MISSING).mean() > 0.55)

    return first - leads_on(first - 1), end + leads_on(end)


def _drawn_back(along: Array, across: Array, first: int, end: int) -> tuple[int, int]:
    """The run of these rows whose sides count for most."""
    lines, rows = along.clip(_MISSING).sum(axis=1), across.clip(_MISSING).sum(axis=1)
    as_border = -0.5 * (along < 0).sum(axis=1)
    own, after = slice(first, end), slice(first + 1, end + 1)
    end = first + 1 + int((np.cumsum(rows[own] + lines[after]) + as_border[after]).argmax())
    own = slice(first, end)
    first = end - 1 - int((np.cumsum((rows + lines)[own][::-1]) + as_border[own][::-1]).argmax())
    return first, end
