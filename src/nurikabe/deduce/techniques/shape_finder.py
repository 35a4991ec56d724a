# cython: language_level=3
"""What the techniques that reason about shapes have in common."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.attention import Attention
    from nurikabe.deduce.kernel.codes import LAND, SEA, UNBOUNDED
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.deduce.techniques.reach import recount_reaches
    from nurikabe.deduce.techniques.shapes import Shapes, cite_shapes


class ShapeFinder(Finder):
    """Argues about one island at a time. Of several arguments, it takes that with fewest shapes."""

    needs_reaches = True

    def __init__(self, code: cython.int, size: cython.int) -> None:
        super().__init__(code, size)
        self.shapes = Shapes(size)
        self.sea = CellSet(size)
        self.land = CellSet(size)
        self.detail = 0

    def argue(self, board: WorkingBoard, searches: Searches, island: cython.int) -> cython.int:
        """Puts what follows for this island in `sea` and `land`.

        Returns how many shapes a reader must go through, or 0 if nothing follows.
        """
        return 0

    def cite_argument(self, evidence: Evidence, board: WorkingBoard) -> None:
        """Cites what the latest argument needs beyond the island's shapes, and shows those."""

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        attention: Attention = searches.attention
        best: cython.int = 0
        fewest: cython.int = UNBOUNDED
        island: cython.int = 0
        at: cython.int
        for at in range(board.islands):
            island = attention.islands[at]
            if not board.lacks(island):
                continue
            if searches.meter.spent():
                return True  # without a step, so that no harder technique goes first
            count: cython.int = self._argue_afresh(board, searches, island)
            if board.broken:
                return True
            if 0 < count < fewest:
                best, fewest = island, count
                if count == 1 or not attention.choosy:
                    break
        if not best:
            return False
        if best != island:
            self._argue_afresh(board, searches, best)
        board.begin(self.code, board.home[best], self.detail)
        self.land.decide(board, 0, LAND)
        return self.sea.decide(board, 0, SEA)

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        recount_reaches(board, evidence.searches)
        self._argue_afresh(board, evidence.searches, board.island_at(evidence.subject))
        cite_shapes(evidence, board, self.shapes.island)
        self.cite_argument(evidence, board)
        evidence.drop_undecided(board)

    def show(
        self, evidence: Evidence, board: WorkingBoard, shape: cython.int, spot: cython.int
    ) -> None:
        if evidence.illustrated:
            evidence.show(self.shapes.cells_of(board, shape), spot)

    def sketch_of(self, board: WorkingBoard, searches: Searches, shape: cython.int) -> WorkingBoard:
        sketch: WorkingBoard = searches.copy_of(board, 0)
        self.shapes.lay(sketch, shape)
        searches.meter.work += self.shapes.touched.count
        return sketch

    def _argue_afresh(
        self, board: WorkingBoard, searches: Searches, island: cython.int
    ) -> cython.int:
        self.sea.count = self.land.count = self.detail = 0
        return self.argue(board, searches, island)
