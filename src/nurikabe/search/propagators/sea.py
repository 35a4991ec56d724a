# cython: language_level=3
"""The sea is one piece.

In the plane, only a closed *wall* can part the sea: land joined by sides or corners, the frame
included. So the walls are kept in a union-find, and a cell is a *gate* if one wall touches it from
two directions. That needs no search of the whole sea after each change.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.learning.codes import RULE_MASK
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import is_negative, negative, positive, variable_of
    from nurikabe.search.propagators.reasons import BY_SEA_LINK, BY_SEA_POCKET
    from nurikabe.search.variables import FRAME, Variables

FRAME_WALL = cython.declare(cython.const[cython.int], 1)  # any cell of the frame but 0 would do

FREE_SCAN = cython.declare(cython.const[cython.int], 500)


class Sea:
    def __init__(self, variables: Variables, trail: Trail, meter: Meter) -> None:
        self.variables = variables
        self.trail = trail
        self.meter = meter
        self.ring = variables.ring
        self.parent = variables.arena.ints(variables.cells)  # 0 unless the cell is in a wall
        self.weight = variables.arena.ints(variables.cells)
        self.walled = variables.arena.ints(variables.cells)  # a bit for each wall in a cell's ring
        self.arcs = variables.arena.ints(4)
        # (trail position, cell linked) to undo
        self.log = variables.arena.ints(4 * variables.cells)
        self.open_cells = variables.arena.ints(variables.cells)
        self.spare_cells = variables.arena.ints(variables.cells)
        self.seen = variables.arena.ints(variables.cells)
        self.queue = variables.arena.ints(variables.cells)
        # the sea on either side of a gate
        self.gate_sides = variables.arena.ints(2 * variables.cells)
        self.head = self.logged = self.open_count = self.stamp = self.flooded = 0
        self.next_scan = 0
        self.source = 0  # the first cell of sea on the trail
        cell: cython.int
        for cell in range(variables.cells):
            in_frame: cython.bint = variables.state[cell] == FRAME
            self.parent[cell] = FRAME_WALL if in_frame else 0
            self.open_cells[self.open_count] = cell
            self.open_count += not in_frame
        self.weight[FRAME_WALL] = variables.cells
        at: cython.int
        for at in range(variables.cols):
            self.walled[variables.cell_at(0, at)] |= 0b1000_0011
            self.walled[variables.cell_at(variables.rows - 1, at)] |= 0b0011_1000
        for at in range(variables.rows):
            self.walled[variables.cell_at(at, 0)] |= 0b1110_0000
            self.walled[variables.cell_at(at, variables.cols - 1)] |= 0b0000_1110

    def absorb_land(self) -> cython.bint:
        """Adds the trail's new land to the walls, and deals with any that it closes."""
        trail: Trail = self.trail
        parent: Ints = self.parent
        weight: Ints = self.weight
        at: cython.int
        if not self.source:
            self.meter.spend(trail.size)
            for at in range(self.head, trail.size):
                literal: cython.int = trail.literals[at]
                if variable_of(literal) < self.variables.cells and not is_negative(literal):
                    self.source = variable_of(literal)
                    break
            else:
                return True
        while self.head < trail.size:
            literal = trail.literals[self.head]
            cell: cython.int = variable_of(literal)
            self.head += 1
            if not is_negative(literal) & (cell < self.variables.cells) or parent[cell]:
                continue
            count: cython.int = self.walls_around(cell)
            is_closing: cython.bint = count > 2 or (count == 2 and self.arcs[0] == self.arcs[1])
            if is_closing and not self.keep_joined(cell, count):
                return False
            self.toggle_wall(cell)
            parent[cell] = cell
            weight[cell] = 1
            self.log[self.logged], self.log[self.logged + 1] = self.head, -cell
            self.logged += 2
            wall: cython.int = cell
            for at in range(count):
                other: cython.int = self.wall_of(self.arcs[at])
                if other != wall:
                    if weight[other] >= weight[wall]:
                        wall, other = other, wall
                    parent[other] = wall
                    weight[wall] += weight[other]
                    self.log[self.logged], self.log[self.logged + 1] = self.head, other
                    self.logged += 2
        return True

    def force_gates(self) -> cython.bint:
        """Makes sea of each gate that has sea on both sides."""
        # On a large board the scan waits until other work has paid for it. That admits no wrong
        # solution, since `absorb_land` sees every wall that closes.
        if not self.source or self.meter.work < self.next_scan:
            return True
        self.meter.spend(self.open_count)
        self.next_scan = self.meter.work + self.open_count - FREE_SCAN
        value: Ints = self.trail.value
        cells: Ints = self.open_cells
        found: Ints = self.spare_cells
        count: cython.int = 0
        at: cython.int
        for at in range(self.open_count):
            found[count] = cells[at]
            count += value[positive(cells[at])] == 0
        if self.trail.depth == 0:
            self.open_cells, self.spare_cells = found, cells
            self.open_count = count
        for at in range(count):
            starts: cython.int = self.arc_starts(found[at])
            if starts & (starts - 1):
                arcs: cython.int = self.walls_around(found[at])
                if arcs > 2 or self.arcs[0] == self.arcs[1]:
                    self.keep_joined(found[at], arcs)
        return True

    def rewind(self) -> None:
        self.head = min(self.head, self.trail.size)
        if self.trail.value[positive(self.source)] <= 0:
            self.source = self.head = 0  # what a closed wall means depends on where the sea is
        while self.logged and self.log[self.logged - 2] > self.head:
            self.logged -= 2
            cell: cython.int = self.log[self.logged + 1]
            if cell < 0:
                self.parent[-cell] = 0
                self.toggle_wall(-cell)
            else:
                self.weight[self.parent[cell]] -= self.weight[cell]
                self.parent[cell] = cell

    def toggle_wall(self, cell: cython.int) -> None:
        at: cython.int
        for at in range(8):
            self.walled[cell - self.ring[at]] ^= 1 << at

    def arc_starts(self, cell: cython.int) -> cython.int:
        """A bit for each open side in the cell's ring that a stretch of wall follows, clockwise."""
        twice: cython.int = self.walled[cell] * 0x101
        return ~twice & (twice >> 1 | twice >> 2) & 0b0101_0101

    def walls_around(self, cell: cython.int) -> cython.int:
        """Puts in `arcs` the wall of each separate stretch around the cell, and counts them."""
        starts: cython.int = self.arc_starts(cell)
        count: cython.int = 0
        side: cython.int
        for side in range(4):
            corner: cython.int = self.walled[cell] >> (2 * side + 1) & 1
            self.arcs[count] = cell + self.ring[2 * side + 2 - corner]
            count += starts >> 2 * side & 1
        if not count and self.parent[cell - 1]:  # walled in on every side
            self.arcs[0] = cell - 1
            count = 1
        for side in range(count):
            self.arcs[side] = self.wall_of(self.arcs[side])
        return count

    def wall_of(self, cell: cython.int) -> cython.int:
        while self.parent[cell] != cell:
            cell = self.parent[cell]
        return cell

    def keep_joined(self, cell: cython.int, count: cython.int) -> cython.bint:
        """If land on `cell` parts its neighbours, only one part may hold sea."""
        first: cython.int
        second: cython.int
        for second in range(1, count):
            for first in range(second):
                if self.arcs[first] != self.arcs[second]:
                    continue
                self.gate_sides[0] = self.gate_sides[1] = 0
                gap: cython.int = 0
                side: cython.int
                for side in range(4):
                    if not self.arc_starts(cell) >> 2 * side & 1:
                        continue
                    inside: cython.int = first < gap <= second
                    gap += 1
                    sea: cython.int = self.nearest_sea(cell + self.ring[2 * side], cell)
                    self.meter.spend(self.flooded)
                    if sea:
                        self.gate_sides[inside] = sea
                        continue
                    at: cython.int
                    for at in range(self.flooded if self.trail.value[positive(cell)] < 0 else 0):
                        self.trail.imply(negative(self.queue[at]), BY_SEA_POCKET)
                if self.gate_sides[0] and self.gate_sides[1]:
                    self.gate_sides[2 * cell] = self.gate_sides[0]
                    self.gate_sides[2 * cell + 1] = self.gate_sides[1]
                    return self.trail.imply(positive(cell), BY_SEA_LINK)
        return True

    def nearest_sea(self, start: cython.int, blocked: cython.int) -> cython.int:
        """A cell of sea that `start` can reach; or 0, with all that it can reach in `queue`."""
        value: Ints = self.trail.value
        self.flooded = 0
        if value[positive(start)] > 0:
            return start
        seen: Ints = self.seen
        queue: Ints = self.queue
        self.stamp += 1
        seen[start] = seen[blocked] = self.stamp
        queue[0] = start
        head: cython.int = 0
        tail: cython.int = 1
        side: cython.int
        while head < tail:
            for side in range(4):
                near: cython.int = queue[head] + self.ring[2 * side]
                fresh: cython.int = (seen[near] != self.stamp) & (self.parent[near] == 0)
                if fresh & (value[positive(near)] > 0):
                    self.flooded = tail
                    return near
                seen[near] = self.stamp
                queue[tail] = near
                tail += fresh
            head += 1
        self.flooded = tail
        return 0

    def explain(self, cell: cython.int, reason: cython.int, moment: cython.int) -> cython.int:
        """Cites the land around the smaller part, and the oldest sea known in each part."""
        is_link: cython.bint = reason & RULE_MASK == BY_SEA_LINK
        one: cython.int = self.gate_sides[2 * cell] if is_link else cell
        other: cython.int = self.gate_sides[2 * cell + 1] if is_link else self.source
        limit: cython.int = 16
        while True:
            oldest: cython.int = self.cite_side(one, cell if is_link else 0, moment, limit)
            if oldest >= 0:
                break
            one, other = other, one
            limit *= 2
        if oldest:
            self.trail.cause(positive(oldest))
        if oldest != self.source:
            self.trail.cause(positive(self.source))
        elif is_link:
            self.trail.cause(positive(other))
        return 0

    def cite_side(
        self, start: cython.int, blocked: cython.int, moment: cython.int, limit: cython.int
    ) -> cython.int:
        """Cites the land that walls `start` in, and returns the oldest sea inside, or 0.

        Returns -1 if more than `limit` cells are inside.
        """
        trail: Trail = self.trail
        seen: Ints = self.seen
        queue: Ints = self.queue
        self.meter.spend(limit)
        self.stamp += 1
        seen[start] = seen[blocked] = self.stamp
        queue[0] = start
        trail.cause_count = 0
        oldest: cython.int = 0
        age: cython.int = moment
        head: cython.int = 0
        tail: cython.int = 1
        side: cython.int
        while head < tail:
            if tail > limit:
                return -1
            cell: cython.int = queue[head]
            head += 1
            if trail.value[positive(cell)] > 0 and trail.position[cell] < age:
                oldest, age = cell, trail.position[cell]
            for side in range(4):
                near: cython.int = cell + self.ring[2 * side]
                if seen[near] == self.stamp:
                    continue
                seen[near] = self.stamp
                if trail.value[positive(near)] < 0 and trail.position[near] < moment:
                    trail.cause(negative(near))
                else:
                    queue[tail] = near
                    tail += 1
        return oldest
