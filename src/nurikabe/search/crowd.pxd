cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.search.layout cimport CROWD, Layout
from nurikabe.search.learning.codes cimport RULE_BITS, RULE_MASK
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.reasons cimport BY_CROWD_BORDER, BY_CROWDING


@cython.final
cdef class Crowd:
    cdef Layout layout
    cdef Trail trail
    cdef Meter meter
    cdef Ints met_by, queue
    cdef int first, end, stamp

    cdef bint propagate(self) except -1
    cdef bint check_island(self, int clue) noexcept
    cdef bint drop_pockets(self) noexcept
    cdef int explain(self, int option, int reason, int moment) except -1
