# cython: language_level=3
"""The rules that concern a cell and its neighbours: one owner, no touching, no pool."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Ints
    from nurikabe.search.learning.codes import BY_LITERAL, RULE_BITS, RULE_MASK
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import is_negative, negative, positive, variable_of
    from nurikabe.search.propagators.reasons import (
        BY_FOREIGN_LAND,
        BY_FULL_ISLAND,
        BY_LAST_CHOICE,
        BY_POOL,
        BY_REACH,
    )
    from nurikabe.search.variables import Variables


class Cells:
    def __init__(self, variables: Variables, trail: Trail) -> None:
        self.variables = variables
        self.trail = trail
        self.head = 0  # how much of the trail has been followed
        # a ring of the islands that changed
        self.waiting = variables.arena.ints(variables.islands + 1)
        self.is_waiting = variables.arena.ints(variables.islands)
        self.front = self.back = 0

    def propagate(self) -> cython.bint:
        while self.head < self.trail.size:
            self.head += 1
            if not self.follow(self.trail.literals[self.head - 1]):
                return False
        return True

    def wake(self, island: cython.int) -> None:
        self.waiting[self.back] = island
        self.back += not self.is_waiting[island]
        self.back = 0 if self.back > self.variables.islands else self.back
        self.is_waiting[island] = True

    def changed_island(self) -> cython.int:
        """The island that has waited longest since it changed, or -1."""
        if self.front == self.back:
            return -1
        island: cython.int = self.waiting[self.front]
        self.front = 0 if self.front == self.variables.islands else self.front + 1
        self.is_waiting[island] = False
        return island

    def rewind(self) -> None:
        self.head = self.trail.size
        while self.changed_island() >= 0:
            pass

    def follow(self, literal: cython.int) -> cython.bint:
        variable: cython.int = variable_of(literal)
        cell: cython.int = self.variables.cell_of[variable]
        if variable == cell:
            if is_negative(literal):
                return self.take_last_choice(cell) and self.shun_foreign_land(cell)
            return self.exclude_others(cell, variable) and self.avoid_pools(cell)
        rule: cython.int = self.trail.reason[variable] & RULE_MASK
        if rule != BY_REACH and rule != BY_FULL_ISLAND:
            self.wake(self.variables.island_of[variable])
        if is_negative(literal):
            if self.trail.value[positive(cell)] > 0:
                return True
            return self.take_last_choice(cell) and self.shun_foreign_land(cell)
        return self.exclude_others(cell, variable) and self.keep_rivals_away(variable)

    def exclude_others(self, cell: cython.int, chosen: cython.int) -> cython.bint:
        value: Ints = self.trail.value
        reason: cython.int = positive(chosen) << RULE_BITS | BY_LITERAL
        choice: cython.int = cell
        while choice:
            if choice != chosen and value[positive(choice)] >= 0:
                if not self.trail.imply(negative(choice), reason):
                    return False
            choice = self.variables.next_option[choice]
        return True

    def take_last_choice(self, cell: cython.int) -> cython.bint:
        value: Ints = self.trail.value
        last: cython.int = 0
        choice: cython.int = cell
        while choice:
            if value[positive(choice)] >= 0:
                if last or value[positive(choice)] > 0:
                    return True
                last = choice
            choice = self.variables.next_option[choice]
        return self.trail.imply(positive(last or cell), BY_LAST_CHOICE)

    def avoid_pools(self, cell: cython.int) -> cython.bint:
        value: Ints = self.trail.value
        stride: cython.int = self.variables.stride
        corner: cython.int
        for corner in range(4):
            across: cython.int = cell + (1 if corner & 1 else -1)
            down: cython.int = cell + (stride if corner & 2 else -stride)
            opposite: cython.int = across + down - cell
            if value[positive(across)] + value[positive(down)] + value[positive(opposite)] >= 2:
                last: cython.int = cell
                if value[positive(across)] == 0:
                    last = across
                elif value[positive(down)] == 0:
                    last = down
                elif value[positive(opposite)] == 0:
                    last = opposite
                top_left: cython.int = min(cell, across, down, opposite)
                if not self.trail.imply(negative(last), top_left << RULE_BITS | BY_POOL):
                    return False
        return True

    def keep_rivals_away(self, option: cython.int) -> cython.bint:
        variables: Variables = self.variables
        value: Ints = self.trail.value
        reason: cython.int = positive(option) << RULE_BITS | BY_LITERAL
        side: cython.int
        for side in range(4):
            own: cython.int = variables.neighbours[4 * option + side]
            rival: cython.int = variables.next_option[
                variables.cell_of[option] + variables.ring[2 * side]
            ]
            while rival:
                if rival != own and value[positive(rival)] >= 0:
                    if not self.trail.imply(negative(rival), reason):
                        return False
                rival = variables.next_option[rival]
        return True

    def shun_foreign_land(self, cell: cython.int) -> cython.bint:
        """An island that cannot own this land, whose owner is unknown, cannot lie beside it."""
        variables: Variables = self.variables
        value: Ints = self.trail.value
        if value[positive(cell)] >= 0:
            return True
        option: cython.int = variables.next_option[cell]
        while option:
            if value[positive(option)] > 0:
                return True
            option = variables.next_option[option]
        side: cython.int
        for side in range(4):
            option = variables.next_option[cell - variables.ring[2 * side]]
            while option:
                onto: cython.int = variables.neighbours[4 * option + side]
                if value[positive(option)] >= 0 and value[positive(onto)] < 0:
                    if not self.trail.imply(negative(option), side << RULE_BITS | BY_FOREIGN_LAND):
                        return False
                option = variables.next_option[option]
        return True

    def explain(self, variable: cython.int, reason: cython.int) -> None:
        variables: Variables = self.variables
        rule: cython.int = reason & RULE_MASK
        number: cython.int = reason >> RULE_BITS
        other: cython.int
        corner: cython.int
        if rule == BY_LAST_CHOICE:
            other = variables.cell_of[variable]
            while other:
                if other != variable:
                    self.trail.cause(negative(other))
                other = variables.next_option[other]
        elif rule == BY_FOREIGN_LAND:
            self.trail.cause(negative(variables.cell_of[variable] + variables.ring[2 * number]))
            self.trail.cause(negative(variables.neighbours[4 * variable + number]))
        else:
            for corner in range(4):
                other = number + (corner & 1) + (corner >> 1) * variables.stride
                if other != variable:
                    self.trail.cause(positive(other))
