cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.search.learning.codes cimport BY_LITERAL, RULE_BITS, RULE_MASK
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *
from nurikabe.search.propagators.reasons cimport *
from nurikabe.search.variables cimport Variables


@cython.final
cdef class Cells:
    cdef Variables variables
    cdef Trail trail
    cdef Ints waiting, is_waiting
    cdef int head, front, back

    cdef bint propagate(self) noexcept
    cdef int changed_island(self) noexcept
    cdef void rewind(self) noexcept
    cdef void wake(self, int island) noexcept
    cdef bint follow(self, int literal) noexcept
    cdef bint exclude_others(self, int cell, int chosen) noexcept
    cdef bint take_last_choice(self, int cell) noexcept
    cdef bint avoid_pools(self, int cell) noexcept
    cdef bint keep_rivals_away(self, int option) noexcept
    cdef bint shun_foreign_land(self, int cell) noexcept
    cdef void explain(self, int variable, int reason) noexcept
