# cython: language_level=3
"""Nurikabe as the learning search sees it: its rules, cheapest first, and where to guess."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.model import LAND, SEA
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.learning.codes import BY_DECISION, RULE_MASK
    from nurikabe.search.learning.trail import Theory, Trail
    from nurikabe.search.literals import literal_of, negative, positive, variable_of
    from nurikabe.search.propagators.cells import Cells
    from nurikabe.search.propagators.detours import Detours
    from nurikabe.search.propagators.islands import Islands
    from nurikabe.search.propagators.reasons import (
        BY_DETOUR,
        BY_FULL_ISLAND,
        BY_LINK,
        BY_POOL,
        BY_SEA_POCKET,
    )
    from nurikabe.search.propagators.sea import Sea
    from nurikabe.search.propagators.shared_islands import SharedIslands
    from nurikabe.search.variables import FRAME, SHARED, Variables

OPTIONS_COMPARED = cython.declare(cython.const[cython.int], 1000)  # bounds the cost of a guess
LARGE = cython.declare(cython.const[cython.int], 12)  # smaller islands do not repay `Detours`


class NurikabeTheory(Theory):
    def __init__(self, variables: Variables, trail: Trail, meter: Meter) -> None:
        self.variables = variables
        self.trail = trail
        self.meter = meter
        self.cells = Cells(variables, trail)
        self.islands = Islands(variables, trail, meter)
        self.sea = Sea(variables, trail, meter)
        island: cython.int
        for island in range(variables.islands):
            if variables.island_size[island] >= LARGE:
                self.detours = Detours(variables, trail, meter)
                break
        if variables.shared_clues:
            self.shared_islands = SharedIslands(variables, trail, meter)
        self.cursor = 0  # the islands before this one are decided

    def start(self) -> cython.bint:
        """Puts the frame, clues and marks on the trail, with what follows. False on a conflict."""
        variables: Variables = self.variables
        trail: Trail = self.trail
        cell: cython.int
        at: cython.int
        for cell in range(variables.cells):
            if variables.state[cell] == FRAME:
                trail.imply(negative(cell), BY_DECISION)
        self.cells.head = trail.size
        for at in range(variables.clues):
            trail.imply(positive(variables.next_option[variables.clue_cells[at]]), BY_DECISION)
        for cell in range(variables.cells):
            state: cython.int = variables.state[cell]
            if (state == SEA) | ((state != FRAME) & (variables.next_option[cell] == 0)):
                trail.imply(positive(cell), BY_DECISION)
            if state == LAND and not trail.imply(negative(cell), BY_DECISION):
                return False
        return self.settle()

    def settle(self) -> cython.bint:
        """Implies all that the rules can, with no guess."""
        size: cython.int = -1
        while size < self.trail.size:
            size = self.trail.size
            if not self.propagate():
                return False
        return True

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
        if island == SHARED:
            return self.shared_islands.propagate()
        if not self.islands.propagate(island):
            return False
        if self.variables.island_size[island] < LARGE or not self.islands.strays:
            return True
        return self.detours.propagate(island)

    def explain(self, literal: cython.int, reason: cython.int, moment: cython.int) -> cython.int:
        rule: cython.int = reason & RULE_MASK
        if rule <= BY_POOL:
            self.cells.explain(variable_of(literal), reason)
        elif rule <= BY_LINK:
            self.islands.explain(variable_of(literal), reason, moment)
        elif rule <= BY_SEA_POCKET:
            self.sea.explain(variable_of(literal), reason, moment)
        elif rule == BY_DETOUR:
            self.detours.explain(variable_of(literal), moment)
        else:
            self.shared_islands.explain(variable_of(literal), reason, moment)
        return 0

    def explains_cheaply(self, reason: cython.int) -> cython.bint:
        return reason & RULE_MASK <= BY_FULL_ISLAND

    def rewind(self) -> None:
        self.cells.rewind()
        self.sea.rewind()
        self.cursor = 0

    def suggest(self) -> cython.int:
        """Sea next to the island with the fewest open options, which soon settles that island."""
        variables: Variables = self.variables
        value: Ints = self.trail.value
        best: cython.int = 0
        fewest: cython.int = variables.count
        island: cython.int
        option: cython.int
        for island in range(self.cursor, variables.islands):
            first: cython.int = variables.first_option[island]
            if best and first > variables.first_option[self.cursor] + OPTIONS_COMPARED:
                break
            count: cython.int = 0
            for option in range(first, variables.first_option[island + 1]):
                count += value[positive(option)] == 0
            self.cursor += count == 0 and island == self.cursor
            if 0 < count < fewest:
                fewest, best = count, first
        if not best:
            return -1
        while value[positive(best)]:
            best += 1
        if value[positive(variables.cell_of[best])] or variables.island_of[best] == SHARED:
            return positive(best)  # shared islands do better to grow: most have no size to keep
        return positive(variables.cell_of[best])

    def bolder(self, variable: cython.int) -> cython.int:
        return literal_of(variable, variable < self.variables.cells)  # land, either way
