"""What is written in each cell of a grid, whichever way up it was photographed."""

from __future__ import annotations

from itertools import islice
from statistics import median
from typing import TypeAlias

import cv2
import numpy as np

from nurikabe.formats.pictures.arrays import Array
from nurikabe.formats.pictures.grids import Grid
from nurikabe.formats.pictures.network import guesses
from nurikabe.formats.pictures.patches import CELL, Ink, ink_of
from nurikabe.model import Cell

Signs: TypeAlias = dict[Cell, dict[str, float]]
"""For each cell with ink, what the network takes it for, with the chances, likeliest first."""

_MOST_STRETCH = 1.3  # that the network has learnt to bear
_FAINT = 0.25  # of the clues' contrast, as print that shows through from the page's other side
_FARTHEST_DOT = 0.25  # from the middle, in cells
_SAMPLE = 40


def is_clue(sign: str) -> bool:
    return sign == "?" or sign.isdigit()


def likeliest(signs: Signs) -> dict[Cell, str]:
    return {cell: next(iter(chances)) for cell, chances in signs.items()}


def read_signs(grid: Grid) -> tuple[Grid, Signs]:
    """With the grid turned upright, and without any rows of labels."""
    inks = _inks(grid)
    signs = _named(inks)
    if quarters := _quarters_to_turn(inks, signs):
        grid = grid.turned(quarters)
        signs = _named(_inks(grid))
    return _without_labels(grid, signs)


def _inks(grid: Grid) -> dict[Cell, Ink]:
    found = {}
    for row, col in np.ndindex(grid.size):
        grey = cv2.cvtColor(grid.pixels[row, :, col].copy(), cv2.COLOR_RGB2GRAY)
        grey = _narrowed(_narrowed(grey, grid.stretch).T, 1 / grid.stretch).T
        if ink := ink_of(cv2.resize(grey, (CELL, CELL))):
            found[row, col] = ink
    return found


def _narrowed(cell: Array, stretch: float) -> Array:
    """Of a cell that was far wider than high, the part around its ink."""
    if stretch < 1.1 * _MOST_STRETCH:
        return cell
    side = cell.shape[1]
    width, rim = round(side * _MOST_STRETCH / stretch), max(1, side // 16)
    relief = np.ptp(cell[3 * rim : -3 * rim], axis=0).astype(float)
    middle = rim + round(np.average(np.arange(side - 2 * rim), weights=relief[rim:-rim] ** 2 + 1))
    # It is set in the middle of plain ground, as a number beside a line would seem to have a 1.
    ground = np.median(cell, axis=1, keepdims=True).astype(cell.dtype)
    is_line = relief <= relief.max() / 4
    is_line[rim:-rim] = False
    padding = ground.repeat(width // 2, axis=1)
    return np.hstack([padding, np.where(is_line, ground, cell), padding])[:, middle:][:, :width]


def _named(inks: dict[Cell, Ink]) -> Signs:
    signs = dict(zip(inks, guesses([ink.patch for ink in inks.values()]), strict=True))
    best = likeliest(signs)
    contrasts = [inks[cell].contrast for cell, sign in best.items() if is_clue(sign)]
    faint = _FAINT * median(contrasts or [0])
    for cell, ink in inks.items():
        if best[cell] == "dot" and ink.off_centre > _FARTHEST_DOT:
            del signs[cell]
        elif ink.contrast < faint:  # a faint clue is still open to the solver
            clues = {sign: 0.05 * chance for sign, chance in signs[cell].items() if is_clue(sign)}
            is_dot = best[cell] == "dot" and ink.contrast > faint / 2
            signs[cell] = {"dot" if is_dot else "blank": 1 - sum(clues.values()), **clues}
    return signs


def _quarters_to_turn(inks: dict[Cell, Ink], signs: Signs) -> int:
    """A phone that is held flat over a page cannot tell which way is up."""
    written = (cell for cell, sign in likeliest(signs).items() if is_clue(sign) or sign == "other")
    patches = [inks[cell].patch for cell in islice(written, _SAMPLE)]

    def legibility(quarters: int) -> float:
        turned: list[Array] = [np.rot90(patch, quarters) for patch in patches]
        return sum(
            max((chance for sign, chance in each.items() if is_clue(sign)), default=0)
            for each in guesses(turned)
        )

    needed = 1.1 * legibility(0) + 0.3
    if needed > len(patches):
        return 0
    return max((needed, 0), *((legibility(quarters), quarters) for quarters in (1, 2, 3)))[1]


def _without_labels(grid: Grid, signs: Signs) -> tuple[Grid, Signs]:
    """Clues never stand side by side, so a border row that is full of writing names the columns."""
    rows, cols = grid.size
    written = np.zeros(grid.size, bool)
    for cell, sign in likeliest(signs).items():
        written[cell] = is_clue(sign) or sign == "other"
    top, bottom, left, right = (
        int(min(rows, cols) > 3 and line[1:-1].mean() > 0.75 and written[1:-1, 1:-1].mean() < 0.5)
        for line in (written[0], written[-1], written[:, 0], written[:, -1])
    )
    return grid.part(slice(top, rows - bottom), slice(left, cols - right)), {
        (row - top, col - left): chances
        for (row, col), chances in signs.items()
        if top <= row < rows - bottom and left <= col < cols - right
    }
