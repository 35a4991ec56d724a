# cython: language_level=3
"""The sea is one piece."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Ints
    from nurikabe.search.layout import Layout
    from nurikabe.search.learning.trail import RULE_BITS, Meter, Trail
    from nurikabe.search.reasons import BY_SEA_LINK, BY_SEA_POCKET


class Sea:
    def __init__(self, layout: Layout, trail: Trail, meter: Meter) -> None:
        self.layout = layout
        self.trail = trail
        self.meter = meter
        self.seen = layout.arena.ints(layout.cells)
        self.order = layout.arena.ints(layout.cells)
        self.stack = layout.arena.ints(layout.cells)
        self.low = layout.arena.ints(layout.cells)
        self.side_of = layout.arena.ints(layout.cells)
        self.sea_below = layout.arena.ints(layout.cells)
        self.stamp = self.passes = 0
        self.source = 0  # the first cell of sea on the trail

    def propagate(self) -> cython.bint:
        if not self.source:
            return True
        self.meter.spend(self.layout.cells)
        self.passes += 1
        value: Ints = self.trail.value
        step: Ints = self.layout.step
        seen: Ints = self.seen
        order: Ints = self.order
        stack: Ints = self.stack
        low: Ints = self.low
        side_of: Ints = self.side_of
        sea_below: Ints = self.sea_below
        self.stamp += 1
        stamp: cython.int = self.stamp
        seen[self.source] = stamp
        stack[0] = self.source
        order[self.source] = low[0] = side_of[0] = 0
        count: cython.int = 1
        top: cython.int = 0
        cell: cython.int
        while True:
            cell = stack[top]
            side: cython.int = side_of[top]
            if side < 4:
                side_of[top] = side + 1
                near: cython.int = cell + step[side]
                if seen[near] == stamp:
                    low[top] = min(low[top], order[near])
                elif value[2 * near] >= 0:
                    top += 1
                    seen[near] = stamp
                    stack[top] = near
                    order[near] = low[top] = count
                    side_of[top] = 0
                    sea_below[top] = near if value[2 * near] > 0 else 0
                    count += 1
                continue
            if top == 0:
                break
            top -= 1
            parent: cython.int = stack[top]
            if low[top + 1] >= order[parent] and sea_below[top + 1] and value[2 * parent] == 0:
                self.trail.imply(2 * parent, sea_below[top + 1] << RULE_BITS | BY_SEA_LINK)
            low[top] = min(low[top], low[top + 1])
            sea_below[top] = sea_below[top] or sea_below[top + 1]
        for cell in range(self.layout.cells):
            if (seen[cell] != stamp) & (value[2 * cell] >= 0):
                if not self.trail.imply(2 * cell + 1, BY_SEA_POCKET):
                    return False
        return True

    def explain(self, cell: cython.int, reason: cython.int, moment: cython.int) -> cython.int:
        """Cites the land around whichever side of the gap is smaller."""
        beyond: cython.int = (reason >> RULE_BITS) or cell
        blocked: cython.int = cell if reason >> RULE_BITS else 0
        limit: cython.int = 16
        while not self.cite_side(beyond, blocked, moment, limit):
            if self.cite_side(self.source, blocked, moment, limit):
                break
            limit *= 4
        self.trail.cause(2 * self.source)
        if blocked:
            self.trail.cause(2 * beyond)
        return 0

    def cite_side(
        self, start: cython.int, blocked: cython.int, moment: cython.int, limit: cython.int
    ) -> cython.bint:
        """Cites the land that walls `start` in, unless more than `limit` cells are inside."""
        trail: Trail = self.trail
        seen: Ints = self.seen
        queue: Ints = self.stack
        self.meter.spend(limit)
        self.stamp += 1
        seen[start] = seen[blocked] = self.stamp
        queue[0] = start
        trail.cause_count = 0
        head: cython.int = 0
        tail: cython.int = 1
        side: cython.int
        while head < tail:
            if tail > limit:
                return False
            for side in range(4):
                near: cython.int = queue[head] + self.layout.step[side]
                if seen[near] == self.stamp:
                    continue
                seen[near] = self.stamp
                if trail.value[2 * near] < 0 and trail.position[near] < moment:
                    trail.cause(2 * near + 1)
                else:
                    queue[tail] = near
                    tail += 1
            head += 1
        return True
