cimport cython

from nurikabe.generator.draft cimport Draft
from nurikabe.generator.random_source cimport RandomSource
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class PuzzleStyle:
    cdef Arena arena
    cdef Ints wished
    cdef int largest, most_islands, most_ones, least_mean
    cdef bint follows_wishes

    cdef int faults(self, Draft draft) noexcept
    cdef int distance(self, Draft draft) noexcept
