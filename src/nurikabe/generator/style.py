# cython: language_level=3
"""What makes a puzzle look hand-made: few clues, few 1s, and islands of many sizes.

Left alone, a search for puzzles that logic can finish tends toward a field of 1s and 2s. So each
puzzle draws its own wish list of island sizes, like those of published puzzles, and is held to it.
"""

from __future__ import annotations

from math import isqrt

import cython

if not cython.compiled:
    from nurikabe.generator.draft import Draft
    from nurikabe.generator.random_source import RandomSource
    from nurikabe.native.arena import Arena

# Below so many cells, too few puzzles have the usual proportions: they would soon repeat.
STRICT_FROM = 36
USUAL_MEAN = 33  # the least mean clue, in tenths
USUAL_CLUES = 14  # the most clues in 100 cells
USUAL_ONES = 12  # the most 1s in 100 clues
SMALL_GRID_LOOSENESS = 13


class PuzzleStyle:
    """Limits that a draft must keep, and a wish list that it should be near."""

    def __init__(
        self, cells: int, max_island: int | None, ones: int, looseness: int, random: RandomSource
    ) -> None:
        """`ones` is how many 1s are called for. Each unit of `looseness` eases the limits."""
        self.largest = min(max_island or cells, isqrt(cells) + 6)
        sizes = [1] * ones + _wish_list(cells - 2 * ones, self.largest, random)
        self.arena = Arena()
        self.wished = self.arena.ints(self.largest + 1)  # how many islands of each size
        for size in sizes:
            self.wished[size] += 1
        self.follows_wishes = cells >= STRICT_FROM

        looseness += max(USUAL_MEAN - 6 * self.largest - 4, 0)  # small islands need more clues
        looseness += 0 if cells >= STRICT_FROM else SMALL_GRID_LOOSENESS
        self.least_mean = max(USUAL_MEAN - looseness, 10)
        self.most_islands = max(cells * USUAL_CLUES * USUAL_MEAN // (100 * self.least_mean), 1)
        share = 100 if self.largest == 1 else USUAL_ONES + 2 * looseness
        self.most_ones = max(self.most_islands * share // 100, ones or min(sizes.count(1), 1))

    def faults(self, draft: Draft) -> cython.int:
        """By how much the draft breaks the limits."""
        allowed_land: cython.int = 0
        allowed_islands: cython.int = 0
        size: cython.int
        for size in range(1, self.largest + 1):
            allowed_land += size * draft.islands_of_size[size]
            allowed_islands += draft.islands_of_size[size]
        oversize: cython.int = (
            draft.land - allowed_land - (draft.islands - allowed_islands) * self.largest
        )
        return (
            oversize
            + draft.unmatched
            + max(draft.islands - self.most_islands, 0)
            + max(draft.islands_of_size[1] - self.most_ones, 0)
            + max(draft.islands * self.least_mean - 10 * draft.land + 29, 0) // 30
        )

    def distance(self, draft: Draft) -> cython.int:
        """How many cells the islands differ by from those wished for, both taken by size."""
        surplus: cython.int = 0  # of islands of this size or more
        total: cython.int = 0
        size: cython.int
        for size in range(self.largest, 0, -1):
            surplus += draft.islands_of_size[size] - self.wished[size]
            total += abs(surplus)
        return total


def _wish_list(cells: int, largest: int, random: RandomSource) -> list[int]:
    """Island sizes that cover a little under half of the cells."""
    land = cells * random.between(44, 50) // 100
    ones = random.between(0, 16)  # the chance in 100 of a 1
    growth = random.between(58, 74)  # and that an island of 3 or more goes on growing
    sizes = []
    while land > 0:
        size = 1 if random.below(100) < ones else 2
        while size > 1 and random.below(100) < (80 if size == 2 else growth):
            size += 1
        size = min(size, largest, max(land, 2))
        sizes.append(size)
        land -= size
    return sizes
