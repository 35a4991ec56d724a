cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.codes cimport RULE_MASK
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *
from nurikabe.search.propagators.reasons cimport BY_SEA_LINK, BY_SEA_POCKET
from nurikabe.search.variables cimport FRAME, Variables


@cython.final
cdef class Sea:
    cdef Variables variables
    cdef Trail trail
    cdef Meter meter
    cdef Ints ring, parent, weight, walled, arcs, log
    cdef Ints open_cells, spare_cells, seen, queue, gate_sides
    cdef int head, logged, open_count, stamp, flooded, source
    cdef long long next_scan

    cdef bint absorb_land(self) except -1
    cdef bint force_gates(self) except -1
    cdef void rewind(self) noexcept
    cdef void toggle_wall(self, int cell) noexcept
    cdef int arc_starts(self, int cell) noexcept
    cdef int walls_around(self, int cell) noexcept
    cdef int wall_of(self, int cell) noexcept
    cdef bint keep_joined(self, int cell, int count) except -1
    cdef int nearest_sea(self, int start, int blocked) noexcept
    cdef int explain(self, int cell, int reason, int moment) except -1
    cdef int cite_side(self, int start, int blocked, int moment, int limit) except -2
