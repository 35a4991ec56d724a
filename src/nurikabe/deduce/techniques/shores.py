# cython: language_level=3
"""Sea that an island's size or its neighbours force along its shore."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.codes import CONTESTED, SEA, UNDECIDED
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard


class FinishedIsland(Finder):
    """An island that has all its cells is surrounded by sea.

    . # # .
    # 2 + #
    . # # .
    """

    glances = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        side: cython.int
        group: cython.int
        while group := board.next_cramped(self.code):
            island: cython.int = board.owner[group]
            if not island or board.lacks(island) or not board.edges[group]:
                continue
            board.begin(self.code, board.home[island], 0)
            cell: cython.int = group
            while board.edges[group]:
                for side in range(4):
                    if board.state[cell + board.sides[side]] == UNDECIDED:
                        board.decide(cell + board.sides[side], SEA)
                cell = board.next[cell]
            return True
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        evidence.cite_group(board, evidence.subject)


class BetweenIslands(Finder):
    """Land in a cell beside two islands would join them.

    3 + # + 4
    """

    glances = True

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        side: cython.int
        start: cython.int
        searches.stamp += 1
        while start := board.next_decided(self.code):
            if searches.seen[board.root[start]] == searches.stamp:
                continue  # once a group, though thousands of its cells may be new
            searches.seen[board.root[start]] = searches.stamp
            cell: cython.int = start
            while board.island_at(cell):
                for side in range(4):
                    beside: cython.int = cell + board.sides[side]
                    if board.claim[beside] == CONTESTED and board.state[beside] == UNDECIDED:
                        board.conclude(self.code, cell, beside, SEA)
                        return board.look_again(self.code)
                cell = board.next[cell]
                if cell == start:
                    break
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        evidence.cite_link(board, evidence.subject)
        evidence.cite_rival(board, cell, board.island_at(evidence.subject))


class Corner(Finder):
    """An island lacks one cell and has two options. A cell beside both will be on its shore.

    2 a
    b #     whether the 2 takes a or b
    """

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        side: cython.int
        group: cython.int
        while group := board.next_cramped(self.code):
            island: cython.int = board.owner[group]
            if (
                not island
                or board.lacks(island) != 1
                or board.exits(group, searches.scratch, 2) != 2
            ):
                continue
            one: cython.int = searches.scratch[0]
            other: cython.int = searches.scratch[1]
            for side in range(4):
                cell: cython.int = one + board.sides[side]
                if board.state[cell] == UNDECIDED and abs(cell - other) in (1, board.stride):
                    board.conclude(self.code, board.home[island], cell, SEA)
                    return board.look_again(self.code)
        return False

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        evidence.cite_group_and_shore(board, evidence.subject)
