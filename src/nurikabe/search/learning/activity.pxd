cimport cython
from nurikabe.native.arena cimport Ints, Reals
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *


@cython.final
cdef class Activity:
    cdef Trail trail
    cdef Reals score
    cdef double step
    cdef Ints heap, slot
    cdef int size

    cdef void bump(self, int variable) noexcept
    cdef void decay(self) noexcept
    cdef void restore(self, int variable) noexcept
    cdef void lift(self, int variable, int at) noexcept
    cdef int most_active(self) noexcept
