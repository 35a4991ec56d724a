cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.search.layout cimport Layout
from nurikabe.search.learning.trail cimport RULE_BITS, Meter, Trail
from nurikabe.search.reasons cimport BY_FULL_ISLAND, BY_LINK, BY_REACH, BY_ROOM


@cython.final
cdef class Islands:
    cdef Layout layout
    cdef Trail trail
    cdef Meter meter
    cdef Ints seen, queue, stack, order, low, side_of, weight, owned_below
    cdef int stamp, reached, passes, explained

    cdef bint propagate(self, int island) except -1
    cdef bint limit_reach(self, int first, int end, int spare) noexcept
    cdef bint force_cuts(self, int first, int size) noexcept
    cdef int explain(self, int option, int reason, int moment) except -1
    cdef int cite_owned(self, int island, int skipped, int moment) noexcept
    cdef bint cite_border(self, int start, int blocked, int moment, int limit) noexcept
    cdef void cite_distance(self, int target, int moment) noexcept
