# cython: language_level=3
"""Small random changes to a draft."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.generator.draft import LAND_CELL, SEA_CELL, Draft

MOST_FLIPS = cython.declare(cython.int, 4)
SHIFT_ONE_IN = cython.declare(cython.int, 6)
INWARD_ONE_IN = cython.declare(cython.int, 2)  # setters put most clues at an island's tip


def change(draft: Draft, cell: cython.int) -> cython.bint:
    """Tries a change at `cell`, and says whether it left true clues and no pool.

    Whether the sea is still one piece costs most to find out, so the caller asks that last.
    Either way, the caller must keep or undo what was written.
    """
    if not draft.random.below(SHIFT_ONE_IN):
        return _shift_clue(draft, cell)
    unmatched: cython.int = draft.unmatched
    if not _reshape(draft, cell):
        return False
    # Under symmetry, an island can only come or go together with one across the board.
    return draft.unmatched <= unmatched or _reshape(draft, _lacking_its_image(draft))


@cython.cfunc
@cython.exceptval(check=False)
def _lacking_its_image(draft: Draft) -> cython.int:
    """The image of a written cell, of which just one holds a clue."""
    at: cython.int = 0
    cell: cython.int = draft.journal[0]
    while at < draft.written and (draft.cells[cell] > 0) == (draft.cells[draft.image[cell]] > 0):
        cell = draft.journal[at]
        at += 2
    return draft.image[cell]


@cython.cfunc
@cython.exceptval(check=False)
def _shift_clue(draft: Draft, cell: cython.int) -> cython.bint:
    """Moves a clue within its island to `cell`, and under symmetry another to the cell's image."""
    if draft.cells[cell] != LAND_CELL or draft.cells[draft.image[cell]] == SEA_CELL:
        return False
    if not draft.is_tip(cell) and draft.random.below(INWARD_ONE_IN):
        return False
    draft.move_clue(cell)
    if draft.image[cell] != cell:
        draft.move_clue(draft.image[cell])
    return True


@cython.cfunc
@cython.exceptval(check=False)
def _reshape(draft: Draft, cell: cython.int) -> cython.bint:
    """Flips `cell` between sea and land, and a few cells near it."""
    wanted: cython.int = 1 + draft.random.below(3)
    flips: cython.int
    for flips in range(1, MOST_FLIPS + 1):
        if _is_written(draft, cell):
            return False
        draft.write(cell, LAND_CELL if draft.cells[cell] == SEA_CELL else SEA_CELL)
        pool: cython.int = _new_pool(draft)
        if pool:
            cell = pool + draft.random.below(2)
            cell += draft.random.below(2) * draft.stride
        elif flips < wanted:
            cell = draft.near(cell, 1 + draft.random.below(2))
        else:
            draft.renumber()
            return True
    return False


@cython.cfunc
@cython.exceptval(check=False)
def _is_written(draft: Draft, cell: cython.int) -> cython.bint:
    at: cython.int
    for at in range(0, draft.written, 2):  # noqa: SIM110 (a generator would not compile to C)
        if draft.journal[at] == cell:
            return True
    return False


@cython.cfunc
@cython.exceptval(check=False)
def _new_pool(draft: Draft) -> cython.int:
    at: cython.int
    for at in range(0, draft.written, 2):
        pool: cython.int = draft.pool_at(draft.journal[at])
        if pool:
            return pool
    return 0
