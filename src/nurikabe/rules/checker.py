# cython: language_level=3
"""Finds the rules that a finished or partly marked board breaks."""

from __future__ import annotations

from typing import Literal

import cython

if not cython.compiled:
    from nurikabe.model import LAND, SEA, UNDECIDED
    from nurikabe.native.arena import Arena, Ints

Rule = Literal[
    "shaded-clue",
    "pool",
    "islands-touch",
    "island-too-big",
    "island-too-small",
    "no-clue",
    "split-sea",
]

OUTSIDE = cython.declare(cython.int, 3)


def broken_rules(
    rows: cython.int, cols: cython.int, values: tuple[int, ...], states: bytes
) -> list[tuple[Rule, list[int]]]:
    """Each broken rule's name, with the places of its cells in `values`."""
    if rows < 1 or cols < 1 or not len(values) == len(states) == rows * cols:
        raise ValueError("the board and the puzzle differ in size")
    checker: _Checker = _Checker(rows, cols, values, states)
    checker.check_sea_cells()
    checker.check_islands()
    checker.check_regions()
    checker.check_sea_pieces()
    return checker.found


@cython.final
@cython.cclass
class _Checker:
    """The board inside a frame of OUTSIDE cells, so that no neighbour needs a bounds test."""

    arena: Arena
    stride: cython.int
    size: cython.int
    state: Ints
    clue: Ints
    seen: Ints  # the number of the last sweep that met the cell
    sweep: cython.int
    group: Ints  # the cells of the latest flood
    found: list[tuple[Rule, list[int]]]

    def __init__(
        self, rows: cython.int, cols: cython.int, values: tuple[int, ...], states: bytes
    ) -> None:
        self.arena = Arena()
        self.stride = cols + 1
        self.size = (rows + 2) * self.stride + 1
        self.state = self.arena.ints(self.size)
        self.clue = self.arena.ints(self.size)
        self.seen = self.arena.ints(self.size)
        self.group = self.arena.ints(self.size)
        self.sweep = 0
        self.found = []
        cell: cython.int
        row: cython.int
        col: cython.int
        for cell in range(self.size):
            self.state[cell] = OUTSIDE
        for row in range(rows):
            for col in range(cols):
                cell = (row + 1) * self.stride + col + 1
                self.state[cell] = states[row * cols + col]
                self.clue[cell] = values[row * cols + col]

    @cython.cfunc
    def check_sea_cells(self) -> None:
        state: Ints = self.state
        cell: cython.int
        for cell in range(self.size):
            if state[cell] != SEA:
                continue
            if self.clue[cell]:
                self.report("shaded-clue", [cell])
            below: cython.int = cell + self.stride
            if state[cell + 1] == SEA and state[below] == SEA and state[below + 1] == SEA:
                self.report("pool", [cell, cell + 1, below, below + 1])

    @cython.cfunc
    def check_islands(self) -> None:
        """An island is a clue with the land joined to it."""
        self.sweep += 1
        cell: cython.int
        at: cython.int
        for cell in range(self.size):
            if not self.clue[cell] or self.state[cell] != LAND or self.seen[cell] == self.sweep:
                continue
            count: cython.int = self.flood(cell, LAND, LAND)
            clues: cython.int = 0
            for at in range(count):
                clues += self.clue[self.group[at]] != 0
            if clues > 1:
                self.report("islands-touch", self.flooded(count))
            elif 0 < self.clue[cell] < count:
                self.report("island-too-big", self.flooded(count))

    @cython.cfunc
    def check_regions(self) -> None:
        """A region is all that the sea walls in: land and undecided cells."""
        self.sweep += 1
        cell: cython.int
        at: cython.int
        for cell in range(self.size):
            if self.state[cell] not in (LAND, UNDECIDED) or self.seen[cell] == self.sweep:
                continue
            count: cython.int = self.flood(cell, LAND, UNDECIDED)
            needed: cython.longlong = 0
            for at in range(count):
                needed += abs(self.clue[self.group[at]])  # a ? is -1, and needs one cell
            if needed > count:
                self.report("island-too-small", self.flooded(count))
            elif needed == 0 and self.holds_land(count):
                self.report("no-clue", self.flooded(count))

    @cython.cfunc
    def holds_land(self, count: cython.int) -> cython.bint:
        """Whether the flooded region has a dot, or would make a pool if it were all sea."""
        at: cython.int
        for at in range(count):
            cell: cython.int = self.group[at]
            above: cython.int = cell - self.stride
            if self.state[cell] == LAND:
                return True
            if self.fills_to_pool(cell) or self.fills_to_pool(cell - 1):
                return True
            if self.fills_to_pool(above) or self.fills_to_pool(above - 1):
                return True
        return False

    @cython.cfunc
    def fills_to_pool(self, top_left: cython.int) -> cython.bint:
        """For a 2x2 with a cell in the region: the others are in it too, or behind a corner."""
        below: cython.int = top_left + self.stride
        open_corners: cython.int = 0
        corner: cython.int
        for corner in range(4):
            state: cython.int = self.state[(below if corner & 2 else top_left) + (corner & 1)]
            if state == UNDECIDED:
                open_corners |= 1 << corner
            elif state != SEA:
                return False
        return open_corners not in (0b0110, 0b1001)

    @cython.cfunc
    def check_sea_pieces(self) -> None:
        """Of the pieces that land keeps apart, all but the one with most room are cut off."""
        self.sweep += 1
        cell: cython.int
        starts = []
        for cell in range(self.size):
            if self.state[cell] == SEA and self.seen[cell] != self.sweep:
                self.flood(cell, SEA, UNDECIDED)
                starts.append(cell)
        if len(starts) > 1:
            self.sweep += 1
            waters = [self.flooded(self.flood(cell, SEA, UNDECIDED)) for cell in starts]
            waters.remove(max(waters, key=len))
            for water in waters:
                self.report("split-sea", [at for at in water if self.state[at] == SEA])

    @cython.cfunc
    @cython.exceptval(check=False)
    def flood(self, start: cython.int, one: cython.int, other: cython.int) -> cython.int:
        """Fills `group` with the cells in either state that join `start`, and counts them."""
        group: Ints = self.group
        seen: Ints = self.seen
        sweep: cython.int = self.sweep
        group[0] = start
        seen[start] = sweep
        count: cython.int = 1
        at: cython.int = 0
        side: cython.int
        while at < count:
            for side in range(4):
                step: cython.int = 1 if side & 1 else self.stride
                cell: cython.int = group[at] + (step if side & 2 else -step)
                if seen[cell] != sweep and self.state[cell] in (one, other):
                    seen[cell] = sweep
                    group[count] = cell
                    count += 1
            at += 1
        return count

    @cython.cfunc
    def flooded(self, count: cython.int) -> list[int]:
        return [self.group[at] for at in range(count)]

    @cython.cfunc
    def report(self, rule: Rule, cells: list[int]) -> None:
        places = [cell - self.stride - (cell - 1) // self.stride for cell in cells]
        self.found.append((rule, places))
