cimport cython
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.codes cimport BY_CLAUSE, RULE_BITS
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *


@cython.final
cdef class Clauses:
    cdef Trail trail
    cdef Meter meter
    cdef Ints store, watchers
    cdef int used, capacity, head, learnt

    cdef int add(self, Ints literals, int count, int glue) except -1
    cdef void watch(self, int clause) noexcept
    cdef bint propagate(self) except -1
    cdef int unfalsified(self, int clause) noexcept
    cdef void explain(self, int literal, int clause) noexcept
    cdef void note_use(self, int clause) noexcept
    cdef bint is_full(self, int limit) noexcept
    cdef int forget_half(self) except -1
    cdef int rank(self, int clause) noexcept
