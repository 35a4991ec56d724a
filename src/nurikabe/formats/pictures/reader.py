"""From pixels to a reading: finds the grids, picks the puzzle among them, and reads it."""

from __future__ import annotations

import io
from collections.abc import Iterable
from functools import cached_property
from itertools import chain

import numpy as np
from PIL import Image

from nurikabe.formats.pictures.arrays import Array
from nurikabe.formats.pictures.grids import Grid, Site, cut_out, find_sites
from nurikabe.formats.pictures.result import PictureReading
from nurikabe.formats.pictures.settling import Settled, settle
from nurikabe.formats.pictures.shading import find_shading
from nurikabe.formats.pictures.signs import is_clue, likeliest, read_signs
from nurikabe.model import Cell, InputError, Marks
from nurikabe.model.grid import neighbours
from nurikabe.words import later, say, say_now

_MOST_GRIDS, _MOST_SOLVED = 8, 3
_SHOWN_SIDE = 1200
_NO_GRID = later(
    "no grid was found in the picture; it should show the whole puzzle, sharp and from the front"
)


class _Candidate:
    """A grid that may be the puzzle. The solver is asked only if it comes to that."""

    def __init__(self, site: Site, rivals: list[Site], image: Array) -> None:
        self.site, self.rivals = site, rivals
        self.grid, self.signs = read_signs(cut_out(site, image))
        best = likeliest(self.signs)
        self.clues = {cell for cell, sign in best.items() if is_clue(sign)}
        self.has_clear_clue = any(self.signs[cell][best[cell]] > 0.8 for cell in self.clues)

    @property
    def is_plausible(self) -> bool:
        """Unlike a sudoku or a calendar, whose numbers stand side by side."""
        touching = sum(not self.clues.isdisjoint(neighbours(cell)) for cell in self.clues)
        return touching <= max(2, len(self.clues) / 2)

    @cached_property
    def found(self) -> Settled:
        return settle(*self.grid.size, self.signs)

    @property
    def is_sound(self) -> bool:
        return self.found.result.status in ("unique", "timeout")

    @property
    def trouble(self) -> tuple[bool, int]:
        return not self.is_sound, len(self.found.doubtful) + len(self.found.settled)


def read_image(picture: Image.Image) -> PictureReading:
    image = np.asarray(picture)
    first, *others = candidates = _candidates(image)
    # A small grid that is sound may be the example beside a puzzle that was misread.
    worthy = [
        each for each in others if not first.is_plausible or each.site.area > first.site.area / 2
    ]
    readings = (_best_of_rivals(each, image) for each in [first, *worthy][:_MOST_SOLVED])
    chosen = next((each for each in readings if each.is_sound), first)
    other_grids = sum(
        each.is_plausible and len(each.clues) > 2 and each.clues != chosen.clues
        for each in candidates
        if chosen.site is not each.site and all(chosen.site is not rival for rival in each.rivals)
    )
    puzzle, result, settled, doubtful = chosen.found
    marks, shown = _marks(chosen), _jpeg(chosen.grid)
    return PictureReading(puzzle, marks, result.status, doubtful, settled, other_grids, shown)


def _candidates(image: Array) -> list[_Candidate]:
    """The grids that hold clues, the likeliest to be meant first."""
    every = [_first_with_clues(sites, image) for sites in find_sites(image)[:_MOST_GRIDS]]
    found = [each for each in every if each.has_clear_clue]
    if not found:
        if every and min(size := every[0].grid.size) > 3:
            raise InputError(
                say(
                    "a grid of {rows}x{cols} was found in the picture, but no clue",
                    rows=size[0],
                    cols=size[1],
                )
            )
        raise InputError(say_now(_NO_GRID))
    largest = max(each.site.area for each in found)

    def rank(candidate: _Candidate) -> tuple[bool, float, int, float]:
        """The largest; among those much of a size, the first on the page."""
        area, (x, y) = candidate.site.area, candidate.site.border.mean(axis=0)
        top = min(each.site.border[:, 1].mean() for each in found if each.site.area > 0.7 * area)
        line = round((y - top) / area**0.5)
        return not candidate.is_plausible, -min(area, 0.7 * largest), line, x

    return sorted(found, key=rank)


def _first_with_clues(sites: list[Site], image: Array) -> _Candidate:
    """On a lattice that is too fine, each digit is cut in two."""
    tried = (
        _Candidate(site, sites[at + 1 :], image) for at, site in enumerate(sites[:_MOST_SOLVED])
    )
    first = next(tried)
    return next((each for each in chain([first], tried) if each.has_clear_clue), first)


def _best_of_rivals(best: _Candidate, image: Array) -> _Candidate:
    """Where the grid's border is unclear, the one within which the puzzle makes most sense."""
    for site in best.rivals[:_MOST_SOLVED]:
        if any(best.trouble) and (rival := _Candidate(site, [], image)).has_clear_clue:
            best = min(best, rival, key=lambda each: each.trouble)
    return best


def _marks(candidate: _Candidate) -> Marks:
    size, clues = candidate.grid.size, candidate.found.puzzle.clues.keys()
    solution = candidate.found.result.solution if candidate.is_sound else None
    due = solution.sea if solution else frozenset()
    signs = {cell: sign for cell, sign in likeliest(candidate.signs).items() if cell not in clues}
    dots, crosses, scribbles = (
        {cell for cell, sign in signs.items() if sign == kind}
        for kind in ("dot", "cross", "shading")
    )
    sea, land = (
        {(int(row), int(col)) for row, col in np.argwhere(cells)}
        for cells in find_shading(
            candidate.grid, *(_mask(size, each) for each in (clues, dots, due))
        )
    )
    # Some people cross out the sea, and some the land.
    if len(crosses & due) > len(crosses) / 2:
        sea |= crosses
    else:
        sea -= crosses
        land |= crosses
    sea |= scribbles
    return Marks(sea, (land | dots) - sea)


def _mask(size: tuple[int, int], cells: Iterable[Cell]) -> Array:
    mask = np.zeros(size, bool)
    for cell in cells:
        mask[cell] = True
    return mask


def _jpeg(grid: Grid) -> bytes:
    image, file = Image.fromarray(grid.image), io.BytesIO()
    image.thumbnail((_SHOWN_SIDE, _SHOWN_SIDE))
    image.save(file, "JPEG", quality=80)
    return file.getvalue()
