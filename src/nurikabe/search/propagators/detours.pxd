cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *
from nurikabe.search.propagators.reasons cimport BY_DETOUR
from nurikabe.search.variables cimport Variables


@cython.final
cdef class Detours:
    cdef Variables variables
    cdef Trail trail
    cdef Meter meter
    cdef Ints from_clue, from_far, queue, stack

    cdef bint propagate(self, int island) except -1
    cdef void measure(self, int start, Ints distance, int moment) noexcept
    cdef int explain(self, int target, int moment) except -1
