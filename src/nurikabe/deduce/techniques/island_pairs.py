# cython: language_level=3
"""What two neighbouring islands have in common, in the few ways that both can be finished."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import POOL, SEA, UNDECIDED
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard, bit
    from nurikabe.deduce.techniques.reach import watcher_of
    from nurikabe.deduce.techniques.sea_connection import cite_wall, cut_off_sea
    from nurikabe.deduce.techniques.shape_finder import ShapeFinder
    from nurikabe.deduce.techniques.shapes import Shapes, cite_shapes
    from nurikabe.native.arena import Arena

MOST_PAIRINGS = cython.declare(cython.int, 24)  # of one's shapes with the other's
MOST_FITTING = cython.declare(cython.int, 6)


class IslandPairs(ShapeFinder):
    """Two shapes fit if they keep apart, and together leave no pool and close no wall."""

    detail_is_cell = True

    def __init__(self, code: cython.int, size: cython.int) -> None:
        super().__init__(code, size)
        self.others = Shapes(size)
        self.arena = Arena()
        self.fitting = self.arena.words(MOST_PAIRINGS)  # by shape: the other's shapes that fit it

    def argue(self, board: WorkingBoard, searches: Searches, island: cython.int) -> cython.int:
        shapes: Shapes = self.shapes
        if not shapes.find(board, searches, island, MOST_PAIRINGS // 2) or shapes.count < 2:
            return 0
        watchers: cython.ulonglong = 0
        at: cython.int
        side: cython.int
        for at in range(shapes.touched.count):
            for side in range(8):
                watchers |= board.watchers[shapes.touched.cells[at] + board.around[side]]
        other: cython.int
        for other in range(island + 1, board.islands + 1):
            if not watchers & watcher_of(other):
                continue
            if not self.others.find(board, searches, other, MOST_PAIRINGS // shapes.count):
                continue
            if self._are_neighbours(board) and 0 < self._fit(board, searches) <= MOST_FITTING:
                self._agree(board, shapes.touched)
                self._agree(board, self.others.touched)
                if self.sea.count or self.land.count:
                    self.detail = board.home[other]
                    return shapes.count * self.others.count
        return 0

    def cite_argument(self, evidence: Evidence, board: WorkingBoard) -> None:
        searches: Searches = evidence.searches
        cite_shapes(evidence, board, self.others.island)
        shape: cython.int
        other: cython.int
        for shape in range(self.shapes.count):
            apart: cython.ulonglong = self._apart_from(shape)
            for other in range(self.others.count):
                if apart >> other & 1 and not self.fitting[shape] >> other & 1:
                    self._cite_misfit(
                        evidence, board, self._sketch_both(board, searches, shape, other)
                    )
        evidence.wall.count = 0  # the shapes shown are those that close none
        for shape in range(self.shapes.count):
            for other in range(self.others.count):
                if evidence.illustrated and self.fitting[shape] >> other & 1:
                    both = self.shapes.cells_of(board, shape) + self.others.cells_of(board, other)
                    evidence.show(both, 0)

    def _cite_misfit(self, evidence: Evidence, board: WorkingBoard, sketch: WorkingBoard) -> None:
        top_left: cython.int = self._pool(board, sketch)
        if not top_left:
            cite_wall(evidence, sketch, cut_off_sea(sketch, evidence.searches), 0)
            return
        evidence.cite_block(board, top_left)
        at: cython.int
        for at in range(4):
            cell: cython.int = top_left + (at & 1) + (at >> 1) * board.stride
            if sketch.state[cell] == UNDECIDED:
                evidence.cite_out_of_reach(board, cell, self.shapes.island, 0)

    def _are_neighbours(self, board: WorkingBoard) -> cython.bint:
        """Whether the other's reach comes within a king's move of this one's cells or shores."""
        reach: CellSet = self.others.reach
        at: cython.int
        side: cython.int
        for at in range(reach.count):
            for side in range(8):
                if self.shapes.touched.has(reach.cells[at] + board.around[side]):
                    return True
        return False

    def _fit(self, board: WorkingBoard, searches: Searches) -> cython.int:
        """Counts the pairs of shapes that fit, until there are too many."""
        count: cython.int = 0
        shape: cython.int
        other: cython.int
        for shape in range(self.shapes.count):
            self.fitting[shape] = self._apart_from(shape)
            for other in range(self.others.count):
                if not self.fitting[shape] >> other & 1:
                    continue
                sketch: WorkingBoard = self._sketch_both(board, searches, shape, other)
                if self._pool(board, sketch) or cut_off_sea(sketch, searches):
                    self.fitting[shape] ^= bit(other)
                elif (count := count + 1) > MOST_FITTING:
                    return count
        return count

    def _apart_from(self, shape: cython.int) -> cython.ulonglong:
        shapes: Shapes = self.shapes
        apart: cython.ulonglong = self.others.every
        at: cython.int
        for at in range(shapes.touched.count):
            cell: cython.int = shapes.touched.cells[at]
            if (shapes.inside[cell] | shapes.beside[cell]) >> shape & 1:
                apart &= ~self.others.holding(cell)
        return apart

    def _sketch_both(
        self, board: WorkingBoard, searches: Searches, shape: cython.int, other: cython.int
    ) -> WorkingBoard:
        sketch: WorkingBoard = self.sketch_of(board, searches, shape)
        self.others.lay(sketch, other)
        searches.meter.work += self.others.touched.count
        return sketch

    def _pool(self, board: WorkingBoard, sketch: WorkingBoard) -> cython.int:
        """A 2x2 that the two islands leave without land, and that no third can reach; or 0."""
        if sketch.broken == POOL:
            return sketch.broken_at
        touched: CellSet = self.shapes.touched
        at: cython.int
        turn: cython.int
        for at in range(touched.count):
            cell: cython.int = touched.cells[at]
            if board.state[cell] != UNDECIDED or not self._is_left_sea(sketch, cell):
                continue
            for turn in range(4):
                top_left: cython.int = cell - (turn & 1) - (turn >> 1) * board.stride
                below: cython.int = top_left + board.stride
                if (
                    self._is_left_sea(sketch, top_left)
                    and self._is_left_sea(sketch, top_left + 1)
                    and self._is_left_sea(sketch, below)
                    and self._is_left_sea(sketch, below + 1)
                ):
                    return top_left
        return 0

    def _is_left_sea(self, sketch: WorkingBoard, cell: cython.int) -> cython.bint:
        if sketch.state[cell] != UNDECIDED:
            return sketch.state[cell] == SEA
        return self.shapes.rivals(sketch, cell) == self.others.reach.has(cell)

    def _agree(self, board: WorkingBoard, cells: CellSet) -> None:
        """Concludes for those of the cells that every fitting pair holds, or borders."""
        at: cython.int
        shape: cython.int
        for at in range(cells.count):
            cell: cython.int = cells.cells[at]
            held: cython.bint = board.state[cell] == UNDECIDED
            bordered: cython.bint = held
            for shape in range(self.shapes.count):
                if not self.shapes.holding(cell) >> shape & 1:
                    held &= not self.fitting[shape] & ~self.others.holding(cell)
                if not self.shapes.bordering(cell) >> shape & 1:
                    bordered &= not self.fitting[shape] & ~self.others.bordering(cell)
            if held:
                self.land.add(cell)
            elif bordered:
                self.sea.add(cell)
