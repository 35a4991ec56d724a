cimport cython
from nurikabe.model.marks cimport LAND, SEA, UNDECIDED
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.native.random_source cimport RandomSource
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *
from nurikabe.search.local.coast cimport OUTSIDE, WATER, Coast
from nurikabe.search.variables cimport FRAME, Variables


@cython.final
cdef class Shaper:
    cdef Variables variables
    cdef Trail trail
    cdef Meter meter
    cdef RandomSource random
    cdef Coast coast
    cdef Ints known, given, movable, pool_weight, lasting, misfit_weight
    cdef int movable_count, faults, fewest_faults, sweeps_left, tries_left, run_length, ebb_at

    cdef bint search(self, long long until) except -1
    cdef int start(self, bytes solution) except -1
    cdef int ebb(self) except -1
    cdef void count_faults(self) noexcept
    cdef bint is_pool(self, int top_left) noexcept
    cdef bint contradicts(self, int cell) noexcept
    cdef int misfit(self, int cell) noexcept
    cdef bint try_move(self, int cell) noexcept
    cdef void reweigh(self) noexcept
