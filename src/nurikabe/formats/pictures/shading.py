"""Which cells are shaded as sea, told from shadows and from the colour of undecided cells.

Two rules of the puzzle do most of it: clues are land, and the sea has no pool.
"""

from __future__ import annotations

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from nurikabe.formats.pictures.arrays import Array
from nurikabe.formats.pictures.grids import Grid

# Colours are logarithms, so that a difference is a ratio, which dim light leaves as it is.
_BLACK = 30
_SAME, _SHADED, _ALIKE = 0.07, 0.17, 0.45
_MOST_POOLED = 0.55  # of the sea's cells, by a player's mistakes
_MOSTLY = 0.85
_MOST_COLOURS = 12
_BLOCK = np.ones((2, 2), np.uint8)


def find_shading(grid: Grid, is_clue: Array, is_dot: Array, is_due: Array) -> tuple[Array, Array]:
    """The sea, and the cells whose colour marks them as land.

    `is_due` is the solution's sea, if known. It only tells which of two colours stands for sea.
    """
    side = grid.pixels.shape[1]
    inner = slice(side // 5, side - side // 5, max(1, side // 16))
    samples = np.log(grid.pixels[:, inner, :, inner].astype(np.float32) + _BLACK)
    colours = np.median(samples, axis=(1, 3))
    is_land = is_clue | is_dot
    if _is_evenly_lit(colours, samples):
        return _by_colour(colours, is_clue, is_land, is_due)
    halves = slice(samples.shape[1] // 2), slice(samples.shape[1] // 2, None)
    quarters = np.dstack([samples[:, y, :, x].mean(axis=(1, 3, 4)) for y in halves for x in halves])
    quarters[is_land] = colours[is_land].mean(axis=1, keepdims=True)  # whatever their ink
    is_ink_light = (samples.mean(axis=(1, 3)) - colours)[is_clue].sum() > 0
    ways = (1, -1) if is_ink_light else (1,)  # in a dark theme, the sea may be the lighter
    seas = (_by_contrast(way * quarters, is_land) for way in ways)
    return max(seas, key=np.count_nonzero), np.zeros_like(is_land)


def _is_evenly_lit(colours: Array, samples: Array) -> bool:
    """As on a screen: cells are flat, and neighbours either match or plainly differ."""
    steps = np.concatenate(
        [np.abs(np.diff(colours, axis=axis)).max(axis=2).flat for axis in (0, 1)]
    )
    slight = steps[steps < _SAME]
    unevenness = np.median(np.abs(samples - colours[:, None, :, None]), axis=(1, 3, 4))
    return bool(
        (not len(slight) or np.percentile(slight, 70) < 0.002)
        and np.percentile(unevenness, 90) < 0.01
    )


def _by_colour(
    colours: Array, is_clue: Array, is_land: Array, is_due: Array
) -> tuple[Array, Array]:
    groups = list(_groups(colours))
    paper, is_paper = max(groups, key=lambda group: (group[1] & is_clue).sum())
    others = [
        (colour, cells) for colour, cells in groups if (cells & is_land).sum() <= cells.sum() / 8
    ]
    others = [(colour, cells) for colour, cells in others if cells is not is_paper]
    undecided = next((colour for colour, cells in others if _pooled(cells) > _MOST_POOLED), None)
    is_undecided_apart = undecided is not None and _pooled(is_paper) < _MOST_POOLED
    ground = undecided if undecided is not None else paper

    def depth(colour: Array) -> float:
        """How far it is from both plain colours. One between them, and near one, is a highlight."""
        from_paper, from_ground = _distance(colour, paper), _distance(colour, ground)
        is_between = max(from_paper, from_ground) < _distance(paper, ground)
        nearest = min(from_paper, from_ground)
        return 0 if is_between and nearest < _ALIKE else nearest

    shaded = [(colour, cells) for colour, cells in others if depth(colour) > _SHADED]
    sea = np.zeros_like(is_land)
    if shaded:
        least = max(cells.sum() for _, cells in shaded) / 8

        def merit(group: tuple[Array, Array]) -> tuple[float, bool, float]:
            """Late in a game the undecided cells are mostly sea too, but they are fewer."""
            colour, cells = group
            agreement = (is_due[cells] - _MOSTLY).sum() if cells.sum() > 2 else 0
            return max(agreement, 0), cells.sum() > least, depth(colour)

        chosen = max(shaded, key=merit)[0]
        for colour, cells in shaded:
            sea |= cells & (_distance(colour, chosen) < min(0.4 * depth(chosen), _ALIKE))
    is_plain = is_paper & ~is_clue
    is_undecided_apart |= _is_left_open(~(sea | is_paper | is_land), is_plain, is_due)
    return sea & ~is_land, is_plain & is_undecided_apart


def _is_left_open(rest: Array, is_plain: Array, is_due: Array) -> bool:
    """Late in a game, undecided cells form no pools. But they hold the sea that is still due."""
    return bool(
        (rest & is_due).sum() > 2 and is_plain.any() and is_due[is_plain].mean() < 1 - _MOSTLY
    )


def _groups(colours: Array) -> Iterator[tuple[Array, Array]]:
    """Each colour that occurs, the commonest first, with its cells."""
    left = np.ones(colours.shape[:2], bool)
    for _ in range(_MOST_COLOURS):
        if not left.any():
            return
        _, firsts, counts = np.unique(
            (colours[left] / _SAME).round(), axis=0, return_index=True, return_counts=True
        )
        colour = colours[left][firsts[counts.argmax()]]
        cells = left & (np.abs(colours - colour).max(axis=2) < _SAME)
        left &= ~cells
        yield colour, cells


def _distance(one: Array, other: Array) -> float:
    return float(np.abs(one - other).max())


def _by_contrast(quarters: Array, is_land: Array) -> Array:
    """Given the brightness of each cell's four quarters."""
    brightness = quarters.mean(axis=2)
    depth = np.where(is_land, 0, _light_on(brightness) - brightness)
    # Sea ends at the sides of cells, and a shadow anywhere.
    depth[_light_on(quarters.min(axis=2)) - quarters.max(axis=2) < depth / 5] = 0
    if not (depth > _SHADED).any():
        return np.zeros_like(is_land)
    usual = float(np.median(depth[depth > _SHADED]))
    sea = depth > max(_SHADED, 0.4 * usual)
    joined: Array = _with_pools(sea, brightness, usual / 4) & ~is_land
    if _pooled(joined) <= _MOST_POOLED:
        return joined
    # These were corners of a shadow or of the undecided cells, unless they are many.
    is_sea: Array = sea & (sea.sum() > joined.sum() / 2)
    return is_sea


def _light_on(brightness: Array) -> Array:
    """Every 2x2 block holds land, so its brightest cell shows how much light falls there."""
    padded = np.pad(brightness, 1, constant_values=np.inf)
    blocks = sliding_window_view(padded, (2, 2)).max(axis=(2, 3))
    light: Array = sliding_window_view(blocks, (2, 2)).min(axis=(2, 3))
    return light


def _with_pools(sea: Array, brightness: Array, tolerance: float) -> Array:
    """With the cells beside it that are as dark."""
    joined = sea.copy()
    is_level = [np.abs(np.diff(brightness, axis=axis)) < tolerance for axis in (0, 1)]
    count = 0
    while count < (count := joined.sum()):
        for cells, level in ((joined, is_level[0]), (joined.T, is_level[1].T)):
            cells[1:] |= cells[:-1] & level
            cells[:-1] |= cells[1:] & level
    return joined


def _pooled(cells: Array) -> float:
    """The share of them that lie in a 2x2 block of them."""
    whole = cells[1:, 1:] & cells[1:, :-1] & cells[:-1, 1:] & cells[:-1, :-1]
    in_block = cv2.dilate(np.pad(whole, ((0, 1), (0, 1))).view(np.uint8), _BLOCK)
    return float(in_block.sum() / max(1, cells.sum()))
