cimport cython

from nurikabe.generator.draft cimport Draft
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class PuzzleStyle:
    cdef Arena arena
    cdef Ints wished, unfit
    cdef int largest, slack, giant, spacing, inwardness, most_islands, most_ones

    cdef int faults(self, Draft draft) noexcept
    cdef int next_fault(self, Draft draft, int after) noexcept
    cdef int blemishes(self, Draft draft) noexcept
    cdef int debts(self, Draft draft) noexcept
    cdef int distance(self, Draft draft) noexcept
