# cython: language_level=3
"""Nurikabe as the learning search sees it: its rules, cheapest first, and where to guess."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.model import LAND, SEA
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.cells import Cells
    from nurikabe.search.crowd import Crowd
    from nurikabe.search.detours import Detours
    from nurikabe.search.islands import Islands
    from nurikabe.search.layout import CROWD, FRAME, Layout
    from nurikabe.search.learning.codes import BY_DECISION, RULE_MASK
    from nurikabe.search.learning.trail import Theory, Trail
    from nurikabe.search.reasons import BY_DETOUR, BY_FULL_ISLAND, BY_LINK, BY_POOL, BY_SEA_POCKET
    from nurikabe.search.sea import Sea

OPTIONS_COMPARED = cython.declare(cython.const[cython.int], 1000)  # bounds the cost of a guess
LARGE = cython.declare(cython.const[cython.int], 12)  # smaller islands do not repay `Detours`


class Nurikabe(Theory):
    def __init__(self, layout: Layout, trail: Trail, meter: Meter) -> None:
        self.layout = layout
        self.trail = trail
        self.meter = meter
        self.cells = Cells(layout, trail)
        self.islands = Islands(layout, trail, meter)
        self.sea = Sea(layout, trail, meter)
        island: cython.int
        for island in range(layout.islands):
            if layout.island_size[island] >= LARGE:
                self.detours = Detours(layout, trail, meter)
                break
        if layout.crowd:
            self.crowd = Crowd(layout, trail, meter)
        self.cursor = 0  # the islands before this one are decided

    def start(self) -> cython.bint:
        """Puts the frame, clues and marks on the trail. False if they cannot all hold."""
        layout: Layout = self.layout
        trail: Trail = self.trail
        cell: cython.int
        at: cython.int
        for cell in range(layout.cells):
            if layout.state[cell] == FRAME:
                trail.imply(2 * cell + 1, BY_DECISION)
        self.cells.head = trail.size
        for at in range(layout.clues):
            trail.imply(2 * layout.next_option[layout.clue_cells[at]], BY_DECISION)
        for cell in range(layout.cells):
            state: cython.int = layout.state[cell]
            if (state == SEA) | ((state != FRAME) & (layout.next_option[cell] == 0)):
                trail.imply(2 * cell, BY_DECISION)
            if state == LAND and not trail.imply(2 * cell + 1, BY_DECISION):
                return False
        return self.totals_allow()

    def totals_allow(self) -> cython.bint:
        """Two counts that search is slow to make: the land fits, and can break every pool."""
        layout: Layout = self.layout
        land: cython.longlong = 0
        broken: cython.longlong = 0  # an island of n cells lies in at most 2n + 2 of the 2x2s
        at: cython.int
        for at in range(layout.clues):
            size: cython.longlong = layout.clue[layout.clue_cells[at]]
            land += abs(size)
            broken += 2 * size + 2 if size > 0 else layout.cells
        return land <= layout.rows * layout.cols and broken >= (layout.rows - 1) * (layout.cols - 1)

    def propagate(self) -> cython.int:
        size: cython.int = self.trail.size
        self.meter.spend(size - self.cells.head)
        if not self.cells.propagate():
            return False
        while self.trail.size == size:
            island: cython.int = self.cells.changed_island()
            if island < 0:
                return self.sea.absorb_land() and (self.trail.size > size or self.sea.force_gates())
            if not self.propagate_island(island):
                return False
        return True

    def propagate_island(self, island: cython.int) -> cython.bint:
        if island == CROWD:
            return self.crowd.propagate()
        if not self.islands.propagate(island):
            return False
        if self.layout.island_size[island] < LARGE or not self.islands.strays:
            return True
        return self.detours.propagate(island)

    def explain(self, literal: cython.int, reason: cython.int, moment: cython.int) -> cython.int:
        rule: cython.int = reason & RULE_MASK
        if rule <= BY_POOL:
            self.cells.explain(literal >> 1, reason)
        elif rule <= BY_LINK:
            self.islands.explain(literal >> 1, reason, moment)
        elif rule <= BY_SEA_POCKET:
            self.sea.explain(literal >> 1, reason, moment)
        elif rule == BY_DETOUR:
            self.detours.explain(literal >> 1, moment)
        else:
            self.crowd.explain(literal >> 1, reason, moment)
        return 0

    def explains_cheaply(self, reason: cython.int) -> cython.bint:
        return reason & RULE_MASK <= BY_FULL_ISLAND

    def rewind(self) -> None:
        self.cells.rewind()
        self.sea.rewind()
        self.cursor = 0

    def suggest(self) -> cython.int:
        """Sea next to the island with the fewest open options, which soon settles that island."""
        layout: Layout = self.layout
        value: Ints = self.trail.value
        best: cython.int = 0
        fewest: cython.int = layout.variables
        island: cython.int
        option: cython.int
        for island in range(self.cursor, layout.islands):
            first: cython.int = layout.first_option[island]
            if best and first > layout.first_option[self.cursor] + OPTIONS_COMPARED:
                break
            count: cython.int = 0
            for option in range(first, layout.first_option[island + 1]):
                count += value[2 * option] == 0
            self.cursor += count == 0 and island == self.cursor
            if 0 < count < fewest:
                fewest, best = count, first
        if not best:
            return -1
        while value[2 * best]:
            best += 1
        if value[2 * layout.cell_of[best]] or layout.island_of[best] == CROWD:
            return (
                2 * best
            )  # the crowd does better to grow: most of its islands have no size to keep
        return 2 * layout.cell_of[best]

    def bolder(self, variable: cython.int) -> cython.int:
        return 2 * variable + (variable < self.layout.cells)  # land, either way
