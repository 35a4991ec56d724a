# cython: language_level=3
"""Measures a draft against its plan."""

from __future__ import annotations

import cython

from nurikabe.generator.characters import Plan

if not cython.compiled:
    from nurikabe.generator.draft import Draft
    from nurikabe.native.arena import Arena

LOOP = cython.declare(cython.int, 2)  # in cells off the wish list


class PuzzleStyle:
    """Limits that a draft must keep, and a wish list that it should be near."""

    def __init__(self, plan: Plan, largest: int) -> None:
        self.largest = largest
        self.slack, self.giant = plan.slack, plan.giant
        self.spacing, self.inwardness = plan.spacing, plan.inwardness
        self.most_islands = len(plan.sizes) + plan.more_islands
        self.most_ones = plan.sizes.count(1) + (plan.more_islands + 1) // 2
        self.arena = Arena()
        self.wished = self.arena.ints(largest + 1)  # how many islands of each size
        for size in plan.sizes:
            self.wished[size] += 1
        self.unfit = self.arena.ints(largest + 1)  # how far each size is from one that is allowed
        for size in range(1, largest + 1):
            self.unfit[size] = min([abs(size - value) for value in plan.values] or [0])

    def faults(self, draft: Draft) -> cython.int:
        """By how much the draft breaks the limits."""
        land: cython.int = draft.land  # of the islands that are too large
        islands: cython.int = draft.islands
        biggest: cython.int = 0
        unfit: cython.int = 0
        size: cython.int
        for size in range(1, self.largest + 1):
            if draft.islands_of_size[size]:
                land -= size * draft.islands_of_size[size]
                islands -= draft.islands_of_size[size]
                unfit += self.unfit[size] * draft.islands_of_size[size]
                biggest = size
        faults: cython.int = land - islands * self.largest + max(self.giant - biggest, 0)
        faults += max(draft.islands - self.most_islands, 0)
        faults += max(draft.islands_of_size[1] - self.most_ones, 0)
        return faults + unfit + draft.unmatched + draft.misfits

    def next_fault(self, draft: Draft, after: cython.int) -> cython.int:
        """The next clue, going round the board, that may not have its size or place; or 0."""
        step: cython.int
        for step in range(1, draft.size + 1):
            cell: cython.int = (after + step) % draft.size
            clue: cython.int = draft.cells[cell]
            if clue > 0 and (clue > self.largest or self.unfit[clue] or draft.misfit(cell, clue)):
                return cell
        return 0

    def debts(self, draft: Draft) -> cython.int:
        """Cells off the wish list beyond its slack. With none, a change must pass through a few."""
        return max(self.distance(draft) - self.slack, 0)

    def blemishes(self, draft: Draft) -> cython.int:
        """What is better avoided. A setter's islands wind, and their sea seldom runs in a loop."""
        tastes: cython.int = self.spacing * draft.close_clues + self.inwardness * draft.edge_clues
        return self.distance(draft) + LOOP * draft.sea_loops() + draft.land_blocks // 2 + tastes

    def distance(self, draft: Draft) -> cython.int:
        """How many cells the islands differ by from those wished for, both taken by size."""
        surplus: cython.int = draft.islands  # of islands of this size or more
        total: cython.int = 0
        size: cython.int
        for size in range(1, self.largest + 1):
            surplus -= self.wished[size]
        for size in range(1, self.largest + 1):
            total += abs(surplus)
            surplus -= draft.islands_of_size[size] - self.wished[size]
        return total
