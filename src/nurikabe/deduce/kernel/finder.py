# cython: language_level=3
"""What a direct technique's kernel provides."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.searches import Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard


class Finder:
    """Finds one technique's steps. What it has seen is kept on the board, since trials copy it."""

    needs_whole_sea = False  # it runs only once no wall is known to split the sea
    needs_reaches = False  # and only once `techniques.reach` has brought the reaches up to date
    glances = False  # its steps are seen at a glance, from `next_decided` or `next_cramped`
    cites_each_cell = False  # the evidence for one of a step's cells does not serve for the others
    detail_is_cell = False  # a step's detail, unless 0, is the `partner` of its finding

    def __init__(self, code: cython.int, size: cython.int) -> None:
        """`size` is the board's, for a finder that needs working space of its own."""
        self.code = code

    def take_step(self, board: WorkingBoard, searches: Searches) -> cython.int:
        """Takes one step, or notes a broken rule, and says whether it did."""
        raise NotImplementedError

    def cite(self, evidence: Evidence, board: WorkingBoard, cell: cython.int) -> None:
        """Cites cells whose states alone force a step's conclusion about this one.

        It is asked later and only on demand, with the board as it stood before the step.
        """
