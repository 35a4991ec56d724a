cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.codes cimport RULE_BITS, RULE_MASK
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *
from nurikabe.search.propagators.reasons cimport BY_FULL_ISLAND, BY_LINK, BY_REACH, BY_ROOM
from nurikabe.search.variables cimport Variables


@cython.final
cdef class Islands:
    cdef Variables variables
    cdef Trail trail
    cdef Meter meter
    cdef Ints todo, seen, queue, stack, low, weight, owned_below
    cdef int stamp, strays, shore

    cdef bint propagate(self, int island) except -1
    cdef int spread(self, int first, int owned, int size) noexcept
    cdef void force_cuts(self, int first, int end, int slack) noexcept
    cdef int explain(self, int option, int reason, int moment) except -1
    cdef int cite_owned(self, int island, int skipped, int moment) noexcept
    cdef bint cite_border(self, int start, int blocked, int moment) noexcept
    cdef void cite_shorter_border(self, int start, int blocked, int moment) noexcept
    cdef void cite_distance(self, int target, int moment) noexcept
