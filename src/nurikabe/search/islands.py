# cython: language_level=3
"""Each island is joined to its clue and has the clue's size."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Ints
    from nurikabe.search.layout import Layout
    from nurikabe.search.learning.trail import RULE_BITS, Meter, Trail
    from nurikabe.search.reasons import BY_FULL_ISLAND, BY_LINK, BY_REACH, BY_ROOM


class Islands:
    def __init__(self, layout: Layout, trail: Trail, meter: Meter) -> None:
        self.layout = layout
        self.trail = trail
        self.meter = meter
        self.seen = layout.arena.ints(layout.variables)
        self.order = layout.arena.ints(layout.variables)
        self.queue = layout.arena.ints(layout.cells)
        self.stack = layout.arena.ints(layout.cells)
        self.low = layout.arena.ints(layout.cells)
        self.side_of = layout.arena.ints(layout.cells)
        self.weight = layout.arena.ints(layout.cells)
        self.owned_below = layout.arena.ints(layout.cells)
        self.stamp = self.reached = self.passes = self.explained = 0

    def propagate(self, island: cython.int) -> cython.bint:
        value: Ints = self.trail.value
        first: cython.int = self.layout.first_option[island]
        end: cython.int = self.layout.first_option[island + 1]
        size: cython.int = self.layout.island_size[island]
        self.meter.spend(end - first)
        self.passes += 1
        owned: cython.int = 0
        option: cython.int
        for option in range(first, end):
            owned += value[2 * option] > 0
        if size and owned > size:
            return self.trail.imply(2 * first + 1, BY_FULL_ISLAND)
        if not self.limit_reach(first, end, size - owned if size else end):
            return False
        if self.reached < size:
            return self.trail.imply(2 * first + 1, BY_ROOM)
        return self.reached == owned or self.force_cuts(first, size)

    def limit_reach(self, first: cython.int, end: cython.int, spare: cython.int) -> cython.bint:
        """Rules out each option that needs more than `spare` new cells to join the clue."""
        value: Ints = self.trail.value
        neighbours: Ints = self.layout.neighbours
        seen: Ints = self.seen
        queue: Ints = self.queue
        stack: Ints = self.stack
        self.stamp += 1
        stamp: cython.int = self.stamp
        seen[first] = stamp
        stack[0] = first
        top: cython.int = 1
        head: cython.int = 0
        tail: cython.int = 0
        layer_end: cython.int = 0
        left: cython.int = spare
        reached: cython.int = 0
        option: cython.int
        side: cython.int
        while top or head < tail:
            if top:
                top -= 1
                option = stack[top]
            else:
                if head == layer_end:
                    layer_end = tail
                    left -= 1
                option = queue[head]
                head += 1
            reached += 1
            for side in range(4):
                near: cython.int = neighbours[4 * option + side]
                fresh: cython.int = seen[near] != stamp
                is_owned: cython.int = fresh & (value[2 * near] > 0)
                is_open: cython.int = fresh & (value[2 * near] == 0) & (left > 0)
                stack[top] = queue[tail] = near
                top += is_owned
                tail += is_open
                seen[near] = stamp if is_owned | is_open else seen[near]
        self.reached = reached
        for option in range(first, end):
            if (seen[option] != stamp) & (value[2 * option] >= 0):
                full: cython.bint = spare == 0 and value[2 * option] == 0
                if not self.trail.imply(2 * option + 1, BY_FULL_ISLAND if full else BY_REACH):
                    return False
        return True

    def force_cuts(self, first: cython.int, size: cython.int) -> cython.bint:
        """Takes each cell without which the island would fall apart or be too small."""
        value: Ints = self.trail.value
        neighbours: Ints = self.layout.neighbours
        seen: Ints = self.seen
        order: Ints = self.order
        stack: Ints = self.stack
        low: Ints = self.low
        side_of: Ints = self.side_of
        weight: Ints = self.weight
        owned_below: Ints = self.owned_below
        self.stamp += 1
        stamp: cython.int = self.stamp
        slack: cython.int = self.reached - size
        seen[first] = stamp
        stack[0] = first
        order[first] = low[0] = side_of[0] = 0
        count: cython.int = 1
        top: cython.int = 0
        while True:
            option: cython.int = stack[top]
            side: cython.int = side_of[top]
            if side < 4:
                side_of[top] = side + 1
                near: cython.int = neighbours[4 * option + side]
                if seen[near] == stamp:
                    low[top] = min(low[top], order[near])
                elif value[2 * near] >= 0:
                    top += 1
                    seen[near] = stamp
                    stack[top] = near
                    order[near] = low[top] = count
                    side_of[top] = 0
                    weight[top] = 1
                    owned_below[top] = near if value[2 * near] > 0 else 0
                    count += 1
                continue
            if top == 0:
                return True
            if weight[top] > slack and value[2 * option] == 0:
                self.trail.imply(2 * option, BY_ROOM)
            top -= 1
            parent: cython.int = stack[top]
            if low[top + 1] >= order[parent]:
                weight[top] += count - order[option]
                if owned_below[top + 1] and value[2 * parent] == 0:
                    self.trail.imply(2 * parent, owned_below[top + 1] << RULE_BITS | BY_LINK)
            low[top] = min(low[top], low[top + 1])
            owned_below[top] = owned_below[top] or owned_below[top + 1]

    def explain(self, option: cython.int, reason: cython.int, moment: cython.int) -> cython.int:
        island: cython.int = self.layout.island_of[option]
        first: cython.int = self.layout.first_option[island]
        self.meter.spend(self.layout.first_option[island + 1] - first)
        self.explained += 1
        rule: cython.int = reason & ((1 << RULE_BITS) - 1)
        if rule == BY_FULL_ISLAND:
            self.cite_owned(island, option, moment)
        elif rule == BY_ROOM:
            self.cite_border(first, option, moment, self.layout.cells)
        elif rule == BY_LINK:
            self.cite_border(reason >> RULE_BITS, option, moment, self.layout.cells)
            self.trail.cause(2 * (reason >> RULE_BITS))
        elif not self.cite_border(option, 0, moment, self.layout.cells):
            self.trail.cause_count = 0
            self.cite_distance(option, moment)
        return 0

    def cite_owned(self, island: cython.int, skipped: cython.int, moment: cython.int) -> cython.int:
        owned: cython.int = 0
        option: cython.int
        for option in range(self.layout.first_option[island], self.layout.first_option[island + 1]):
            if self.trail.value[2 * option] > 0 and self.trail.position[option] < moment:
                if option != skipped:
                    self.trail.cause(2 * option)
                    owned += 1
        return owned

    def cite_border(
        self, start: cython.int, blocked: cython.int, moment: cython.int, limit: cython.int
    ) -> cython.bint:
        """Cites the ruled-out options that wall `start` in. Gives up on meeting the clue."""
        trail: Trail = self.trail
        seen: Ints = self.seen
        queue: Ints = self.queue
        first: cython.int = self.layout.first_option[self.layout.island_of[start]]
        self.stamp += 1
        seen[0] = seen[start] = seen[blocked] = self.stamp
        queue[0] = start
        head: cython.int = 0
        tail: cython.int = 1
        side: cython.int
        while head < tail:
            for side in range(4):
                near: cython.int = self.layout.neighbours[4 * queue[head] + side]
                if seen[near] == self.stamp:
                    continue
                seen[near] = self.stamp
                if trail.value[2 * near] < 0 and trail.position[near] < moment:
                    trail.cause(2 * near + 1)
                elif near == first:
                    return False
                else:
                    queue[tail] = near
                    tail += 1
            head += 1
        return True

    def cite_distance(self, target: cython.int, moment: cython.int) -> None:
        """Cites the cells owned, and the ruled-out options through which `target` would be near."""
        layout: Layout = self.layout
        trail: Trail = self.trail
        seen: Ints = self.seen
        queue: Ints = self.queue
        stack: Ints = self.stack
        island: cython.int = layout.island_of[target]
        first: cython.int = layout.first_option[island]
        strays: cython.int = self.cite_owned(island, target, moment)
        left: cython.int = layout.island_size[island] - strays
        target_row: cython.int = (layout.cell_of[target] - 1) // layout.stride
        target_col: cython.int = (layout.cell_of[target] - 1) % layout.stride
        self.stamp += 1
        seen[0] = seen[first] = seen[target] = self.stamp
        stack[0] = first
        top: cython.int = 1
        head: cython.int = 0
        tail: cython.int = 0
        layer_end: cython.int = 0
        option: cython.int
        side: cython.int
        while top or head < tail:
            if top:
                top -= 1
                option = stack[top]
                strays -= head == 0
            else:
                if head == layer_end:
                    layer_end = tail
                    left -= 1
                    if left <= 0:
                        break
                option = queue[head]
                head += 1
                cell: cython.int = layout.cell_of[option] - 1
                gap: cython.int = abs(cell // layout.stride - target_row)
                gap += abs(cell % layout.stride - target_col)
                if gap - strays > left:
                    continue
                if trail.value[2 * option] < 0 and trail.position[option] < moment:
                    trail.cause(2 * option + 1)
                    continue
            for side in range(4):
                near: cython.int = layout.neighbours[4 * option + side]
                if seen[near] != self.stamp:
                    seen[near] = self.stamp
                    if trail.value[2 * near] > 0 and trail.position[near] < moment:
                        stack[top] = near
                        top += 1
                    else:
                        queue[tail] = near
                        tail += 1
