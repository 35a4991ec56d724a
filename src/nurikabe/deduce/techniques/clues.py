# cython: language_level=3
"""The opening moves, which look at the clues alone."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import SEA, UNDECIDED
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard


class IslandOfOne(Finder):
    """A 1 is a whole island, so its neighbours are sea.

    . # .
    # 1 #
    . # .
    """

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        side: cython.int
        clue: cython.int
        while clue := _next_clue(board, self.code):
            if board.target[board.island_at(clue)] == 1 and board.edges[board.root[clue]]:
                board.begin(self.code, clue, 0)
                for side in range(4):
                    if board.state[clue + board.sides[side]] == UNDECIDED:
                        board.decide(clue + board.sides[side], SEA)
                return True
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        evidence.cite(evidence.subject)


class BetweenClues(Finder):
    """Land between two clues in a row or column would join them.

    2 # 3
    """

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        side: cython.int
        clue: cython.int
        while clue := _next_clue(board, self.code):
            for side in range(1, 3):
                step: cython.int = board.sides[side]
                if board.state[clue + step] == UNDECIDED and _is_clue(board, clue + 2 * step):
                    board.begin(self.code, clue, clue + 2 * step)
                    board.decide(clue + step, SEA)
                    return board.look_again(self.code)
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        evidence.cite(evidence.subject)
        evidence.cite(evidence.detail)


class DiagonalClues(Finder):
    """Land in either cell that lies beside two diagonal clues would join them.

    2 #
    # 3
    """

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        across: cython.int
        clue: cython.int
        while clue := _next_clue(board, self.code):
            below: cython.int = clue + board.stride
            for across in range(-1, 2, 2):
                open_beside: cython.bint = board.state[clue + across] == UNDECIDED
                open_below: cython.bint = board.state[below] == UNDECIDED
                if (open_beside or open_below) and _is_clue(board, below + across):
                    board.begin(self.code, clue, below + across)
                    if open_beside:
                        board.decide(clue + across, SEA)
                    if open_below:
                        board.decide(below, SEA)
                    return board.look_again(self.code)
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        evidence.cite(evidence.subject)
        evidence.cite(evidence.detail)


def _next_clue(board: WorkingBoard, reader: cython.int) -> cython.int:
    """The clues come first on the trail."""
    return board.next_decided(reader) if board.read[reader] < board.islands else 0


def _is_clue(board: WorkingBoard, cell: cython.int) -> cython.bint:
    island: cython.int = board.island_at(cell)
    return island != 0 and board.home[island] == cell
