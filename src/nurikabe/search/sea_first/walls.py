# cython: language_level=3
"""Draws walls of sea between the clues.

With two huge islands, clause learning drowns in the ways to fill them, though few seas are short
enough to part them at all. So this draws the sea first, a path at a time, from sets of paths of
which every solution holds one:

- while the sea is in pieces, the paths from one piece to another;
- while a region holds two clues, the paths into it that end on meeting the sea, themselves or the
  frame; or that end with a diagonal step, and so begin a new piece.

Each sea that parts all the clues and leaves them room goes to the learning search to be finished.
"""

from __future__ import annotations

from math import isqrt

import cython

if not cython.compiled:
    from nurikabe.model import LAND, SEA, UNDECIDED
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import is_negative, negative, positive, variable_of
    from nurikabe.search.sea_first.extent import Extent
    from nurikabe.search.variables import FRAME, Variables

# What placing a cell of sea did.
REFUSED = cython.declare(cython.const[cython.int], 0)
GREW = cython.declare(cython.const[cython.int], 1)
MET = cython.declare(cython.const[cython.int], 2)  # it touched sea or frame from two directions

GLANCE = cython.declare(cython.const[cython.int], 100)  # the largest region checked at each step
WORK_PER_TURN = cython.declare(cython.const[cython.int], 500_000)


class Finisher:
    """The search that this one serves. Either method returns False to end the whole search."""

    def finish(self, literals: Ints, count: cython.int) -> cython.bint:
        """Finds the solutions in which these literals hold."""
        raise NotImplementedError

    def take_turn(self, work: cython.longlong) -> cython.bint:
        """Does about this much work on the whole puzzle, in case that is the quicker way."""
        raise NotImplementedError


class Walls:
    def __init__(
        self,
        variables: Variables,
        trail: Trail,
        spare: cython.int,
        finisher: Finisher,
        meter: Meter,
    ) -> None:
        """Starts from the trail, on which `spare` more cells are to become sea."""
        self.variables = variables
        self.finisher = finisher
        self.meter = meter
        self.ring = variables.ring
        self.state = variables.arena.ints(variables.cells)
        self.placed = variables.arena.ints(variables.cells)  # as literals
        self.seen = variables.arena.ints(variables.cells)
        self.queue = variables.arena.ints(variables.cells)
        self.maps = variables.arena.ints(2 * variables.cells * (spare + 1))  # a stack of distances
        # The sea's top, bottom, left and right, for each number of cells spare.
        self.boxes = variables.arena.ints(4 * (spare + 1))
        self.least_spans = variables.arena.ints(spare + 1)  # what each of those must grow to
        box: cython.int = 4 * spare
        self.boxes[box], self.boxes[box + 2] = variables.rows, variables.cols
        self.spare = spare
        self.count = self.stamp = self.area = self.clues = self.needed = self.maps_used = 0
        self.next_turn = meter.work + WORK_PER_TURN
        self.stopped = False
        sea: cython.int = 0
        cell: cython.int
        for cell in range(variables.cells):
            if variables.state[cell] == FRAME:
                self.state[cell] = FRAME
            elif trail.value[positive(cell)]:
                self.state[cell] = SEA if trail.value[positive(cell)] > 0 else LAND
            if self.state[cell] == SEA:
                self.widen(box, box, cell)
                sea += 1
        self.extent = Extent(variables, max(self.span(box), -1) + spare, meter)
        self.least_spans[spare] = self.least_span(box) if sea else 0
        # Sea that meets at a corner loops around an island. Half of that loop, at least twice the
        # root of the island's size, adds nothing to the sea's span.
        smallest = min([variables.clue[variables.clue_cells[at]] for at in range(variables.clues)])
        self.loop_span = isqrt(4 * smallest - 1) + 3
        self.longest_with_loop = sea + spare + 1 - self.loop_span

    def explore(self) -> cython.int:
        """Tries each way to meet the first need of the sea drawn so far."""
        variables: Variables = self.variables
        self.meter.spend(variables.cells)
        sea: cython.int = 0
        last: cython.int = 0
        cell: cython.int
        at: cython.int
        if self.stamp > 1 << 30:  # stamps are compared by age below, so they must not wrap
            for cell in range(variables.cells):
                self.seen[cell] = self.stamp = 0
        for cell in range(variables.cells):
            sea += self.state[cell] == SEA
            last = cell if self.state[cell] == SEA else last
        if sea and self.flood_sea(last) < sea:
            return self.join_piece(sea)

        shared: cython.int = 0  # a clue of the shared region with the least room
        room: cython.int = variables.cells
        earlier: cython.int = self.stamp
        for at in range(variables.clues):
            if self.seen[variables.clue_cells[at]] <= earlier:
                if not self.region_fits(variables.clue_cells[at], variables.cells):
                    return 0
                if self.clues > 1 and self.area - self.needed < room:
                    shared, room = variables.clue_cells[at], self.area - self.needed
        if not shared:
            self.stopped = self.stopped or not self.finisher.finish(self.placed, self.count)
        elif not sea:
            self.seed(shared)
        else:
            self.region_fits(shared, variables.cells)
            shore = [self.queue[at] for at in range(self.area) if self.sea_beside(self.queue[at])]
            for cell in shore:
                self.extend(cell, room)
        return 0

    def seed(self, clue: cython.int) -> cython.int:
        """With no sea yet: tries each cell on the way to the next clue as the first that is sea."""
        variables: Variables = self.variables
        self.region_fits(clue, variables.cells)
        at: cython.int = 1
        while not variables.clue[self.queue[at]]:
            at += 1
        goal: cython.int = self.queue[at]
        start: cython.int = self.count
        cell: cython.int = clue
        while cell != goal:
            if variables.row_of[cell] != variables.row_of[goal]:
                cell += variables.stride if cell < goal else -variables.stride
            else:
                cell += 1 if cell < goal else -1
            if self.place_sea(cell):
                self.explore()
                self.lift(self.count - 1)
            self.place_land(cell)
        self.lift(start)
        return 0

    def join_piece(self, sea: cython.int) -> cython.int:
        """Tries each path from the piece of sea in `queue` to any other."""
        queue: Ints = self.queue
        piece_size: cython.int = self.area
        cell: cython.int
        starts = {queue[at] + self.ring[2 * side] for at in range(piece_size) for side in range(4)}
        across: cython.int = self.sea_across_corner()
        distances: cython.int = self.maps_used
        self.map_distances(False)
        self.map_distances(True)
        must_loop: cython.bint = across != 0 and piece_size + self.flood_sea(across) == sea
        for cell in sorted(starts):
            self.join(cell, distances, self.loop_span if must_loop else 0)
        self.maps_used = distances
        return 0

    def sea_across_corner(self) -> cython.int:
        """Other sea that meets the piece in `queue` at a corner between two cells of land, or 0."""
        at: cython.int
        side: cython.int
        for at in range(self.area):
            for side in range(4):
                one: cython.int = self.state[self.queue[at] + self.ring[2 * side]]
                corner: cython.int = self.queue[at] + self.ring[2 * side + 1]
                other: cython.int = self.state[self.queue[at] + self.ring[2 * side + 2]]
                if one == LAND and other == LAND and self.state[corner] == SEA:
                    if self.seen[corner] != self.stamp:
                        return corner
        return 0

    def map_distances(self, straight: cython.bint) -> None:
        """Stacks a map of the steps to the sea that was not last flooded: by open cells, or any."""
        queue: Ints = self.queue
        maps: Ints = self.maps
        cells: cython.int = self.variables.cells
        distances: cython.int = self.maps_used
        self.maps_used += cells
        tail: cython.int = 0
        side: cython.int
        cell: cython.int
        for cell in range(cells):
            is_goal: cython.bint = self.state[cell] == SEA and self.seen[cell] != self.stamp
            maps[distances + cell] = 0 if is_goal else cells
            queue[tail] = cell
            tail += is_goal
        at: cython.int = 0
        while at < tail and maps[distances + queue[at]] < self.spare:
            for side in range(4):
                cell = queue[at] + self.ring[2 * side]
                is_way: cython.bint = (
                    self.state[cell] != FRAME if straight else self.state[cell] == UNDECIDED
                )
                if is_way and maps[distances + cell] == cells:
                    maps[distances + cell] = maps[distances + queue[at]] + 1
                    queue[tail] = cell
                    tail += 1
            at += 1

    def join(self, cell: cython.int, distances: cython.int, loop_span: cython.int) -> cython.int:
        distance: cython.int = self.maps[distances + cell]
        side: cython.int
        if distance > self.spare or not self.place_sea(cell):
            return 0
        # The straight way to the other piece lies within the sea's rectangle, and widens nothing.
        # A loop must do its widening itself, and come back.
        way_back: cython.int = self.maps[distances + self.variables.cells + cell] - 1
        span: cython.int = self.span(4 * self.spare)
        widening: cython.int = max(self.least_spans[self.spare] - span, 2 * (loop_span - span))
        if distance == 1:
            self.explore()
        elif way_back + widening <= self.spare:
            for side in range(4):
                near: cython.int = cell + self.ring[2 * side]
                if self.state[near] != UNDECIDED:
                    continue
                # A shortest path touches other sea only at its ends.
                if self.sea_beside(near) == 1 or self.maps[distances + near] == 1:
                    self.join(near, distances, loop_span)
        self.lift(self.count - 1)
        return 0

    def extend(self, cell: cython.int, room: cython.int) -> cython.int:
        """Tries each wall of at most `room` cells that goes on through `cell`."""
        outcome: cython.int = self.place_sea(cell) if room else REFUSED
        if outcome == REFUSED:
            return 0
        count: cython.int = self.count
        side: cython.int
        if outcome == MET:
            self.explore()
        else:
            may_loop: cython.bint = self.least_spans[self.spare] <= self.longest_with_loop
            for side in range(4):
                self.extend(cell + self.ring[2 * side], room - 1)
                if (
                    may_loop
                    and self.place_land(cell + self.ring[2 * side])
                    and self.place_land(cell + self.ring[2 * side + 2])
                    and self.place_sea(cell + self.ring[2 * side + 1])
                ):
                    self.explore()
                self.lift(count)
        self.lift(count - 1)
        return 0

    def place_sea(self, cell: cython.int) -> cython.int:
        state: Ints = self.state
        ring: Ints = self.ring
        if state[cell] != UNDECIDED or self.spare == 0 or self.stopped:
            return REFUSED
        self.meter.spend(8)
        if self.meter.work > self.next_turn:
            self.stopped = not self.finisher.take_turn(WORK_PER_TURN // 4)
            self.next_turn = self.meter.work + WORK_PER_TURN
        gaps: cython.int = 0  # a bit for each open side that a stretch of sea or frame follows
        pools: cython.int = 0
        side: cython.int
        for side in range(4):
            one: cython.int = state[cell + ring[2 * side]]
            corner: cython.int = state[cell + ring[2 * side + 1]]
            other: cython.int = state[cell + ring[2 * side + 2]]
            pools |= (one == SEA) & (corner == SEA) & (other == SEA)
            gaps |= (~one & (corner | other) & SEA) << side
        if pools:
            return REFUSED
        box: cython.int = 4 * (self.spare - 1)
        self.widen(box + 4, box, cell)
        span: cython.int = self.span(box)
        is_wider: cython.bint = span != self.span(box + 4)
        least: cython.int = self.least_span(box) if is_wider else self.least_spans[self.spare]
        if least - span >= self.spare:
            return REFUSED
        self.least_spans[self.spare - 1] = least
        state[cell] = SEA
        self.placed[self.count] = positive(cell)
        self.count += 1
        self.spare -= 1
        if gaps & (gaps - 1) == 0:
            return GREW
        for side in range(4):
            if gaps >> side & 1 and not self.region_fits(cell + ring[2 * side], GLANCE):
                self.lift(self.count - 1)
                return REFUSED
        return MET

    def span(self, box: cython.int) -> cython.int:
        return self.boxes[box + 1] - self.boxes[box] + self.boxes[box + 3] - self.boxes[box + 2]

    def least_span(self, box: cython.int) -> cython.int:
        boxes: Ints = self.boxes
        more: cython.int = self.extent.shortfall(
            boxes[box], boxes[box + 1], boxes[box + 2], boxes[box + 3]
        )
        return self.span(box) + more

    def widen(self, before: cython.int, after: cython.int, cell: cython.int) -> None:
        boxes: Ints = self.boxes
        boxes[after] = min(boxes[before], self.variables.row_of[cell])
        boxes[after + 1] = max(boxes[before + 1], self.variables.row_of[cell])
        boxes[after + 2] = min(boxes[before + 2], self.variables.col_of[cell])
        boxes[after + 3] = max(boxes[before + 3], self.variables.col_of[cell])

    def place_land(self, cell: cython.int) -> cython.bint:
        if self.state[cell] == UNDECIDED:
            self.state[cell] = LAND
            self.placed[self.count] = negative(cell)
            self.count += 1
        return self.state[cell] == LAND

    def lift(self, count: cython.int) -> None:
        """Takes back all but the first `count` cells placed."""
        while self.count > count:
            self.count -= 1
            self.spare += not is_negative(self.placed[self.count])
            self.state[variable_of(self.placed[self.count])] = UNDECIDED

    def sea_beside(self, cell: cython.int) -> cython.int:
        count: cython.int = 0
        side: cython.int
        for side in range(4):
            count += self.state[cell + self.ring[2 * side]] == SEA
        return count

    def region_fits(self, start: cython.int, limit: cython.int) -> cython.bint:
        """Floods a region into `queue`. False if it is within `limit` and cannot be solved."""
        queue: Ints = self.queue
        seen: Ints = self.seen
        state: Ints = self.state
        clue: Ints = self.variables.clue
        stride: cython.int = self.variables.stride
        self.stamp += 1
        stamp: cython.int = self.stamp
        seen[start] = stamp
        queue[0] = start
        clues: cython.int = 0
        needed: cython.int = 0
        head: cython.int = 0
        tail: cython.int = 1
        side: cython.int
        while head < tail <= limit:
            cell: cython.int = queue[head]
            clues += clue[cell] > 0
            needed += clue[cell]
            for side in range(4):
                near: cython.int = cell + (1 if side & 1 else -stride) * (1 - (side & 2))
                queue[tail] = near
                tail += (seen[near] != stamp) & ~state[near] & SEA
                seen[near] = stamp
            head += 1
        self.area, self.clues, self.needed = tail, clues, needed
        self.meter.spend(tail)
        # A region without a clue must become sea, and two cells of it would make a pool.
        return head < tail or (tail >= needed if clues else tail == 1)

    def flood_sea(self, start: cython.int) -> cython.int:
        queue: Ints = self.queue
        self.stamp += 1
        self.seen[start] = self.stamp
        queue[0] = start
        head: cython.int = 0
        self.area = 1
        side: cython.int
        while head < self.area:
            for side in range(4):
                near: cython.int = queue[head] + self.ring[2 * side]
                if self.state[near] == SEA and self.seen[near] != self.stamp:
                    self.seen[near] = self.stamp
                    queue[self.area] = near
                    self.area += 1
            head += 1
        return self.area
