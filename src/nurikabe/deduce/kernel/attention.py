# cython: language_level=3
"""The order in which techniques look over the board: outward from the last move, as a person does.

Without a focus, as in a trial or where only the outcome matters, it is row order.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.working_board import WorkingBoard, bit
    from nurikabe.native.arena import Arena


class Attention:
    def __init__(self, board: WorkingBoard) -> None:
        self.arena = Arena()
        self.count = board.rows * board.cols
        self.cells = self.arena.ints(self.count)
        self.islands = self.arena.ints(self.count)
        self.choosy = False  # whether to compare arguments, and not take the first that is found
        self.centre = 0  # of the order in `cells` and `islands`
        self._take_row_order(board)

    def relax(self, board: WorkingBoard) -> None:
        self.choosy = False
        if self.centre:
            self._take_row_order(board)

    def look_around(
        self, board: WorkingBoard, centre: cython.int, radius: cython.int
    ) -> cython.int:
        """Puts the cells within `radius` moves first in `cells`, nearest first, and counts them."""
        self.centre = centre
        row: cython.int = centre // board.stride
        col: cython.int = centre % board.stride
        listed: cython.int = 0
        away: cython.int
        other_row: cython.int
        for away in range(radius + 1):
            for other_row in range(max(row - away, 1), min(row + away, board.rows) + 1):
                aside: cython.int = away - abs(other_row - row)
                if col - aside >= 1:
                    self.cells[listed] = other_row * board.stride + col - aside
                    listed += 1
                if aside and col + aside <= board.cols:
                    self.cells[listed] = other_row * board.stride + col + aside
                    listed += 1
        return listed

    def look_everywhere(self, board: WorkingBoard, centre: cython.int) -> None:
        """Orders all the cells, and the islands by their clues."""
        self.look_around(board, centre, board.rows + board.cols)
        listed: cython.int = 0
        at: cython.int
        for at in range(self.count):
            island: cython.int = board.island_at(self.cells[at])
            if island and board.home[island] == self.cells[at]:
                self.islands[listed] = island
                listed += 1

    def next_changed(self, board: WorkingBoard, technique: cython.int) -> cython.int:
        """An unfinished island whose latest reach this technique has not looked at, or 0."""
        mine: cython.ulonglong = bit(technique)
        at: cython.int
        for at in range(board.islands):
            island: cython.int = self.islands[at]
            if not board.seen_by[island] & mine:
                board.seen_by[island] |= mine
                if board.lacks(island):
                    return island
        return 0

    def look_again_at(
        self, board: WorkingBoard, island: cython.int, technique: cython.int
    ) -> cython.bint:
        """Puts back an island that `next_changed` gave."""
        board.seen_by[island] &= ~bit(technique)
        return True

    def _take_row_order(self, board: WorkingBoard) -> None:
        self.centre = 0
        at: cython.int
        for at in range(self.count):
            self.cells[at] = board.cell_at(at)
            self.islands[at] = at + 1
