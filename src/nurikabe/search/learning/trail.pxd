cimport cython
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.search.literals cimport *


@cython.final
cdef class Trail:
    cdef Arena arena
    cdef int variables, size, depth, failed, failed_reason, cause_count
    cdef Ints value, level, position, reason, literals, causes

    cdef bint imply(self, int literal, int reason) noexcept
    cdef void cause(self, int literal) noexcept


cdef class Theory:
    cdef int propagate(self) except -1
    cdef int explain(self, int literal, int reason, int moment) except -1
    cdef bint explains_cheaply(self, int reason) noexcept
    cdef void rewind(self) noexcept
    cdef int suggest(self) noexcept
    cdef int bolder(self, int variable) noexcept
