# cython: language_level=3
"""Nurikabe as the learning search sees it."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Ints
    from nurikabe.search.islands import Islands
    from nurikabe.search.layout import Layout
    from nurikabe.search.learning.trail import (
        BY_DECISION,
        BY_LITERAL,
        RULE_BITS,
        Meter,
        Theory,
        Trail,
    )
    from nurikabe.search.reasons import (
        BY_FOREIGN_LAND,
        BY_FULL_ISLAND,
        BY_LAST_CHOICE,
        BY_POOL,
        BY_REACH,
        BY_SEA_LINK,
    )
    from nurikabe.search.sea import Sea


class Nurikabe(Theory):
    def __init__(self, layout: Layout, trail: Trail, meter: Meter) -> None:
        self.layout = layout
        self.trail = trail
        self.meter = meter
        self.islands = Islands(layout, trail, meter)
        self.sea = Sea(layout, trail, meter)
        self.waiting = layout.arena.ints(layout.islands)
        self.is_waiting = layout.arena.ints(layout.islands)
        self.head = self.waiting_count = self.cursor = 0
        self.sea_changed = False

    def start(self) -> cython.bint:
        layout: Layout = self.layout
        trail: Trail = self.trail
        cell: cython.int
        island: cython.int
        for cell in range(layout.cells):
            if layout.state[cell] == 3:
                trail.imply(2 * cell + 1, BY_DECISION)
        self.head = trail.size
        for island in range(layout.islands):
            trail.imply(2 * layout.first_option[island], BY_DECISION)
        for cell in range(layout.cells):
            state: cython.int = layout.state[cell]
            if state == 1 or (state != 3 and not layout.next_option[cell]):
                trail.imply(2 * cell, BY_DECISION)
            if state == 2 and not trail.imply(2 * cell + 1, BY_DECISION):
                return False
        return True

    def propagate(self) -> cython.int:
        trail: Trail = self.trail
        size: cython.int = trail.size
        while True:
            start: cython.int = self.head
            while self.head < trail.size:
                self.head += 1
                if not self.follow(trail.literals[self.head - 1]):
                    return 0
            self.meter.spend(self.head - start)
            if trail.size > size:
                return 1
            if self.waiting_count:
                self.waiting_count -= 1
                island: cython.int = self.waiting[self.waiting_count]
                self.is_waiting[island] = False
                if not self.islands.propagate(island):
                    return 0
            elif self.sea_changed:
                self.sea_changed = False
                if not self.sea.propagate():
                    return 0
            else:
                return 1

    def confirm(self) -> cython.bint:
        return True

    def wake(self, island: cython.int) -> None:
        if not self.is_waiting[island]:
            self.is_waiting[island] = True
            self.waiting[self.waiting_count] = island
            self.waiting_count += 1

    def follow(self, literal: cython.int) -> cython.bint:
        variable: cython.int = literal >> 1
        cell: cython.int = self.layout.cell_of[variable]
        if variable == cell:
            self.sea_changed = True
            if literal & 1:
                return self.take_last_choice(cell) and self.shun_foreign_land(cell)
            if not self.sea.source:
                self.sea.source = cell
            return self.exclude_others(cell, variable) and self.avoid_pools(cell)
        rule: cython.int = self.trail.reason[variable] & ((1 << RULE_BITS) - 1)
        if rule != BY_REACH and rule != BY_FULL_ISLAND:
            self.wake(self.layout.island_of[variable])
        if literal & 1:
            if self.trail.value[2 * cell] > 0:
                return True
            return self.take_last_choice(cell) and self.shun_foreign_land(cell)
        return self.exclude_others(cell, variable) and self.keep_rivals_away(variable)

    def exclude_others(self, cell: cython.int, chosen: cython.int) -> cython.bint:
        value: Ints = self.trail.value
        reason: cython.int = 2 * chosen << RULE_BITS | BY_LITERAL
        choice: cython.int = cell
        while choice:
            if choice != chosen and value[2 * choice] >= 0:
                if not self.trail.imply(2 * choice + 1, reason):
                    return False
            choice = self.layout.next_option[choice]
        return True

    def take_last_choice(self, cell: cython.int) -> cython.bint:
        value: Ints = self.trail.value
        last: cython.int = 0
        choice: cython.int = cell
        while choice:
            if value[2 * choice] >= 0:
                if last or value[2 * choice] > 0:
                    return True
                last = choice
            choice = self.layout.next_option[choice]
        return self.trail.imply(2 * (last or cell), BY_LAST_CHOICE)

    def avoid_pools(self, cell: cython.int) -> cython.bint:
        value: Ints = self.trail.value
        stride: cython.int = self.layout.stride
        corner: cython.int
        for corner in range(4):
            across: cython.int = cell + (1 if corner & 1 else -1)
            down: cython.int = cell + (stride if corner & 2 else -stride)
            opposite: cython.int = across + down - cell
            if value[2 * across] + value[2 * down] + value[2 * opposite] >= 2:
                last: cython.int = cell
                if value[2 * across] == 0:
                    last = across
                elif value[2 * down] == 0:
                    last = down
                elif value[2 * opposite] == 0:
                    last = opposite
                top_left: cython.int = min(cell, across, down, opposite)
                if not self.trail.imply(2 * last + 1, top_left << RULE_BITS | BY_POOL):
                    return False
        return True

    def keep_rivals_away(self, option: cython.int) -> cython.bint:
        layout: Layout = self.layout
        value: Ints = self.trail.value
        reason: cython.int = 2 * option << RULE_BITS | BY_LITERAL
        side: cython.int
        for side in range(4):
            own: cython.int = layout.neighbours[4 * option + side]
            rival: cython.int = layout.next_option[layout.cell_of[option] + layout.step[side]]
            while rival:
                if rival != own and value[2 * rival] >= 0:
                    if not self.trail.imply(2 * rival + 1, reason):
                        return False
                rival = layout.next_option[rival]
        return True

    def shun_foreign_land(self, cell: cython.int) -> cython.bint:
        """An island that cannot own this land, whose owner is unknown, cannot lie beside it."""
        layout: Layout = self.layout
        value: Ints = self.trail.value
        if value[2 * cell] >= 0:
            return True
        option: cython.int = layout.next_option[cell]
        while option:
            if value[2 * option] > 0:
                return True
            option = layout.next_option[option]
        side: cython.int
        for side in range(4):
            option = layout.next_option[cell - layout.step[side]]
            while option:
                if value[2 * option] >= 0 and value[2 * layout.neighbours[4 * option + side]] < 0:
                    if not self.trail.imply(2 * option + 1, side << RULE_BITS | BY_FOREIGN_LAND):
                        return False
                option = layout.next_option[option]
        return True

    def explain(self, literal: cython.int, reason: cython.int, moment: cython.int) -> cython.int:
        layout: Layout = self.layout
        variable: cython.int = literal >> 1
        rule: cython.int = reason & ((1 << RULE_BITS) - 1)
        number: cython.int = reason >> RULE_BITS
        other: cython.int
        corner: cython.int
        if rule == BY_LAST_CHOICE:
            other = layout.cell_of[variable]
            while other:
                if other != variable:
                    self.trail.cause(2 * other + 1)
                other = layout.next_option[other]
        elif rule == BY_FOREIGN_LAND:
            self.trail.cause(2 * (layout.cell_of[variable] + layout.step[number]) + 1)
            self.trail.cause(2 * layout.neighbours[4 * variable + number] + 1)
        elif rule == BY_POOL:
            for corner in range(4):
                other = number + (corner & 1) + (corner >> 1) * layout.stride
                if other != variable:
                    self.trail.cause(2 * other)
        elif rule < BY_SEA_LINK:
            self.islands.explain(variable, reason, moment)
        else:
            self.sea.explain(variable, reason, moment)
        return 0

    def explains_cheaply(self, reason: cython.int) -> cython.bint:
        return reason & ((1 << RULE_BITS) - 1) <= BY_POOL

    def rewind(self) -> None:
        self.head = self.trail.size
        self.cursor = 0
        self.sea_changed = False
        if self.trail.value[2 * self.sea.source] <= 0:
            self.sea.source = 0
        while self.waiting_count:
            self.waiting_count -= 1
            self.is_waiting[self.waiting[self.waiting_count]] = False

    def suggest(self) -> cython.int:
        while self.cursor < self.layout.variables:
            if self.trail.value[2 * self.cursor] == 0:
                return 2 * self.cursor + (self.cursor < self.layout.cells)
            self.cursor += 1
        return -1
