# cython: language_level=3
"""Each island is joined to its clue and has the clue's size."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.learning.codes import RULE_BITS, RULE_MASK
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import negative, positive
    from nurikabe.search.propagators.reasons import BY_FULL_ISLAND, BY_LINK, BY_REACH, BY_ROOM
    from nurikabe.search.variables import Variables

# An option's value plus one, so that the searches can count with it instead of branching on it.
OPEN = cython.declare(cython.const[cython.int], 1)
OWNED = cython.declare(cython.const[cython.int], 2)
NEVER = cython.declare(cython.const[cython.int], 1 << 30)


class Islands:
    def __init__(self, variables: Variables, trail: Trail, meter: Meter) -> None:
        self.variables = variables
        self.trail = trail
        self.meter = meter
        # OPEN or OWNED until the option is reached
        self.todo = variables.arena.ints(variables.count)
        self.seen = variables.arena.ints(variables.count)
        self.queue = variables.arena.ints(variables.cells)
        self.stack = variables.arena.ints(variables.cells)
        self.low = variables.arena.ints(variables.cells)
        self.weight = variables.arena.ints(variables.cells)
        self.owned_below = variables.arena.ints(variables.cells)
        self.stamp = 0
        self.strays = 0  # the latest island's cells that are not yet joined to its clue
        self.shore = 0  # its open options beside those that are

    def propagate(self, island: cython.int) -> cython.bint:
        trail: Trail = self.trail
        value: Ints = trail.value
        todo: Ints = self.todo
        first: cython.int = self.variables.first_option[island]
        end: cython.int = self.variables.first_option[island + 1]
        size: cython.int = self.variables.island_size[island]
        self.meter.spend(end - first)
        owned: cython.int = 0
        possible: cython.int = 0
        option: cython.int
        for option in range(first, end):
            todo[option] = value[positive(option)] + 1
            owned += value[positive(option)] > 0
            possible += value[positive(option)] >= 0
        if owned > size:
            return trail.imply(negative(first), BY_FULL_ISLAND)
        before: cython.int = trail.size
        reached: cython.int = self.spread(first, owned, size)
        forced: cython.bint = trail.size > before
        if reached < possible:
            for option in range(first, end):
                if todo[option]:
                    full: cython.bint = (owned == size) & (todo[option] == OPEN)
                    if not trail.imply(negative(option), BY_FULL_ISLAND if full else BY_REACH):
                        return False
        if reached < size:
            return trail.imply(negative(first), BY_ROOM)
        if reached == owned or forced:
            return True
        if reached == size:
            for option in range(first, end):
                if value[positive(option)] == 0:
                    trail.imply(positive(option), BY_ROOM)
        # With ample room, a cut that `spread` misses is too rare to pay for the search.
        elif self.strays or (self.shore <= size - owned and reached < 2 * size):
            self.force_cuts(first, end, reached - size)
        return True

    def spread(self, first: cython.int, owned: cython.int, size: cython.int) -> cython.int:
        """Counts the options within the island's reach, in layers; owned cells cost no step.

        A layer of one cell is the only way on, so it is taken if the island still needs room.
        """
        neighbours: Ints = self.variables.neighbours
        todo: Ints = self.todo
        queue: Ints = self.queue
        stack: Ints = self.stack
        todo[0] = todo[first] = 0
        stack[0] = first
        steps: cython.int = size - owned
        top: cython.int = 1
        head: cython.int = 0
        tail: cython.int = 0
        layer_end: cython.int = 0
        joined: cython.int = 0  # owned cells reached
        option: cython.int
        side: cython.int
        while True:
            wanted: cython.int = OPEN | OWNED if steps else OWNED
            while top or head < layer_end:
                if top:
                    top -= 1
                    joined += 1
                    option = stack[top]
                else:
                    option = queue[head]
                    head += 1
                for side in range(4):
                    near: cython.int = neighbours[4 * option + side]
                    kind: cython.int = todo[near] & wanted
                    todo[near] ^= kind
                    stack[top] = queue[tail] = near
                    top += kind >> 1
                    tail += kind & OPEN
            if head == 0:
                self.strays, self.shore = owned - joined, tail
            if tail == head + 1 and joined + head < size:
                self.trail.imply(positive(queue[head]), BY_ROOM)
            steps -= 1
            if tail == head or (steps == 0 and joined == owned):
                return joined + tail
            layer_end = tail

    def force_cuts(self, first: cython.int, end: cython.int, slack: cython.int) -> None:
        """Takes each cell that cuts off an owned cell, or more than `slack` cells, by low links."""
        value: Ints = self.trail.value
        neighbours: Ints = self.variables.neighbours
        order: Ints = self.todo
        stack: Ints = self.stack
        low: Ints = self.low
        weight: Ints = self.weight
        owned_below: Ints = self.owned_below
        option: cython.int
        side: cython.int
        for option in range(first, end):
            order[option] = NEVER if value[positive(option)] < 0 else 0
        order[0] = NEVER
        order[first] = 1
        stack[0] = first
        count: cython.int = 2
        top: cython.int = 0
        while True:
            option = stack[top]
            lowest: cython.int = NEVER
            child: cython.int = 0
            for side in range(4):
                near: cython.int = neighbours[4 * option + side]
                child = near if order[near] == 0 else child
                lowest = min(lowest, order[near])
            if child:
                top += 1
                stack[top] = child
                order[child] = low[top] = count
                weight[top] = 1
                owned_below[top] = child if value[positive(child)] > 0 else 0
                count += 1
                continue
            if top == 0:
                return
            if (weight[top] > slack) & (value[positive(option)] == 0):
                self.trail.imply(positive(option), BY_ROOM)
            lowest = min(lowest, low[top])
            beyond: cython.int = owned_below[top]
            top -= 1
            parent: cython.int = stack[top]
            cuts: cython.int = lowest >= order[parent]
            weight[top] += cuts * (count - order[option])
            if cuts & (beyond != 0) & (value[positive(parent)] == 0):
                self.trail.imply(positive(parent), beyond << RULE_BITS | BY_LINK)
            low[top] = min(low[top], lowest)
            owned_below[top] = owned_below[top] if owned_below[top] else beyond

    def explain(self, option: cython.int, reason: cython.int, moment: cython.int) -> cython.int:
        island: cython.int = self.variables.island_of[option]
        first: cython.int = self.variables.first_option[island]
        self.meter.spend(self.variables.first_option[island + 1] - first)
        rule: cython.int = reason & RULE_MASK
        if rule == BY_FULL_ISLAND:
            self.cite_owned(island, option, moment)
        elif rule == BY_ROOM:
            self.cite_border(first, option, moment)
        elif rule == BY_LINK:
            self.cite_shorter_border(reason >> RULE_BITS, option, moment)
            self.trail.cause(positive(reason >> RULE_BITS))
        elif not self.cite_border(option, 0, moment):
            self.trail.cause_count = 0
            self.cite_distance(option, moment)
        return 0

    def cite_owned(self, island: cython.int, skipped: cython.int, moment: cython.int) -> cython.int:
        owned: cython.int = 0
        option: cython.int
        first_option: Ints = self.variables.first_option
        for option in range(first_option[island], first_option[island + 1]):
            if self.trail.value[positive(option)] > 0 and self.trail.position[option] < moment:
                if option != skipped:
                    self.trail.cause(positive(option))
                    owned += 1
        return owned

    def cite_border(
        self, start: cython.int, blocked: cython.int, moment: cython.int
    ) -> cython.bint:
        """Cites the ruled-out options that wall `start` in. Gives up on meeting the clue."""
        trail: Trail = self.trail
        seen: Ints = self.seen
        queue: Ints = self.queue
        first: cython.int = self.variables.first_option[self.variables.island_of[start]]
        self.stamp += 1
        seen[0] = seen[start] = seen[blocked] = self.stamp
        queue[0] = start
        head: cython.int = 0
        tail: cython.int = 1
        side: cython.int
        while head < tail:
            for side in range(4):
                near: cython.int = self.variables.neighbours[4 * queue[head] + side]
                if seen[near] == self.stamp:
                    continue
                seen[near] = self.stamp
                if trail.value[positive(near)] < 0 and trail.position[near] < moment:
                    trail.cause(negative(near))
                elif near == first:
                    return False
                else:
                    queue[tail] = near
                    tail += 1
            head += 1
        return True

    def cite_shorter_border(
        self, start: cython.int, blocked: cython.int, moment: cython.int
    ) -> None:
        """Cites the border of `start`'s side of the cell `blocked`, or of the clue's side."""
        trail: Trail = self.trail
        self.cite_border(start, blocked, moment)
        length: cython.int = trail.cause_count
        if length > 2:
            trail.cause_count = 0
            first: cython.int = self.variables.first_option[self.variables.island_of[start]]
            self.cite_border(first, blocked, moment)
            if trail.cause_count > length:
                trail.cause_count = 0
                self.cite_border(start, blocked, moment)

    def cite_distance(self, target: cython.int, moment: cython.int) -> None:
        """Cites the cells owned, and the ruled-out options through which `target` would be near."""
        variables: Variables = self.variables
        trail: Trail = self.trail
        seen: Ints = self.seen
        queue: Ints = self.queue
        stack: Ints = self.stack
        island: cython.int = variables.island_of[target]
        first: cython.int = variables.first_option[island]
        strays: cython.int = self.cite_owned(island, target, moment)
        left: cython.int = variables.island_size[island] - strays
        target_row: cython.int = variables.row_of[variables.cell_of[target]]
        target_col: cython.int = variables.col_of[variables.cell_of[target]]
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
                gap: cython.int = abs(variables.row_of[variables.cell_of[option]] - target_row)
                gap += abs(variables.col_of[variables.cell_of[option]] - target_col)
                if gap - strays > left:
                    continue
                if trail.value[positive(option)] < 0 and trail.position[option] < moment:
                    trail.cause(negative(option))
                    continue
            for side in range(4):
                near: cython.int = variables.neighbours[4 * option + side]
                if seen[near] != self.stamp:
                    seen[near] = self.stamp
                    if trail.value[positive(near)] > 0 and trail.position[near] < moment:
                        stack[top] = near
                        top += 1
                    else:
                        queue[tail] = near
                        tail += 1
