cimport cython

from nurikabe.generator.dice cimport Dice
from nurikabe.generator.layout cimport Layout
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class Style:
    cdef Arena arena
    cdef Ints wished
    cdef int largest, most_islands, most_ones, least_mean
    cdef bint follows_wishes

    cdef int faults(self, Layout layout) noexcept
    cdef int distance(self, Layout layout) noexcept
