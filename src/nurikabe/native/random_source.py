# cython: language_level=3
"""A random source that gives the same numbers on every machine: SplitMix64, in integers only."""

from __future__ import annotations

import cython

WORD = cython.declare(cython.ulonglong, 0xFFFF_FFFF_FFFF_FFFF)
INCREMENT = cython.declare(cython.ulonglong, 0x9E37_79B9_7F4A_7C15)
FIRST_MIX = cython.declare(cython.ulonglong, 0xBF58_476D_1CE4_E5B9)
SECOND_MIX = cython.declare(cython.ulonglong, 0x94D0_49BB_1331_11EB)


class RandomSource:
    def __init__(self, state: cython.ulonglong) -> None:
        self.state = state

    def below(self, bound: cython.int) -> cython.int:
        """A number from 0 to `bound` - 1."""
        self.state = (self.state + INCREMENT) & WORD
        bits: cython.ulonglong = self.state
        bits = ((bits ^ (bits >> 30)) * FIRST_MIX) & WORD
        bits = ((bits ^ (bits >> 27)) * SECOND_MIX) & WORD
        bits ^= bits >> 31
        return ((bits >> 32) * bound) >> 32

    def between(self, low: cython.int, high: cython.int) -> cython.int:
        """A number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def exponential(self, scale: cython.int) -> cython.int:
        """A number from 0 up whose chance halves with every `scale`: what an annealer may lose."""
        total: cython.int = self.below(scale)
        while self.below(2):
            total += scale
        return total
