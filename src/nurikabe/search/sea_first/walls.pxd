cimport cython
from nurikabe.model.marks cimport LAND, SEA, UNDECIDED
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *
from nurikabe.search.sea_first.extent cimport Extent
from nurikabe.search.variables cimport FRAME, Variables


cdef class Finisher:
    cdef bint finish(self, Ints literals, int count) except -1
    cdef bint take_turn(self, long long work) except -1


@cython.final
cdef class Walls:
    cdef Variables variables
    cdef Finisher finisher
    cdef Meter meter
    cdef Extent extent
    cdef Ints ring, state, placed, seen, queue, maps, boxes, least_spans
    cdef int count, spare, stamp, area, clues, needed, maps_used, loop_span, longest_with_loop
    cdef long long next_turn
    cdef bint stopped

    cdef int explore(self) except -1
    cdef int seed(self, int clue) except -1
    cdef int join_piece(self, int sea) except -1
    cdef int sea_across_corner(self) noexcept
    cdef void map_distances(self, bint straight) noexcept
    cdef int join(self, int cell, int distances, int loop_span) except -1
    cdef int extend(self, int cell, int room) except -1
    cdef int place_sea(self, int cell) except -1
    cdef int span(self, int box) noexcept
    cdef int least_span(self, int box) except -1
    cdef void widen(self, int before, int after, int cell) noexcept
    cdef bint place_land(self, int cell) noexcept
    cdef void lift(self, int count) noexcept
    cdef int sea_beside(self, int cell) noexcept
    cdef bint region_fits(self, int start, int limit) except -1
    cdef int flood_sea(self, int start) noexcept
