# cython: language_level=3
"""A lower bound on the sea that is still needed, from the rectangle around it.

All that lies outside the finished sea's rectangle is land, in one piece or two, and each piece must
fit in one island. A sea whose rectangle is too small for that needs a cell for each row and column
that it has yet to gain.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.meter import Meter
    from nurikabe.search.variables import Variables

MOST_REMEMBERED = cython.declare(cython.const[cython.int], 1_000_000)
OUT_OF_REACH = cython.declare(cython.const[cython.int], 1000)


class Extent:
    def __init__(self, variables: Variables, longest: cython.int, meter: Meter) -> None:
        """The finished rectangle's height and width add up to at most `longest` + 2."""
        self.variables = variables
        self.meter = meter
        self.longest = longest
        self.known: dict[int, int] = {}

    def shortfall(
        self, top: cython.int, bottom: cython.int, left: cython.int, right: cython.int
    ) -> cython.int:
        """The fewest rows and columns that a sea in this rectangle must still gain."""
        if min(top, left) < 0 or bottom >= self.variables.rows or right >= self.variables.cols:
            return OUT_OF_REACH
        if bottom - top + right - left > self.longest:
            return OUT_OF_REACH
        key: cython.longlong = self.variables.cell_at(top, left)
        key = key * self.variables.cells + self.variables.cell_at(bottom, right)
        known = self.known.get(key)
        if known is not None:
            return known
        self.meter.spend(30 + self.variables.clues)
        fewest: cython.int = 0
        if not self.can_hold_sea(top, bottom, left, right):
            fewest = 1 + min(
                self.shortfall(top - 1, bottom, left, right),
                self.shortfall(top, bottom + 1, left, right),
                self.shortfall(top, bottom, left - 1, right),
                self.shortfall(top, bottom, left, right + 1),
            )
        if len(self.known) > MOST_REMEMBERED:
            self.known.clear()
        self.known[key] = fewest
        return fewest

    def can_hold_sea(
        self, top: cython.int, bottom: cython.int, left: cython.int, right: cython.int
    ) -> cython.bint:
        last_row: cython.int = self.variables.rows - 1
        last_col: cython.int = self.variables.cols - 1
        if bottom - top == last_row:
            return self.fits_an_island(top, bottom, 0, left - 1, True) and self.fits_an_island(
                top, bottom, right + 1, last_col, True
            )
        if right - left == last_col:
            return self.fits_an_island(0, top - 1, left, right, True) and self.fits_an_island(
                bottom + 1, last_row, left, right, True
            )
        return self.fits_an_island(top, bottom, left, right, False)

    def fits_an_island(
        self,
        top: cython.int,
        bottom: cython.int,
        left: cython.int,
        right: cython.int,
        inside: cython.bint,
    ) -> cython.bint:
        """Whether one island could own all the cells inside the rectangle, or all outside it."""
        variables: Variables = self.variables
        area: cython.int = (bottom - top + 1) * (right - left + 1)
        size: cython.int = area if inside else variables.rows * variables.cols - area
        if size == 0:
            return True
        owners: cython.int = 0
        fits: cython.bint = False
        at: cython.int
        for at in range(variables.clues):
            cell: cython.int = variables.clue_cells[at]
            steps: cython.int = self.steps_to_cross(cell, top, bottom, left, right, inside)
            if steps <= 1:  # the clue is in the piece, or joined to it
                owners += 1
                fits = owners == 1 and size + steps <= variables.clue[cell]
            elif not owners:
                fits |= size + steps <= variables.clue[cell]
        return fits

    def steps_to_cross(
        self,
        cell: cython.int,
        top: cython.int,
        bottom: cython.int,
        left: cython.int,
        right: cython.int,
        inward: cython.bint,
    ) -> cython.int:
        """How far the cell is from the inside of the rectangle, or from the board outside it."""
        variables: Variables = self.variables
        row: cython.int = variables.row_of[cell]
        col: cython.int = variables.col_of[cell]
        outside: cython.int = max(top - row, row - bottom, 0) + max(left - col, col - right, 0)
        if inward:
            return outside
        if outside:
            return 0
        return 1 + min(
            row - top if top > 0 else OUT_OF_REACH,
            col - left if left > 0 else OUT_OF_REACH,
            bottom - row if bottom < variables.rows - 1 else OUT_OF_REACH,
            right - col if right < variables.cols - 1 else OUT_OF_REACH,
        )
