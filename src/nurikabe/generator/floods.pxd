cimport cython
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class Floods:
    cdef Arena arena
    cdef Ints queue, flood_of, joined_to, waiting
    cdef int count

    cdef void start_at(self, int cell) noexcept
    cdef bint all_meet(self, Ints cells, int kind, Ints sides) noexcept
    cdef int root(self, int source) noexcept
