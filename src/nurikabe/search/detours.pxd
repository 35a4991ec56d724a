cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.search.layout cimport Layout
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.reasons cimport BY_DETOUR


@cython.final
cdef class Detours:
    cdef Layout layout
    cdef Trail trail
    cdef Meter meter
    cdef Ints from_clue, from_far, queue, stack

    cdef bint propagate(self, int island) except -1
    cdef void measure(self, int start, Ints distance, int moment) noexcept
    cdef int explain(self, int target, int moment) except -1
