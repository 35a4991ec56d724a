cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.codes cimport RULE_BITS, RULE_MASK
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *
from nurikabe.search.propagators.reasons cimport BY_SHARED_BORDER, BY_SHARED_LAND
from nurikabe.search.variables cimport SHARED, Variables


@cython.final
cdef class SharedIslands:
    cdef Variables variables
    cdef Trail trail
    cdef Meter meter
    cdef Ints met_by, queue
    cdef int first, end, stamp

    cdef bint propagate(self) except -1
    cdef bint check_island(self, int clue) noexcept
    cdef bint drop_pockets(self) noexcept
    cdef int explain(self, int option, int reason, int moment) except -1
