cimport cython
from nurikabe.model.marks cimport LAND, SEA
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.variables cimport FRAME, Variables

cdef enum:
    WATER = 0
    OUTSIDE = -1


@cython.final
cdef class Coast:
    cdef Variables variables
    cdef Meter meter
    cdef Ints ring, owner, size, seen, queue
    cdef int stamp, sea_at_edge

    cdef bint load(self, Ints states) noexcept
    cdef bint is_at_edge(self, int cell) noexcept
    cdef int flood(self, int start, Ints kinds, int kind) noexcept
    cdef int taker(self, int cell) noexcept
    cdef bint can_be_spared(self, int cell) noexcept
    cdef bint sea_goes_round(self, int cell, int one, int other) noexcept
    cdef void give(self, int cell, int taker) noexcept
    cdef bytes states(self)
