# cython: language_level=3
"""Gives the direct techniques their turns, easiest first, and looks for broken rules between."""

from __future__ import annotations

import cython

from nurikabe.deduce.ladder import FINDERS, mask_up_to

if not cython.compiled:
    from nurikabe.deduce.kernel.attention import Attention
    from nurikabe.deduce.kernel.codes import (
        ISLAND_TOO_BIG,
        ISLAND_TOO_SMALL,
        ISLANDS_TOUCH,
        NO_CLUE,
        POOL,
        SPLIT_SEA,
        UNKNOWN,
        WRONG_TOTAL,
    )
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.deduce.techniques.exits import sealed_group
    from nurikabe.deduce.techniques.reach import update_reaches
    from nurikabe.deduce.techniques.sea_connection import cite_wall, split_sea
    from nurikabe.deduce.techniques.sea_limits import cite_sea_total
    from nurikabe.deduce.techniques.shapes import cite_shapes

# The costly checks wait for the first technique that needs them, whether or not it is in the mask.
_WITH_REACHES = [code for code, finder in enumerate(FINDERS) if finder.needs_reaches]
_WITH_WHOLE_SEA = [code for code, finder in enumerate(FINDERS) if finder.needs_whole_sea]
SEA_CHECK = cython.declare(cython.int, min(_WITH_WHOLE_SEA + _WITH_REACHES))
REACH_CHECK = cython.declare(cython.int, min(_WITH_REACHES))
FIRST_TRIAL = cython.declare(cython.int, len(FINDERS))
# The easy techniques that look at one place at a time. Only the opening moves come before them.
_GLANCING = [code for code, finder in enumerate(FINDERS) if finder.glances]
GLANCING = cython.declare(
    cython.ulonglong, sum(1 << code for code in _GLANCING) & mask_up_to("easy")
)
FIRST_GLANCING = cython.declare(cython.int, min(_GLANCING))
FARTHEST_GLANCE = cython.declare(cython.int, 16)  # moves from the focus
CITING_EACH_CELL = cython.declare(
    cython.ulonglong, sum(each.cites_each_cell << code for code, each in enumerate(FINDERS))
)


class Dispatcher:
    def __init__(self, searches: Searches, size: cython.int) -> None:
        self.searches = searches
        self.finders = [finder(code, size) for code, finder in enumerate(FINDERS)]

    def take_step(
        self, board: WorkingBoard, mask: cython.ulonglong, first: cython.int
    ) -> cython.int:
        """Takes the easiest step of those in `mask` from `first` on, or finds a broken rule.

        Says whether it did.
        """
        self.searches.meter.work += 8
        return (
            sealed_group(board)
            or self._take_among(board, mask, first, SEA_CHECK)
            or split_sea(board, self.searches)
            or self._take_among(board, mask, max(first, SEA_CHECK), REACH_CHECK)
            or update_reaches(board, self.searches)
            or self._take_among(board, mask, max(first, REACH_CHECK), FIRST_TRIAL)
        )

    def take_step_near(
        self, board: WorkingBoard, mask: cython.ulonglong, focus: cython.int
    ) -> cython.int:
        """Like `take_step`, but as a person would who has just marked `focus`, unless that is 0.

        After the opening moves, any easy step close by comes first. Failing that, the easiest
        technique takes its shortest argument, and of those the nearest.
        """
        attention: Attention = self.searches.attention
        if focus:
            if (
                sealed_group(board)
                or self._take_among(board, mask, 0, FIRST_GLANCING)
                or self._glance(board, mask & GLANCING, focus)
            ):
                return True
            attention.look_everywhere(board, focus)
        attention.choosy = True
        return self.take_step(board, mask, 0)

    def find_broken_rule(self, board: WorkingBoard) -> cython.int:
        """Looks for a broken rule now, where `take_step` would first take any easier step."""
        searches: Searches = self.searches
        return sealed_group(board) or split_sea(board, searches) or update_reaches(board, searches)

    def cite_step(
        self,
        evidence: Evidence,
        before: WorkingBoard,
        after: WorkingBoard,
        step: cython.int,
        cell: cython.int,
    ) -> cython.bint:
        """Cites why a step decided this cell. Says whether that serves for its other cells too."""
        finder: Finder = self.finders[after.step_technique[step]]
        evidence.subject, evidence.detail = after.step_subject[step], after.step_detail[step]
        finder.cite(evidence, before, cell)
        return not CITING_EACH_CELL >> finder.code & 1

    def _glance(self, board: WorkingBoard, mask: cython.ulonglong, focus: cython.int) -> cython.int:
        """Shows the techniques ever wider rings of cells, in place of their own reading."""
        attention: Attention = self.searches.attention
        board.view = attention.cells
        taken: cython.int = False
        seen: cython.int = 0
        radius: cython.int = 1
        code: cython.int
        while radius <= FARTHEST_GLANCE and seen < attention.count and not taken:
            board.view_end = attention.look_around(board, focus, radius)
            for code in range(FIRST_GLANCING, FIRST_TRIAL):
                board.view_at = seen
                taken = taken or (
                    mask >> code & 1 and self._take_among(board, mask, code, code + 1)
                )
            seen = board.view_end
            radius *= 2
        board.view_end = 0
        return taken

    def _take_among(
        self, board: WorkingBoard, mask: cython.ulonglong, start: cython.int, end: cython.int
    ) -> cython.int:
        searches: Searches = self.searches
        # Walks round a group are no part of a budget, but a deadline must allow for a large one.
        searches.meter.next_poll -= board.size >> 3
        code: cython.int
        for code in range(start, end):
            if mask >> code & 1:
                if cython.cast(Finder, self.finders[code]).take_step(board, searches):
                    return True
        return False


def cite_broken_rule(evidence: Evidence, board: WorkingBoard) -> None:
    rule: cython.int = board.broken
    cell: cython.int = board.broken_at
    if rule == POOL:
        evidence.cite_block(board, cell)
    elif rule in (ISLANDS_TOUCH, ISLAND_TOO_BIG):
        evidence.cite_group(board, cell)
    elif rule == ISLAND_TOO_SMALL and board.broken_detail == UNKNOWN:
        cite_shapes(evidence, board, board.island_at(cell))
    elif rule == ISLAND_TOO_SMALL:
        evidence.cite_limits(board, board.island_at(cell), 0)
    elif rule == NO_CLUE and not board.edges[cell]:
        evidence.cite_group_and_shore(board, cell)
    elif rule == NO_CLUE:
        evidence.cite_out_of_reach(board, cell, 0, 0)
    elif rule == SPLIT_SEA:
        cite_wall(evidence, board, cell, 0)
    elif rule == WRONG_TOTAL and cell:
        cite_sea_total(evidence, board)
