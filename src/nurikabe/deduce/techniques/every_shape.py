# cython: language_level=3
"""What all the shapes left to an island have in common."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import ISLAND_TOO_SMALL, SEA, UNDECIDED, UNKNOWN
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard, bit
    from nurikabe.deduce.techniques.sea_connection import bridged_sea, cite_wall, cut_off_sea
    from nurikabe.deduce.techniques.shape_finder import ShapeFinder
    from nurikabe.deduce.techniques.shapes import Shapes

# More than a person would list, and more than they would follow a wall along.
MOST_LISTED = cython.declare(cython.int, 16)
MOST_WALLED = cython.declare(cython.int, 6)


class IslandShapes(ShapeFinder):
    """A cell inside every shape left to an island is land, and one beside them all is sea.

    3 . .
    . # .     each of the 3's shapes that avoids the middle borders it
    . . .
    """

    def argue(self, board: WorkingBoard, searches: Searches, island: cython.int) -> cython.int:
        shapes: Shapes = self.shapes
        if board.seen_by[island] & bit(self.code):
            return 0
        if shapes.find(board, searches, island, MOST_LISTED):
            if not shapes.count:
                return board.fail(ISLAND_TOO_SMALL, board.home[island], UNKNOWN)
            at: cython.int
            for at in range(shapes.touched.count):
                cell: cython.int = shapes.touched.cells[at]
                if board.state[cell] == UNDECIDED and shapes.inside[cell] == shapes.every:
                    self.land.add(cell)
                elif board.state[cell] == UNDECIDED and shapes.beside[cell] == shapes.every:
                    self.sea.add(cell)
        if self.sea.count or self.land.count:
            self.detail = shapes.count
            return shapes.count
        board.seen_by[island] |= bit(self.code)
        return 0

    def cite_argument(self, evidence: Evidence, board: WorkingBoard) -> None:
        shape: cython.int
        for shape in range(self.shapes.count):
            self.show(evidence, board, shape, 0)


class LastGap(ShapeFinder):
    """Whichever shape an island takes, a cell lies on its shore or is the last gap in a wall.

    3 . .
    . # .     whether the 2 grows up or right, land in this row's middle would close a wall
    . # 4
    2 . .
    """

    def argue(self, board: WorkingBoard, searches: Searches, island: cython.int) -> cython.int:
        shapes: Shapes = self.shapes
        if not shapes.find(board, searches, island, MOST_WALLED):
            return 0
        gaps: CellSet = self.sea
        begun: cython.bint = False
        shape: cython.int
        at: cython.int
        for shape in range(shapes.count):
            sketch: WorkingBoard = self.sketch_of(board, searches, shape)
            if cut_off_sea(sketch, searches):
                continue
            if not begun:
                begun = True
                for at in range(board.size):
                    if board.state[at] == UNDECIDED:
                        gaps.add(at)
                searches.meter.work += gaps.count >> 1
            left: cython.int = gaps.count
            gaps.count = 0
            for at in range(left):
                cell: cython.int = gaps.cells[at]
                if sketch.state[cell] == SEA or bridged_sea(sketch, searches, cell):
                    gaps.add(cell)
            if not gaps.count:
                return 0
        for at in range(gaps.count):
            cell = gaps.cells[at]
            if not shapes.holding(cell) and shapes.bordering(cell) != shapes.every:
                gaps.count = 0
                gaps.add(cell)  # another gap is in another wall, and is another step
                return shapes.count
        return 0

    def cite_argument(self, evidence: Evidence, board: WorkingBoard) -> None:
        searches: Searches = evidence.searches
        gap: cython.int = self.sea.cells[0]
        shape: cython.int
        for shape in range(self.shapes.count):
            sketch: WorkingBoard = self.sketch_of(board, searches, shape)
            if sketch.state[gap] == UNDECIDED:
                if sea := cut_off_sea(sketch, searches):
                    cite_wall(evidence, sketch, sea, 0)
                else:
                    cite_wall(evidence, sketch, bridged_sea(sketch, searches, gap), gap)
            self.show(evidence, board, shape, 0)
