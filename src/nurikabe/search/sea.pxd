cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.search.layout cimport Layout
from nurikabe.search.learning.trail cimport RULE_BITS, Meter, Trail
from nurikabe.search.reasons cimport BY_SEA_LINK, BY_SEA_POCKET


@cython.final
cdef class Sea:
    cdef Layout layout
    cdef Trail trail
    cdef Meter meter
    cdef Ints seen, order, stack, low, side_of, sea_below
    cdef int stamp, source, passes

    cdef bint propagate(self) except -1
    cdef int explain(self, int cell, int reason, int moment) except -1
    cdef bint cite_side(self, int start, int blocked, int moment, int limit) except -1
