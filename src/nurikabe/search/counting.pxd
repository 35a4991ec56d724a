cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *
from nurikabe.search.variables cimport Variables

cdef bint totals_allow(Variables variables) noexcept
cdef int spare_sea(Variables variables, Trail trail) noexcept


@cython.final
cdef class Links:
    cdef Variables variables
    cdef Trail trail
    cdef Meter meter
    cdef Ints free, seen, queue
    cdef int stamp, flooded

    cdef bint need_more_than(self, int spare) except -1
    cdef bint is_reached(self, int piece, int root) except -1
    cdef void free_steps_in(self) noexcept
