# cython: language_level=3
"""A partly decided board, and what the techniques need to know of it, kept up as cells are decided.

Cells are numbered row by row inside a frame of OUTSIDE cells, so no neighbour needs a bounds test,
and 0 is never a cell. Islands are numbered from 1. A *group* is a connected patch of land or of
sea, named by its root cell; a *stray* is a group of land without a clue. Nothing is ever undone:
a trial works on a copy.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import (
        CONTESTED,
        INTACT,
        ISLAND_TOO_BIG,
        ISLANDS_TOUCH,
        LAND,
        OUTSIDE,
        POOL,
        READERS,
        SEA,
        UNBOUNDED,
        UNDECIDED,
        UNKNOWN,
        WRONG_TOTAL,
    )
    from nurikabe.native.arena import Arena, Ints, Words, memcpy
if TYPE_CHECKING:
    from nurikabe.deduce.kernel.findings import Proof


class WorkingBoard:
    def __init__(self, rows: cython.int, cols: cython.int) -> None:
        arena: Arena = Arena()
        stride: cython.int = cols + 1
        size: cython.int = (rows + 2) * stride + 1
        self.arena = arena
        self.rows, self.cols, self.stride, self.size = rows, cols, stride, size
        self.sides = arena.ints(4)
        self.around = arena.ints(8)
        clockwise = (-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1)
        for at, step in enumerate(clockwise):
            self.around[at] = step
        for at, step in enumerate(clockwise[::2]):
            self.sides[at] = step

        self.islands = 0
        self.home = arena.ints(size)  # by island: its clue's cell
        self.target = arena.ints(size)  # by island: its clue

        self.state = arena.ints(size)
        self.root = arena.ints(size)
        self.next = arena.ints(size)  # links a group's cells in a circle
        self.count = arena.ints(size)  # by group: its cells
        self.edges = arena.ints(size)  # by group: its sides that face an undecided cell
        self.owner = arena.ints(size)  # by group: its island, or 0
        self.claim = arena.ints(size)  # the island that an undecided cell lies beside
        self.ring = arena.ints(size)  # a bit for each of `around` that is land or outside
        self.wall = arena.ints(size)  # a union-find of land joined by sides or corners

        self.trail = arena.ints(size)  # the decided cells, in order
        self.cramped = arena.ints(5 * size)  # groups, each time that one was left few exits
        self.read = arena.ints(READERS)  # how far each technique has read one of those two
        self.view = self.trail  # cells to read in place of either, while `view_end` is not 0
        self.view_at = self.view_end = 0

        # Kept by `techniques.reach`.
        self.reachers = arena.ints(size)  # how many islands can reach the cell
        self.watchers = arena.words(size)  # a bit for each of them, and maybe more
        self.reach_start = arena.ints(size)  # by island: its cells' place in `Searches.reaches`
        self.reach_count = arena.ints(size)
        self.seen_by = arena.words(size)  # by island: a bit for each technique that saw its reach
        self.tight = arena.ints(size)  # by island: whether it may need a cell for room
        self.shape_count = arena.ints(size)  # by island: its shapes, or 0 if not counted lately

        # The steps taken since this board was loaded or copied.
        self.step_technique = arena.ints(size)
        self.step_subject = arena.ints(size)  # a cell of what the step is about
        self.step_detail = arena.ints(size)  # a second cell, or a number, for its sentence
        self.step_start = arena.ints(size)  # where its cells start in `trail`
        self.proofs: dict[int, Proof] = {}  # by step, for trials
        self.clear()

    def load(self, values: Ints) -> None:
        """Starts afresh from these clues, which are in the form of `Puzzle.values`."""
        self.clear()
        cells: cython.int = self.rows * self.cols
        land: cython.longlong = 0
        all_known: cython.bint = True
        index: cython.int
        for index in range(cells):
            if values[index]:
                cell: cython.int = self.cell_at(index)
                self.islands += 1
                self.home[self.islands] = cell
                self.target[self.islands] = values[index] if values[index] > 0 else UNBOUNDED
                self.reach_count[self.islands] = UNKNOWN
                self.seen_by[self.islands] = self.tight[self.islands] = 0
                self.shape_count[self.islands] = 0
                self.owner[cell] = self.islands
                self.decide(cell, LAND)
                land += abs(values[index])
                all_known &= values[index] > 0
        if land > cells:
            self.fail(WRONG_TOTAL, 0, 0)
        elif all_known:
            self.sea_total = cells - land

    def clear(self) -> None:
        cell: cython.int
        row: cython.int
        for cell in range(self.size):
            self.state[cell] = OUTSIDE
            self.root[cell] = self.owner[cell] = self.claim[cell] = 0
            self.ring[cell] = self.wall[cell] = self.reachers[cell] = 0
            self.watchers[cell] = 0
        for row in range(1, self.rows + 1):
            first: cython.int = row * self.stride + 1
            ends: cython.int = (0x83 if row == 1 else 0) | (0x38 if row == self.rows else 0)
            for cell in range(first, first + self.cols):
                self.state[cell] = UNDECIDED
                self.ring[cell] = ends
            self.ring[first] |= 0xE0
            self.ring[first + self.cols - 1] |= 0x0E
        for cell in range(READERS):
            self.read[cell] = 0
        self.undecided = self.rows * self.cols
        self.sea_total = UNKNOWN
        self.waters = 1  # the regions into which land cuts all that is not land
        self.islands = self.sea = self.sea_pieces = self.first_sea = self.strays = 0
        self.decided = self.cramped_count = self.reach_top = self.steps = 0
        self.dot_watchers = 0  # watchers whose strays `DotPath` has yet to look at
        self.broken = INTACT
        self.broken_at = self.broken_detail = 0

    def copy_from(self, other: WorkingBoard) -> None:
        """Becomes the same position, with no steps taken yet."""
        size: cython.int = self.size
        copy_ints(self.state, other.state, size)
        copy_ints(self.root, other.root, size)
        copy_ints(self.next, other.next, size)
        copy_ints(self.count, other.count, size)
        copy_ints(self.edges, other.edges, size)
        copy_ints(self.owner, other.owner, size)
        copy_ints(self.claim, other.claim, size)
        copy_ints(self.ring, other.ring, size)
        copy_ints(self.wall, other.wall, size)
        copy_ints(self.reachers, other.reachers, size)
        copy_ints(self.trail, other.trail, other.decided)
        copy_ints(self.cramped, other.cramped, other.cramped_count)
        copy_ints(self.read, other.read, READERS)
        copy_ints(self.reach_start, other.reach_start, other.islands + 1)
        copy_ints(self.reach_count, other.reach_count, other.islands + 1)
        copy_ints(self.tight, other.tight, other.islands + 1)
        copy_ints(self.shape_count, other.shape_count, other.islands + 1)
        copy_words(self.seen_by, other.seen_by, other.islands + 1)
        copy_words(self.watchers, other.watchers, size)
        self.home, self.target = other.home, other.target  # shared: only `load` writes them
        self.islands, self.sea_total = other.islands, other.sea_total
        self.undecided, self.strays, self.waters = other.undecided, other.strays, other.waters
        self.sea, self.sea_pieces, self.first_sea = other.sea, other.sea_pieces, other.first_sea
        self.decided, self.cramped_count = other.decided, other.cramped_count
        self.reach_top, self.dot_watchers = other.reach_top, other.dot_watchers
        self.broken, self.broken_at = other.broken, other.broken_at
        self.broken_detail = other.broken_detail
        self.steps = 0

    def replay(self, other: WorkingBoard, decided: cython.int) -> None:
        """Follows a board that went on from this position, until `decided` cells are decided."""
        while self.decided < decided:
            cell: cython.int = other.trail[self.decided]
            self.decide(cell, other.state[cell])

    def cell_at(self, index: cython.int) -> cython.int:
        """The cell with this place in `Puzzle.values`."""
        return index + index // self.cols + self.stride + 1

    def distance(self, one: cython.int, other: cython.int) -> cython.int:
        """Moves between two cells, were nothing in the way."""
        rows: cython.int = one // self.stride - other // self.stride
        cols: cython.int = one - other - rows * self.stride
        return abs(rows) + abs(cols)

    def island_at(self, cell: cython.int) -> cython.int:
        """The island that the cell is joined to, or 0."""
        return self.owner[self.root[cell]]

    def lacks(self, island: cython.int) -> cython.int:
        return self.target[island] - self.count[self.root[self.home[island]]]

    def exits(self, group: cython.int, found: Ints, most: cython.int) -> cython.int:
        """Lists and counts the group's undecided neighbours; `most + 1` if there are more."""
        count: cython.int = 0
        cell: cython.int = group
        side: cython.int
        while True:
            for side in range(4):
                beside: cython.int = cell + self.sides[side]
                if self.state[beside] != UNDECIDED:
                    continue
                at: cython.int = 0
                while at < count and found[at] != beside:
                    at += 1
                if at == most:
                    return most + 1
                if at == count:
                    found[count] = beside
                    count += 1
            cell = self.next[cell]
            if cell == group:
                return count

    def next_decided(self, reader: cython.int) -> cython.int:
        """The next decided cell that this technique has not looked at, or 0."""
        if self.view_end:
            return self._next_in_view()
        if self.read[reader] == self.decided:
            return 0
        self.read[reader] += 1
        return self.trail[self.read[reader] - 1]

    def next_cramped(self, reader: cython.int) -> cython.int:
        """The next group with few exits that this technique has not looked at, or 0."""
        if self.view_end:
            return self.root[self._next_in_view()]
        if self.read[reader] == self.cramped_count:
            return 0
        self.read[reader] += 1
        return self.root[self.cramped[self.read[reader] - 1]]

    def look_again(self, reader: cython.int) -> cython.bint:
        """Puts back what the technique has just read, where there may be more to find."""
        self.read[reader] -= not self.view_end
        return True

    def _next_in_view(self) -> cython.int:
        while self.view_at < self.view_end:
            self.view_at += 1
            if self.state[self.view[self.view_at - 1]] != UNDECIDED:
                return self.view[self.view_at - 1]
        return 0

    def begin(self, technique: cython.int, subject: cython.int, detail: cython.int) -> None:
        """Opens a step. The cells decided until the next one are its conclusion."""
        self.step_technique[self.steps] = technique
        self.step_subject[self.steps] = subject
        self.step_detail[self.steps] = detail
        self.step_start[self.steps] = self.decided
        self.steps += 1

    def conclude(
        self, technique: cython.int, subject: cython.int, cell: cython.int, state: cython.int
    ) -> cython.bint:
        """Takes a step that decides one cell."""
        self.begin(technique, subject, 0)
        self.decide(cell, state)
        return True

    def fail(self, rule: cython.int, cell: cython.int, detail: cython.int) -> cython.bint:
        """Notes a broken rule, unless one is broken already."""
        if not self.broken:
            self.broken, self.broken_at, self.broken_detail = rule, cell, detail
        return True

    def decide(self, cell: cython.int, state: cython.int) -> None:
        """Makes an undecided cell sea or land."""
        self.state[cell] = state
        self.trail[self.decided] = cell
        self.decided += 1
        self.undecided -= 1
        self.root[cell] = self.next[cell] = cell
        self.count[cell] = 1
        edges: cython.int = 0
        side: cython.int
        for side in range(4):
            beside: cython.int = cell + self.sides[side]
            if self.state[beside] == UNDECIDED:
                edges += 1
            elif self.state[beside] != OUTSIDE:
                self.edges[self.root[beside]] -= 1
                if self.state[beside] != state:
                    self._note_if_cramped(self.root[beside])
        self.edges[cell] = edges
        if state == SEA:
            self._add_sea(cell)
        else:
            self._add_land(cell)
        self._note_if_cramped(self.root[cell])

    def _add_sea(self, cell: cython.int) -> None:
        self.sea += 1
        self.sea_pieces += 1
        if not self.first_sea:
            self.first_sea = cell
        side: cython.int
        for side in range(4):
            beside: cython.int = cell + self.sides[side]
            if self.state[beside] != SEA:
                continue
            if self.root[beside] != self.root[cell]:
                self._merge(self.root[beside], self.root[cell])
                self.sea_pieces -= 1
            turn: cython.int = self.sides[(side + 1) & 3]
            if self.state[cell + turn] == SEA and self.state[beside + turn] == SEA:
                self.fail(POOL, min(cell, beside, cell + turn, beside + turn), 0)

    def _add_land(self, cell: cython.int) -> None:
        self._join_walls(cell)
        island: cython.int = self.owner[cell]
        if island:
            self._claim_shore(cell, island)
        else:
            self.strays += 1
        side: cython.int
        for side in range(4):
            beside: cython.int = cell + self.sides[side]
            if self.state[beside] != LAND or self.root[beside] == self.root[cell]:
                continue
            other: cython.int = self.island_at(beside)
            if island and other:
                self.fail(ISLANDS_TOUCH, self.home[other], self.home[island])
            else:
                self.strays -= 1
                if island or other:
                    self._claim_shore(beside if island else cell, island or other)
            island = island or other
            self.owner[self._merge(self.root[beside], self.root[cell])] = island
        if island and self.lacks(island) < 0:
            self.fail(ISLAND_TOO_BIG, self.home[island], 0)

    def _merge(self, one: cython.int, other: cython.int) -> cython.int:
        """Joins two groups under the root of the larger, and returns that."""
        if self.count[one] < self.count[other]:
            one, other = other, one
        cell: cython.int = other
        while self.root[cell] != one:
            self.root[cell] = one
            cell = self.next[cell]
        self.next[one], self.next[other] = self.next[other], self.next[one]
        self.count[one] += self.count[other]
        self.edges[one] += self.edges[other]
        return one

    def _claim_shore(self, group: cython.int, island: cython.int) -> None:
        cell: cython.int = group
        side: cython.int
        while True:
            for side in range(4):
                beside: cython.int = cell + self.sides[side]
                if self.claim[beside] != island:
                    self.claim[beside] = CONTESTED if self.claim[beside] else island
            cell = self.next[cell]
            if cell == group:
                return

    def _note_if_cramped(self, group: cython.int) -> None:
        """One exit is at most four edges. Islands that are all but finished matter too."""
        island: cython.int = self.owner[group]
        if self.edges[group] <= 4 or (island and self.lacks(island) <= 1):
            self.cramped[self.cramped_count] = group
            self.cramped_count += 1

    def _join_walls(self, cell: cython.int) -> None:
        """A wall that meets itself, or the frame twice, cuts the water in two."""
        starts: cython.int = self.wall_starts(cell)
        self.wall[cell] = cell
        if not starts and self.ring[cell]:  # land on all four sides: a region is filled in
            self.waters -= 1
            self.wall[cell] = self.wall_of(cell + 1)
        at: cython.int
        for at in range(8):
            self.ring[cell + self.around[at]] |= 1 << ((at + 4) & 7)
            if starts >> at & 1:
                mine: cython.int = self.wall_of(cell)
                theirs: cython.int = self.wall_of(cell + self.around[at])
                self.waters += mine == theirs
                self.wall[max(mine, theirs)] = min(mine, theirs)

    def wall_of(self, cell: cython.int) -> cython.int:
        """Names the wall that a land or outside cell is part of. The frame's is 0."""
        while self.wall[cell] != cell:
            self.wall[cell] = self.wall[self.wall[cell]]
            cell = self.wall[cell]
        return cell

    def wall_starts(self, cell: cython.int) -> cython.int:
        """A bit for each place in `around` where a stretch of wall begins, going clockwise."""
        ring: cython.int = self.ring[cell]
        ring |= ring << 1 & (ring >> 1 | ring << 7) & 0xAA  # two sides join across their corner
        return ring & ~(ring << 1 | ring >> 7)


def bit(place: cython.int) -> cython.ulonglong:
    one: cython.ulonglong = 1
    return one << place


def copy_words(to: Words, source: Words, count: cython.int) -> None:
    if cython.compiled:
        memcpy(to, source, count * 8)
    else:
        to[:count] = source[:count]


def copy_ints(to: Ints, source: Ints, count: cython.int) -> None:
    if cython.compiled:
        memcpy(to, source, count * 4)
    else:
        to[:count] = source[:count]
