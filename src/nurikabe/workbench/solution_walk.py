# cython: language_level=3
"""Walks from one solution of a puzzle to others, a few cells at a time.

It cannot reach them all, but where large islands have room it finds in a millisecond what takes
the exact solver seconds.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.generator.draft import Draft
    from nurikabe.generator.moves import change


def walk_solutions(draft: Draft, tries: cython.int) -> set[tuple[int, int]]:
    """Keeps each change that leaves the clues as they are, and gives the cells that flipped."""
    flipped = set()
    at: cython.int
    _: cython.int
    for _ in range(tries):
        legal: cython.bint = change(draft, draft.any_cell())
        if legal and not draft.clues_changed() and draft.sea_is_whole():
            for at in range(0, draft.written, 2):
                flipped.add(divmod(draft.journal[at] - draft.stride - 1, draft.stride))
            draft.keep()
        draft.undo()
    return flipped
