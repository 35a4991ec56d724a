cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.activity cimport Activity
from nurikabe.search.learning.clauses cimport Clauses
from nurikabe.search.learning.codes cimport *
from nurikabe.search.learning.trail cimport Theory, Trail
from nurikabe.search.literals cimport *


@cython.final
cdef class Learner:
    cdef Trail trail
    cdef Theory theory
    cdef Meter meter
    cdef Clauses clauses
    cdef Activity activity
    cdef Ints level_start, phase, seen, level_seen, learnt, pending
    cdef int learnt_size, stamp, probed, clause_limit
    cdef long long conflicts, conflict_limit, next_restart
    cdef double recent_glue, usual_glue
    cdef bint exhausted

    cdef int search(self, long long work_limit, Ints assumed, int count) except -1
    cdef int probe(self, int variables, long long work_limit) except -1
    cdef bint is_past(self, long long work_limit) noexcept
    cdef bint propagate(self) except -1
    cdef int choose(self) noexcept
    cdef void decide(self, int literal) noexcept
    cdef void backtrack(self, int depth) noexcept
    cdef int restart_if_due(self) except -1
    cdef int learn(self) except -1
    cdef int explain(self, int literal, int reason, int moment) except -1
    cdef int resolve(self) except -1
    cdef int shorten(self) except -1
    cdef bint is_implied(self, int literal, int start) except -1
    cdef int assert_clause(self, bint permanent) except -1
    cdef int exclude_solution(self) except -1
