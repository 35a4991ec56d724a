# cython: language_level=3
"""Small random changes to a layout."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.generator.layout import PLAIN, WATER, Layout

MOST_FLIPS = cython.declare(cython.int, 4)
SHIFT_ONE_IN = cython.declare(cython.int, 8)


def change(layout: Layout, cell: cython.int) -> cython.bint:
    """Tries a change at `cell`, and says whether it left true clues and no pool.

    Whether the sea is still one piece costs most to find out, so the caller asks that last.
    Either way, the caller must keep or undo what was written.
    """
    return _reshape(layout, cell) if layout.dice.below(SHIFT_ONE_IN) else _shift_clue(layout, cell)


@cython.cfunc
@cython.exceptval(check=False)
def _shift_clue(layout: Layout, cell: cython.int) -> cython.bint:
    """Moves a clue within its island to `cell`, and under symmetry another to the cell's image."""
    if layout.cells[cell] != PLAIN or layout.cells[layout.image[cell]] == WATER:
        return False
    layout.move_clue(cell)
    if layout.image[cell] != cell:
        layout.move_clue(layout.image[cell])
    return True


@cython.cfunc
@cython.exceptval(check=False)
def _reshape(layout: Layout, cell: cython.int) -> cython.bint:
    """Flips `cell` between sea and land, and a few cells near it."""
    wanted: cython.int = 1 + layout.dice.below(3)
    flips: cython.int
    for flips in range(1, MOST_FLIPS + 1):
        if _is_written(layout, cell):
            return False
        layout.write(cell, PLAIN if layout.cells[cell] == WATER else WATER)
        pool: cython.int = _new_pool(layout)
        if pool:
            cell = pool + layout.dice.below(2)
            cell += layout.dice.below(2) * layout.stride
        elif flips < wanted:
            cell = layout.near(cell, 1 + layout.dice.below(2))
        else:
            layout.renumber()
            return True
    return False


@cython.cfunc
@cython.exceptval(check=False)
def _is_written(layout: Layout, cell: cython.int) -> cython.bint:
    at: cython.int
    for at in range(0, layout.written, 2):  # noqa: SIM110 (a generator would not compile to C)
        if layout.journal[at] == cell:
            return True
    return False


@cython.cfunc
@cython.exceptval(check=False)
def _new_pool(layout: Layout) -> cython.int:
    at: cython.int
    for at in range(0, layout.written, 2):
        pool: cython.int = layout.pool_at(layout.journal[at])
        if pool:
            return pool
    return 0
