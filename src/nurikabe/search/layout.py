# cython: language_level=3
"""The variables of a puzzle.

Cells are numbered inside a frame, so that no neighbour needs a bounds test. Variable `cell` says
that the cell is sea. Each later variable is an *option*: it says that one island owns one cell, and
exists only where the island can reach that cell. Variable 0 lies in the frame and is always false,
so it stands for every option that does not exist.
"""

from __future__ import annotations

from collections.abc import Sequence

import cython

from nurikabe import model

if not cython.compiled:
    from nurikabe.native.arena import Arena, Ints
    from nurikabe.search.learning.trail import Meter

SEA = cython.declare(cython.int, model.SEA)
FRAME = cython.declare(cython.int, 3)


class Layout:
    def __init__(
        self,
        rows: cython.int,
        cols: cython.int,
        values: tuple[int, ...],
        states: bytes,
        meter: Meter,
    ) -> None:
        self.arena = Arena()
        self.rows = rows
        self.cols = cols
        self.stride = cols + 1
        self.cells = (rows + 2) * self.stride + 1
        self.step = self.arena.ints(4)
        self.step[0], self.step[1], self.step[2], self.step[3] = -self.stride, -1, 1, self.stride
        self.read_clues(values, states)
        self.variables = self.cells
        self.capacity = 4 * self.cells
        self.cell_of = self.arena.ints(self.capacity)
        option_at: Ints = self.arena.ints(self.cells)
        self.first_option = self.arena.ints(self.islands + 1)
        self.first_option[0] = self.variables
        island: cython.int
        for island in range(self.islands):
            self.add_options(island, option_at)
            self.first_option[island + 1] = self.variables
            meter.spend(self.variables - self.first_option[island])
        self.link_options()

    def cell_at(self, row: cython.int, col: cython.int) -> cython.int:
        return (row + 1) * self.stride + col + 1

    def read_clues(self, values: Sequence[int], states: bytes) -> cython.int:
        self.state = self.arena.ints(self.cells)
        self.beside = self.arena.ints(
            self.cells
        )  # 1 + the island of a clue here or beside; -1: two
        self.clue_cell = self.arena.ints(self.cells)
        self.island_size = self.arena.ints(self.cells)  # 0 for any
        self.islands = 0
        self.sea_total = self.rows * self.cols
        cell: cython.int
        row: cython.int
        col: cython.int
        side: cython.int
        for cell in range(self.cells):
            self.state[cell] = FRAME
        for row in range(self.rows):
            for col in range(self.cols):
                cell = self.cell_at(row, col)
                clue: cython.int = values[row * self.cols + col]
                self.state[cell] = states[row * self.cols + col] if states else 0
                if clue:
                    self.clue_cell[self.islands] = cell
                    self.island_size[self.islands] = max(clue, 0)
                    self.islands += 1
                    self.sea_total = max(self.sea_total - clue, -1) if clue > 0 else -1
                    self.beside[cell] = -1
                    for side in range(4):
                        near: cython.int = cell + self.step[side]
                        self.beside[near] = -1 if self.beside[near] else self.islands
        return 0

    def add_options(self, island: cython.int, option_at: Ints) -> cython.int:
        """Gives the island an option for each cell within its reach, nearest first."""
        if self.variables + self.cells > self.capacity:
            self.capacity *= 2
            self.cell_of = self.arena.grown(self.cell_of, self.variables, self.capacity)
        cell_of: Ints = self.cell_of
        first: cython.int = self.variables
        end: cython.int = first + 1
        at: cython.int = first
        cell_of[first] = self.clue_cell[island]
        steps: cython.int = (self.island_size[island] or self.cells) - 1
        side: cython.int
        while steps and at < end:
            steps -= 1
            layer_end: cython.int = end
            while at < layer_end:
                for side in range(4):
                    cell: cython.int = cell_of[at] + self.step[side]
                    if option_at[cell] >= first or self.state[cell] & SEA:
                        continue
                    if self.beside[cell] == 0 or self.beside[cell] == island + 1:
                        option_at[cell] = end
                        cell_of[end] = cell
                        end += 1
                at += 1
        self.variables = end
        return 0

    def link_options(self) -> cython.int:
        """Chains each cell's options from its sea variable, and each option to its neighbours."""
        self.island_of = self.arena.ints(self.variables)
        self.next_option = self.arena.ints(self.variables)
        self.neighbours = self.arena.ints(4 * self.variables)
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
                    other: cython.int = self.next_option[self.cell_of[option] + self.step[side]]
                    self.neighbours[4 * option + side] = other if other >= first else 0
        return 0
