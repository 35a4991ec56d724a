cimport cython

from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class Edits:
    cdef Arena arena
    cdef int cols, places, count
    cdef Ints before, sources, targets

    cdef int measure(self, Ints after) noexcept
    cdef void note(self, int source, int target) noexcept
    cdef int steps(self, int one, int other) noexcept
