# cython: language_level=3
"""Land that the sea's shape and size force."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import LAND, SEA, UNDECIDED, UNKNOWN, WRONG_TOTAL
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import CellSet, Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.native.arena import Ints


class NoPool(Finder):
    """Three cells of a 2x2 are sea, so the fourth is land.

    # #
    # +
    """

    glances = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        state: Ints = board.state
        side: cython.int
        cell: cython.int
        while cell := board.next_decided(self.code):
            if state[cell] != SEA:
                continue
            for side in range(4):
                ahead: cython.int = cell + board.sides[side]
                aside: cython.int = cell + board.sides[(side + 1) & 3]
                across: cython.int = ahead + aside - cell
                if (state[ahead] == SEA) + (state[aside] == SEA) + (state[across] == SEA) != 2:
                    continue
                last: cython.int = across
                if state[across] == SEA:
                    last = aside if state[ahead] == SEA else ahead
                if state[last] == UNDECIDED:
                    board.conclude(self.code, min(cell, ahead, aside, across), last, LAND)
                    return board.look_again(self.code)
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        evidence.cite_block(board, evidence.subject)


class SeaTotal(Finder):
    """The clues fix how much sea there is. A cell that the rest of it cannot flow to is land.

    # # . + +     when one sea cell is left to place
    """

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        missing: cython.int = board.sea_total - board.sea
        if board.sea_total == UNKNOWN or missing >= board.undecided or (missing and not board.sea):
            return False
        if missing < 0:
            return board.fail(WRONG_TOTAL, board.first_sea, board.sea)
        _flow(board, searches, missing)
        if searches.found.count == board.sea + board.undecided:
            return False
        board.begin(self.code, board.first_sea, missing)
        cell: cython.int
        for cell in range(board.size):
            if board.state[cell] == UNDECIDED and not searches.found.has(cell):
                board.decide(cell, LAND)
        return True

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        cite_sea_total(evidence, board)


def cite_sea_total(evidence: Evidence, board: WorkingBoard) -> None:
    """All the sea, and the land that stops what is left of it."""
    searches: Searches = evidence.searches
    missing: cython.int = board.sea_total - board.sea
    _flow(board, searches, missing)
    at: cython.int
    side: cython.int
    for at in range(searches.found.count):
        cell: cython.int = searches.found.cells[at]
        if board.state[cell] == SEA:
            evidence.cite(cell)
        for side in range(4):
            if searches.distance[cell] < missing and board.state[cell + board.sides[side]] == LAND:
                evidence.cite(cell + board.sides[side])


def _flow(board: WorkingBoard, searches: Searches, missing: cython.int) -> None:
    """Finds the sea, and every cell that `missing` more cells of it could take in."""
    found: CellSet = searches.found
    found.count = 0
    at: cython.int
    side: cython.int
    cell: cython.int
    for cell in range(board.size):
        if board.state[cell] == SEA:
            found.add(cell)
            searches.distance[cell] = 0
    at = 0
    while at < found.count and searches.distance[found.cells[at]] < missing:
        cell = found.cells[at]
        at += 1
        for side in range(4):
            beside: cython.int = cell + board.sides[side]
            if board.state[beside] == UNDECIDED and found.add(beside):
                searches.distance[beside] = searches.distance[cell] + 1
    searches.meter.work += at
