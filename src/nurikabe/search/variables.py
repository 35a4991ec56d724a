# cython: language_level=3
"""The variables of a puzzle.

Cells are numbered inside a frame, so that no neighbour needs a bounds test. Variable `cell` says
that the cell is sea. Each later variable is an *option*: it says that one island owns one cell, and
exists only where the island can reach that cell. Variable 0 lies in the frame and is always false,
so it stands for every option that does not exist.

The islands of `?` clues share one set of options, which counts as the island SHARED. So do the
largest islands, where they would make too many options. In most puzzles no island shares.
"""

from __future__ import annotations

from collections.abc import Sequence

import cython

if not cython.compiled:
    from nurikabe.model import LAND, SEA, UNDECIDED
    from nurikabe.native.arena import Arena, Ints
    from nurikabe.native.meter import Meter

    SHARED = 0
    MOST_OPTIONS = 1_500_000
    FRAME = SEA | LAND  # a state with the sea's bit, as no island can enter either


class Variables:
    def __init__(
        self,
        rows: cython.int,
        cols: cython.int,
        values: Sequence[int],
        states: bytes,
        most_options: cython.longlong,
        meter: Meter,
    ) -> None:
        self.arena = Arena()
        self.rows = rows
        self.cols = cols
        self.stride = cols + 1
        self.cells = (rows + 2) * self.stride + 1
        self.ring = self.arena.ints(9)  # the steps around a cell, clockwise from above and back
        self.ring[0] = self.ring[8] = -self.stride
        self.ring[1], self.ring[2], self.ring[3] = 1 - self.stride, 1, 1 + self.stride
        at: cython.int
        for at in range(4):
            self.ring[4 + at] = -self.ring[at]
        self.read_cells(values, states)
        self.number_islands(self.largest_alone(most_options))
        self.slack = self.outline_slack()

        self.count = self.cells
        self.capacity = 5 * self.cells
        self.cell_of = self.arena.ints(self.capacity)
        self.first_option = self.arena.ints(self.islands + 1)
        self.first_option[0] = self.count
        option_at: Ints = self.arena.ints(self.cells)
        self.add_options(SHARED, 0, self.shared_clues, option_at)
        for at in range(1, self.islands):
            self.add_options(at, self.shared_clues + at - 1, 1, option_at)
            meter.spend(self.count - self.first_option[at])
        self.link_options()

    def cell_at(self, row: cython.int, col: cython.int) -> cython.int:
        return (row + 1) * self.stride + col + 1

    def read_cells(self, values: Sequence[int], states: bytes) -> cython.int:
        self.clue = self.arena.ints(self.cells)  # -1 for any size
        self.state = self.arena.ints(self.cells)
        self.row_of = self.arena.ints(self.cells)
        self.col_of = self.arena.ints(self.cells)
        self.clue_cells = self.arena.ints(self.cells)
        self.clues = 0
        cell: cython.int
        row: cython.int
        col: cython.int
        for cell in range(self.cells):
            self.state[cell] = FRAME
        for row in range(self.rows):
            for col in range(self.cols):
                cell = self.cell_at(row, col)
                self.row_of[cell], self.col_of[cell] = row, col
                self.clue[cell] = values[row * self.cols + col]
                self.state[cell] = states[row * self.cols + col] if states else UNDECIDED
                self.clue_cells[self.clues] = cell
                self.clues += self.clue[cell] != 0
        return 0

    def largest_alone(self, most_options: cython.longlong) -> cython.int:
        """The largest clue that can have options of its own."""
        largest: cython.int = self.cells
        at: cython.int
        while largest:
            options: cython.longlong = 0
            for at in range(self.clues):
                size: cython.longlong = self.clue[self.clue_cells[at]]
                options += min(2 * size * size, self.cells) if 0 < size <= largest else 0
            if options <= most_options:
                break
            largest = largest * 3 // 4
        return largest

    def number_islands(self, largest: cython.int) -> cython.int:
        """Puts the shared clues first in `clue_cells`, and notes the island beside each cell."""
        cells: Ints = self.clue_cells
        self.shared_clues = 0
        at: cython.int
        side: cython.int
        for at in range(self.clues):
            if not 0 < self.clue[cells[at]] <= largest:
                cells[at], cells[self.shared_clues] = cells[self.shared_clues], cells[at]
                self.shared_clues += 1
        self.islands = 1 + self.clues - self.shared_clues
        self.island_size = self.arena.ints(self.islands)  # 0 for SHARED
        self.beside = self.arena.ints(self.cells)  # 1 + the only island that may own it; -1: none
        for at in range(self.clues):
            island: cython.int = max(at - self.shared_clues + 1, 0)
            self.island_size[island] = self.clue[cells[at]] if island != SHARED else 0
            self.beside[cells[at]] = -1
            for side in range(4):
                near: cython.int = cells[at] + self.ring[2 * side]
                self.beside[near] = -1 if self.beside[near] else 1 + island
        return 0

    def outline_slack(self) -> cython.int:
        """By how much the islands' half perimeters can, in all, exceed the least for their sizes.

        Their outlines lie along the frame or the sea. A sea of n cells has at most 2n + 2 sides,
        and each one on the frame takes a side from both; it needs one there between any two clues.
        """
        slack: cython.longlong = self.rows * self.cols + 1 + self.rows + self.cols
        on_frame: cython.int = 0
        at: cython.int
        for at in range(self.clues):
            cell: cython.int = self.clue_cells[at]
            if not 0 < self.clue[cell] <= self.cells:
                return self.cells
            slack -= self.clue[cell] + _least_half_perimeter(self.clue[cell])
            on_frame += not (
                0 < self.row_of[cell] < self.rows - 1 and 0 < self.col_of[cell] < self.cols - 1
            )
        return max(slack - (on_frame if on_frame > 1 else 0), -self.cells)

    def add_options(
        self, island: cython.int, start: cython.int, count: cython.int, option_at: Ints
    ) -> cython.int:
        """Adds options for `count` of `clue_cells`, then for all within reach, nearest first."""
        if self.count + self.cells > self.capacity:
            self.capacity *= 2
            self.cell_of = self.arena.grown(self.cell_of, self.count, self.capacity)
        cell_of: Ints = self.cell_of
        beside: Ints = self.beside
        first: cython.int = self.count
        end: cython.int = first + count
        at: cython.int
        side: cython.int
        for at in range(count):
            cell_of[first + at] = self.clue_cells[start + at]
        at = first
        steps: cython.int = (self.island_size[island] or self.cells) - 1
        farthest: cython.int = self.cells  # in rows and columns from the clue
        row: cython.int = self.row_of[cell_of[first]]
        col: cython.int = self.col_of[cell_of[first]]
        if island != SHARED:
            farthest = _least_half_perimeter(self.island_size[island]) + self.slack - 2
        while steps and at < end:
            steps -= 1
            layer_end: cython.int = end
            while at < layer_end:
                for side in range(4):
                    cell: cython.int = cell_of[at] + self.ring[2 * side]
                    allowed: cython.int = (beside[cell] == 0) | (beside[cell] == 1 + island)
                    allowed &= (
                        abs(self.row_of[cell] - row) + abs(self.col_of[cell] - col) <= farthest
                    )
                    cell_of[end] = cell
                    end += allowed & (option_at[cell] < first) & (self.state[cell] & SEA == 0)
                    option_at[cell] = first
                at += 1
        self.count = self.first_option[island + 1] = end
        return 0

    def link_options(self) -> cython.int:
        """Chains each cell's options from its sea variable, and each option to its neighbours."""
        self.island_of = self.arena.ints(self.count)
        self.next_option = self.arena.ints(self.count)
        self.neighbours = self.arena.ints(4 * self.count)
        cell: cython.int
        island: cython.int
        option: cython.int
        side: cython.int
        for cell in range(self.cells):
            self.cell_of[cell] = cell
            self.island_of[cell] = -1
        for island in range(self.islands):
            first: cython.int = self.first_option[island]
            for option in range(first, self.first_option[island + 1]):
                cell = self.cell_of[option]
                self.island_of[option] = island
                self.next_option[option] = self.next_option[cell]
                self.next_option[cell] = option
            for option in range(first, self.first_option[island + 1]):
                for side in range(4):
                    other: cython.int = self.next_option[self.cell_of[option] + self.ring[2 * side]]
                    self.neighbours[4 * option + side] = other if other >= first else 0
        return 0


@cython.cfunc
@cython.exceptval(check=False)
def _least_half_perimeter(size: cython.int) -> cython.int:
    half: cython.int = 2
    while half * half < 4 * size:
        half += 1
    return half
