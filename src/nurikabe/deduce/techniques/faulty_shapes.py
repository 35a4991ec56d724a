# cython: language_level=3
"""Cells decided by ruling out a few of an island's shapes, all for the same plain fault."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import LAND, MOST_SHAPES, SEA, UNBOUNDED, UNDECIDED
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard, bit
    from nurikabe.deduce.techniques.reach import watcher_of
    from nurikabe.deduce.techniques.sea_connection import cite_wall, cut_off_sea
    from nurikabe.deduce.techniques.shape_finder import ShapeFinder
    from nurikabe.deduce.techniques.shapes import Shapes, count_bits

MOST_RULED_OUT = cython.declare(cython.int, 6)


class FaultyShapes(ShapeFinder):
    """A cell is sea if the shapes that take it are faulty, and land if those that omit it are."""

    def fault(self, board: WorkingBoard, searches: Searches, shape: cython.int) -> cython.int:
        """A cell at which this shape goes wrong, or 0."""
        return 0

    def cite_fault(
        self, evidence: Evidence, board: WorkingBoard, shape: cython.int, spot: cython.int
    ) -> None:
        """Cites why, given what `fault` has just found."""

    def argue(self, board: WorkingBoard, searches: Searches, island: cython.int) -> cython.int:
        if not self.shapes.find(board, searches, island, MOST_SHAPES):
            return 0
        self.sound = self.faulty = 0
        taking: cython.ulonglong = self._rule_out(board, searches, self.sea, SEA)
        omitting: cython.ulonglong = self._rule_out(board, searches, self.land, LAND)
        if omitting and (not taking or count_bits(omitting) < count_bits(taking)):
            self.sea.count = 0
            return count_bits(omitting)
        self.land.count = 0
        return count_bits(taking)

    def cite_argument(self, evidence: Evidence, board: WorkingBoard) -> None:
        shapes: Shapes = self.shapes
        shown: cython.ulonglong = 0
        at: cython.int
        for at in range(evidence.needed.count):
            cell: cython.int = evidence.needed.cells[at]
            if self.land.has(cell):
                shown |= shapes.every ^ shapes.inside[cell]
            elif self.sea.has(cell):
                shown |= shapes.inside[cell]
                if board.claim[cell] != shapes.island:
                    evidence.cite_out_of_reach(board, cell, shapes.island, 0)
        shape: cython.int
        for shape in range(self.shapes.count):
            if shown >> shape & 1:
                spot: cython.int = self.fault(board, evidence.searches, shape)
                self.cite_fault(evidence, board, shape, spot)
                self.show(evidence, board, shape, spot)

    def _rule_out(
        self, board: WorkingBoard, searches: Searches, cells: CellSet, state: cython.int
    ) -> cython.ulonglong:
        """Adds the cells that must have this state, and returns the shapes that say otherwise."""
        shapes: Shapes = self.shapes
        ruled_out: cython.ulonglong = 0
        at: cython.int
        for at in range(shapes.reach.count):
            cell: cython.int = shapes.reach.cells[at]
            if board.state[cell] != UNDECIDED or (state == SEA and board.reachers[cell] > 1):
                continue
            against: cython.ulonglong = shapes.inside[cell]
            if state == LAND:
                against ^= shapes.every
            if not against or against & self.sound:
                continue
            if count_bits(against | ruled_out) <= MOST_RULED_OUT:
                if self._all_faulty(board, searches, against):
                    cells.add(cell)
                    ruled_out |= against
        return ruled_out

    def _all_faulty(
        self, board: WorkingBoard, searches: Searches, which: cython.ulonglong
    ) -> cython.bint:
        shape: cython.int
        for shape in range(self.shapes.count):
            if (which & ~self.faulty) >> shape & 1:
                if not self.fault(board, searches, shape):
                    self.sound |= bit(shape)
                    return False
                self.faulty |= bit(shape)
        return True


class PoolingShapes(FaultyShapes):
    """A shape may leave a 2x2 with no land: each of its cells is sea, shore or out of reach.

    # #
    . .
    # 2     were the 2 to grow left, its shore would fill the 2x2 above
    """

    def fault(self, board: WorkingBoard, searches: Searches, shape: cython.int) -> cython.int:
        touched: CellSet = self.shapes.touched
        searches.meter.work += touched.count
        at: cython.int
        turn: cython.int
        for at in range(touched.count):
            cell: cython.int = touched.cells[at]
            if board.state[cell] != UNDECIDED or not self._is_left_sea(board, cell, shape):
                continue
            for turn in range(4):
                top_left: cython.int = cell - (turn & 1) - (turn >> 1) * board.stride
                below: cython.int = top_left + board.stride
                if (
                    self._is_left_sea(board, top_left, shape)
                    and self._is_left_sea(board, top_left + 1, shape)
                    and self._is_left_sea(board, below, shape)
                    and self._is_left_sea(board, below + 1, shape)
                ):
                    return top_left
        return 0

    def cite_fault(
        self, evidence: Evidence, board: WorkingBoard, shape: cython.int, spot: cython.int
    ) -> None:
        evidence.cite_block(board, spot)
        at: cython.int
        for at in range(4):
            cell: cython.int = spot + (at & 1) + (at >> 1) * board.stride
            if board.state[cell] == UNDECIDED and not self.shapes.bordering(cell) >> shape & 1:
                evidence.cite_out_of_reach(board, cell, self.shapes.island, 0)

    def _is_left_sea(self, board: WorkingBoard, cell: cython.int, shape: cython.int) -> cython.bint:
        shapes: Shapes = self.shapes
        if board.state[cell] != UNDECIDED:
            return board.state[cell] == SEA
        if shapes.bordering(cell) >> shape & 1:
            return True
        return not shapes.rivals(board, cell) and not shapes.holding(cell) >> shape & 1


class WallingShapes(FaultyShapes):
    """A shape may close a wall with sea on both sides, its own shore included.

    . # 2
    2 # .     were the lower 2 to grow right, the corner would be its shore, and cut off
    """

    def fault(self, board: WorkingBoard, searches: Searches, shape: cython.int) -> cython.int:
        return cut_off_sea(self.sketch_of(board, searches, shape), searches)

    def cite_fault(
        self, evidence: Evidence, board: WorkingBoard, shape: cython.int, spot: cython.int
    ) -> None:
        cite_wall(evidence, self.sketch_of(board, evidence.searches, shape), spot, 0)


class CrowdingShapes(FaultyShapes):
    """A shape and its shore may leave another island too little room.

    3 . . # 2 .     were the 2 to grow left, its shore would take the 3's last cell
    """

    def fault(self, board: WorkingBoard, searches: Searches, shape: cython.int) -> cython.int:
        shapes: Shapes = self.shapes
        watchers: cython.ulonglong = 0
        at: cython.int
        for at in range(shapes.touched.count):
            cell: cython.int = shapes.touched.cells[at]
            if (shapes.inside[cell] | shapes.beside[cell]) >> shape & 1:
                if shapes.rivals(board, cell):
                    watchers |= board.watchers[cell]
        if not watchers:
            return 0
        sketch: WorkingBoard = self.sketch_of(board, searches, shape)
        other: cython.int
        for other in range(1, board.islands + 1):
            target: cython.int = board.target[other]
            if watchers & watcher_of(other) and other != shapes.island and target != UNBOUNDED:
                searches.survey(sketch, other, 0, target)
                if searches.found.count < target:
                    return board.home[other]
        return 0

    def cite_fault(
        self, evidence: Evidence, board: WorkingBoard, shape: cython.int, spot: cython.int
    ) -> None:
        sketch: WorkingBoard = self.sketch_of(board, evidence.searches, shape)
        evidence.cite_limits(sketch, board.island_at(spot), 0)
