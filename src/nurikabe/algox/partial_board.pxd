cimport cython

from nurikabe.model.marks cimport LAND, SEA, UNDECIDED
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class PartialBoard:
    cdef Arena arena
    cdef readonly bytes states
    cdef int cols, size
    cdef Ints beside, state, clue, owner, next_land, known

    cdef void _gather(self, int island) noexcept
    cdef bint is_stray(self, int cell) noexcept
