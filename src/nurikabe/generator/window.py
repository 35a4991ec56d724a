# cython: language_level=3
"""Part of a draft as a puzzle of its own, so that assessing it costs the same on any board.

Where the part ends short of the draft's edge, a frame of two rows stands for what lies beyond. Its
outer row is sea. Its inner row is land, but for one channel to each stretch of sea that is cut:

    # # # # # # #   the frame
    # + + + # + +
    -------------
    # # + + # # +   the part

So the sea is whole and has no pool. An island that is cut takes the frame's land as its own.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.generator.draft import SEA_CELL, Draft
    from nurikabe.model import LAND, SEA
    from nurikabe.native.arena import Arena

FRAME = cython.declare(cython.int, 2)


class Window:
    """It starts as the whole draft."""

    def __init__(self, draft: Draft) -> None:
        self.arena = Arena()
        self.draft = draft
        places = draft.rows * draft.cols
        self.source = self.arena.ints(places)  # the draft's cell for each place; 0 in the frame
        self.states = self.arena.ints(places)
        self.values = self.arena.ints(places)
        self.piece = self.arena.ints(places)
        self.seen = self.arena.ints(places)
        self.aim_at(draft.cell_at(0), draft.size)

    def aim_at(self, cell: cython.int, radius: cython.int) -> None:
        """Takes the cells within `radius`, and goes on to the edge where that is near."""
        draft: Draft = self.draft
        row: cython.int = (cell - 1) // draft.stride - 1
        col: cython.int = (cell - 1) % draft.stride
        first_row: cython.int = max(row - radius - FRAME, 0)
        first_col: cython.int = max(col - radius - FRAME, 0)
        self.rows = min(row + radius + FRAME + 1, draft.rows) - first_row
        self.cols = min(col + radius + FRAME + 1, draft.cols) - first_col
        self.top, self.left = FRAME * (first_row > 0), FRAME * (first_col > 0)
        self.bottom = self.rows - FRAME * (first_row + self.rows < draft.rows)
        self.right = self.cols - FRAME * (first_col + self.cols < draft.cols)
        for row in range(self.rows):
            for col in range(self.cols):
                inside: cython.bint = (
                    self.top <= row < self.bottom and self.left <= col < self.right
                )
                place: cython.int = (first_row + row) * draft.cols + first_col + col
                self.source[row * self.cols + col] = draft.cell_at(place) if inside else 0

    def cut(self) -> None:
        """Fills `states` and `values` from the draft as it stands."""
        rows: cython.int = self.rows
        cols: cython.int = self.cols
        place: cython.int
        for place in range(rows * cols):
            held: cython.int = self.draft.cells[self.source[place]]
            self.states[place] = SEA if held == SEA_CELL else LAND
            self.values[place] = max(held, 0)
            self.seen[place] = False
        if self.source[0] and self.source[rows * cols - 1]:
            return
        for place in range(cols):
            if self.top:
                self.states[place] = SEA
            if self.bottom < rows:
                self.states[(rows - 1) * cols + place] = SEA
        for place in range(rows):
            if self.left:
                self.states[place * cols] = SEA
            if self.right < cols:
                self.states[place * cols + cols - 1] = SEA
        corner: cython.int = self.top * cols + self.left
        height: cython.int = self.bottom - self.top
        width: cython.int = self.right - self.left
        if self.top:
            self._open_side(corner, 1, width, -cols)
        if self.bottom < rows:
            self._open_side(corner + (height - 1) * cols, 1, width, cols)
        if self.left:
            self._open_side(corner, cols, height, -1)
        if self.right < cols:
            self._open_side(corner + width - 1, cols, height, 1)
        for place in range(rows * cols):
            if not self.source[place] and self.states[place] == LAND and not self.seen[place]:
                self._number(place)

    def _open_side(
        self, start: cython.int, along: cython.int, count: cython.int, outward: cython.int
    ) -> None:
        at: cython.int
        for at in range(count):
            place: cython.int = start + at * along
            if self.states[place] == SEA and not (at and self.states[place - along] == SEA):
                self.states[place + outward] = SEA

    def _number(self, start: cython.int) -> None:
        """Gives an island of the frame its size: on its own clue, if that is in the window."""
        self.piece[0], self.seen[start] = start, True
        home: cython.int = start
        count: cython.int = 1
        at: cython.int = 0
        side: cython.int
        while at < count:
            place: cython.int = self.piece[at]
            if self.values[place]:
                home, self.values[place] = place, 0
            for side in range(4):
                row: cython.int = place // self.cols + (side == 0) - (side == 1)
                col: cython.int = place % self.cols + (side == 2) - (side == 3)
                beside: cython.int = row * self.cols + col
                if 0 <= row < self.rows and 0 <= col < self.cols:
                    if self.states[beside] == LAND and not self.seen[beside]:
                        self.piece[count], self.seen[beside] = beside, True
                        count += 1
            at += 1
        self.values[home] = count
