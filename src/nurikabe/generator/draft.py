# cython: language_level=3
"""A solved board that can be changed a little at a time, and changed back."""

from __future__ import annotations

import cython

from nurikabe.model import Puzzle, Solution

if not cython.compiled:
    from nurikabe.generator.floods import Floods
    from nurikabe.model import LAND, SEA
    from nurikabe.native.arena import Arena, Ints
    from nurikabe.native.random_source import RandomSource

# What a cell holds, when it is not a clue.
OUTSIDE = -2
SEA_CELL = -1
LAND_CELL = 0
MISFIT = 2  # what a cell of the wrong kind weighs against a clue that is one off

BARRED = -2
"""For `bind`: a cell that may hold no clue. Any clue is -1, as in a puzzle."""
NO_CLUE = cython.declare(cython.int, BARRED)
LAST_SWEEP = cython.declare(cython.int, 2**31 - 1)


class Draft:
    """Sea, and islands that each hold one clue with their size, inside a frame of OUTSIDE cells.

    Changes go through `write`, and stand until `keep` or `undo`.
    """

    def __init__(self, rows: int, cols: int, random: RandomSource) -> None:
        self.arena = Arena()
        self.random = random
        self.rows, self.cols = rows, cols
        self.stride = cols + 1
        self.size = (rows + 2) * self.stride + 1
        self.cells = self.arena.ints(self.size)
        self.islands_of_size = self.arena.ints(self.size)
        self.islands = self.land = 0
        self.sea_links = 0  # pairs of sea cells side by side
        self.land_blocks = 0  # 2x2s of land
        self.close_clues = 0  # pairs of clues two steps apart
        self.edge_clues = 0
        self.image = self.arena.ints(self.size)  # the cell that must hold a clue if this one does
        self.unmatched = 0  # clues whose image holds none
        self.bound_state = self.arena.ints(self.size)
        self.bound_clue = self.arena.ints(self.size)
        self.misfits = 0  # how far the cells are from what they are bound to
        self.is_bound = self.is_paired = False
        self.journal = self.arena.ints(8 * self.size + 256)  # pairs of a cell and its old value
        self.written = 0
        self.seen = self.arena.ints(self.size)
        self.sweep = 0
        self.group = self.arena.ints(self.size)  # the cells of the latest flood
        self.floods = Floods(self.size)
        self.sides = self.arena.ints(4)
        for at, step in enumerate((-self.stride, -1, 1, self.stride)):
            self.sides[at] = step
        cell: cython.int
        for cell in range(self.size):
            self.cells[cell] = OUTSIDE
            self.image[cell] = cell

    def pair(self, images: list[int]) -> None:
        """Asks for symmetry: each place's image, row by row. Comes before `load`."""
        for place, image in enumerate(images):
            self.image[self.cell_at(place)] = self.cell_at(image)
            self.is_paired |= image != place

    def bind(self, states: bytes, clues: list[int]) -> None:
        """Asks for these states and clues, where they are not 0. Comes before `load`."""
        for place, (state, clue) in enumerate(zip(states, clues, strict=True)):
            cell: cython.int = self.cell_at(place)
            self.bound_state[cell], self.bound_clue[cell] = state, clue
            self.misfits += self.misfit(cell, OUTSIDE)
        self.is_bound = any(states) or any(clues)

    def misfit(self, cell: cython.int, value: cython.int) -> cython.int:
        clue: cython.int = self.bound_clue[cell]
        cost: cython.int = MISFIT * (self.bound_state[cell] == (LAND if value == SEA_CELL else SEA))
        if clue == NO_CLUE:
            return cost + (value > 0)
        if clue and value <= 0:
            return cost + MISFIT + max(clue, 0)  # worse than the smallest island
        return cost + (abs(value - clue) if clue > 0 else 0)

    def load(self, solution: Solution) -> None:
        """Starts from a board of this size whose sea is legal. Its clues are mended to fit."""
        for place, clue in enumerate(solution.puzzle.values):
            is_sea = solution.states[place] == SEA
            self.write(self.cell_at(place), SEA_CELL if is_sea else int(clue != 0))
        self.renumber()
        self.keep()

    def solution(self) -> Solution:
        clues = [max(value, 0) for value in self._held()]
        return Solution(Puzzle.from_values(self.rows, self.cols, clues), self.states())

    def states(self) -> bytes:
        return bytes([SEA if value == SEA_CELL else LAND for value in self._held()])

    def _held(self) -> list[int]:
        return [self.cells[self.cell_at(place)] for place in range(self.rows * self.cols)]

    def cell_at(self, place: cython.int) -> cython.int:
        """The cell for a place in `Puzzle.values`."""
        return place + place // self.cols + self.stride + 1

    def place_of(self, cell: cython.int) -> cython.int:
        return cell - (cell - 1) // self.stride - self.stride

    def any_cell(self) -> cython.int:
        return self.cell_at(self.random.below(self.rows * self.cols))

    def near(self, cell: cython.int, reach: cython.int) -> cython.int:
        """A random cell at most `reach` rows and columns away."""
        row: cython.int = (cell - 1) // self.stride - 1
        col: cython.int = (cell - 1) % self.stride
        row = self.random.between(max(row - reach, 0), min(row + reach, self.rows - 1))
        col = self.random.between(max(col - reach, 0), min(col + reach, self.cols - 1))
        return (row + 1) * self.stride + col + 1

    def apart(self, one: cython.int, other: cython.int) -> cython.int:
        """In rows or in columns, whichever is more."""
        rows: cython.int = (one - 1) // self.stride - (other - 1) // self.stride
        return max(abs(rows), abs(one - other - rows * self.stride))

    def write(self, cell: cython.int, value: cython.int) -> None:
        if self.cells[cell] != value:
            self.journal[self.written] = cell
            self.journal[self.written + 1] = self.cells[cell]
            self.written += 2
            self.put(cell, value)

    def put(self, cell: cython.int, value: cython.int) -> None:
        old: cython.int = max(self.cells[cell], 0)
        new: cython.int = max(value, 0)
        gained: cython.int = (new > 0) - (old > 0)
        if self.is_bound:
            self.misfits += self.misfit(cell, value) - self.misfit(cell, self.cells[cell])
        if min(value, LAND_CELL) != min(self.cells[cell], LAND_CELL):
            self.count_flip(cell, value)
        if gained:
            self.count_clue(cell, gained)
        self.cells[cell] = value
        self.islands_of_size[old] -= old > 0
        self.islands_of_size[new] += new > 0
        self.islands += gained
        self.land += new - old
        if self.image[cell] != cell:
            self.unmatched += -gained if self.cells[self.image[cell]] > 0 else gained

    def count_flip(self, cell: cython.int, value: cython.int) -> None:
        cells: Ints = self.cells
        to_sea: cython.int = (value == SEA_CELL) - (cells[cell] == SEA_CELL)
        to_land: cython.int = (value >= LAND_CELL) - (cells[cell] >= LAND_CELL)
        at: cython.int
        for at in range(4):
            self.sea_links += to_sea * (cells[cell + self.sides[at]] == SEA_CELL)
            across: cython.int = cell + 2 * (at & 1) - 1
            down: cython.int = ((at & 2) - 1) * self.stride
            others: cython.int = min(cells[across], cells[cell + down], cells[across + down])
            self.land_blocks += to_land * (others >= LAND_CELL)

    def count_clue(self, cell: cython.int, gained: cython.int) -> None:
        cells: Ints = self.cells
        on_edge: cython.bint = False
        at: cython.int
        for at in range(4):
            beside: cython.int = cell + self.sides[at]
            diagonal: cython.int = cell + 2 * (at & 1) - 1 + ((at & 2) - 1) * self.stride
            self.close_clues += gained * (cells[diagonal] > 0)
            if self.is_outside(beside):
                on_edge = True
            else:
                self.close_clues += gained * (cells[beside + self.sides[at]] > 0)
        self.edge_clues += gained * on_edge

    def is_outside(self, cell: cython.int) -> cython.bint:
        """Also while a board is being loaded, when its cells still hold OUTSIDE."""
        return not self.stride < cell < self.size - self.stride - 1 or cell % self.stride == 0

    def sea_loops(self) -> cython.int:
        """If the sea is whole: how many of its links could be cut and leave it so."""
        return max(self.sea_links - (self.rows * self.cols - self.land) + 1, 0)

    def is_tip(self, cell: cython.int) -> cython.bint:
        """Whether it has at most one neighbour of land."""
        land: cython.int = 0
        side: cython.int
        for side in range(4):
            land += self.cells[cell + self.sides[side]] >= LAND_CELL
        return land <= 1

    def keep(self) -> None:
        self.written = 0

    def undo(self) -> None:
        while self.written:
            self.written -= 2
            self.put(self.journal[self.written], self.journal[self.written + 1])

    def clues_changed(self) -> cython.bint:
        """Whether the change makes another puzzle, rather than another solution of this one."""
        at: cython.int
        self.next_sweep()
        for at in range(0, self.written, 2):
            cell: cython.int = self.journal[at]
            if self.seen[cell] != self.sweep:
                self.seen[cell] = self.sweep
                if max(self.cells[cell], 0) != max(self.journal[at + 1], 0):
                    return True
        return False

    def pool_at(self, cell: cython.int) -> cython.int:
        """The top left of a 2x2 of sea that holds `cell`, or 0."""
        corner: cython.int
        for corner in range(4):
            top: cython.int = cell - (corner & 1) - (corner >> 1) * self.stride
            low: cython.int = top + self.stride
            if self.cells[top] == self.cells[top + 1] == SEA_CELL and (
                self.cells[low] == self.cells[low + 1] == SEA_CELL
            ):
                return top
        return 0

    def flood(self, start: cython.int, enough: cython.int) -> cython.int:
        """Fills `group` with the island or piece of sea that holds `start`, and gives its size.

        It may stop once it has `enough` cells.
        """
        kind: cython.int = min(self.cells[start], LAND_CELL)
        self.group[0] = start
        self.seen[start] = self.sweep
        count: cython.int = 1
        at: cython.int = 0
        side: cython.int
        while at < count < enough:
            for side in range(4):
                cell: cython.int = self.group[at] + self.sides[side]
                if min(self.cells[cell], LAND_CELL) == kind and self.seen[cell] != self.sweep:
                    self.seen[cell] = self.sweep
                    self.group[count] = cell
                    count += 1
            at += 1
        return count

    def renumber(self) -> None:
        """Gives one true clue to each island at or beside a written cell."""
        at: cython.int
        side: cython.int
        written: cython.int = self.written
        self.next_sweep()
        for at in range(0, written, 2):
            self.renumber_island(self.journal[at])
            for side in range(4):
                self.renumber_island(self.journal[at] + self.sides[side])

    def renumber_island(self, start: cython.int) -> None:
        """Keeps one of the island's clues where it is, or else picks a cell, best a tip."""
        if self.cells[start] < LAND_CELL or self.seen[start] == self.sweep:
            return
        count: cython.int = self.flood(start, self.size)
        first: cython.int = self.random.below(count)
        chosen: cython.int = 0
        best: cython.int = -7
        at: cython.int
        for at in range(count):
            cell: cython.int = self.group[(first + at) % count]
            merit: cython.int = 2 * ((self.cells[cell] > 0) + (self.cells[self.image[cell]] > 0))
            merit += self.is_tip(cell)
            if self.bound_clue[cell]:
                merit += -6 if self.bound_clue[cell] == NO_CLUE else 6
            if merit > best:
                chosen, best = cell, merit
        for at in range(count):
            self.write(self.group[at], count if self.group[at] == chosen else LAND_CELL)

    def move_clue(self, cell: cython.int) -> None:
        """Brings the clue of the island that holds `cell` to that cell."""
        self.next_sweep()
        count: cython.int = self.flood(cell, self.size)
        at: cython.int
        for at in range(count):
            self.write(self.group[at], count if at == 0 else LAND_CELL)

    def sea_is_whole(self) -> cython.bint:
        """Whether the sea is still one piece. The islands must be numbered."""
        sea: cython.int = self.rows * self.cols - self.land
        start: cython.int = 0
        at: cython.int
        side: cython.int
        for at in range(0, self.written, 2):
            cell: cython.int = self.journal[at]
            if (self.journal[at + 1] == SEA_CELL) == (self.cells[cell] == SEA_CELL):
                continue
            for side in range(5):
                near: cython.int = cell + self.sides[side] if side < 4 else cell
                if self.cells[near] == SEA_CELL:
                    self.floods.start_at(near)
                    start = near
        if not self.floods.all_meet(self.cells, SEA_CELL, self.sides):
            return False
        # They have met, but new sea alone would too. Any more than was written holds some old.
        self.next_sweep()
        return not start or self.flood(start, self.written) >= min(sea, self.written)

    def next_sweep(self) -> None:
        cell: cython.int
        if self.sweep == LAST_SWEEP:
            self.sweep = 0
            for cell in range(self.size):
                self.seen[cell] = 0
        self.sweep += 1
