cimport cython
from nurikabe.native.arena cimport Ints
from nurikabe.search.islands cimport Islands
from nurikabe.search.layout cimport Layout
from nurikabe.search.learning.trail cimport BY_DECISION, BY_LITERAL, RULE_BITS, Meter, Theory, Trail
from nurikabe.search.reasons cimport BY_FOREIGN_LAND, BY_FULL_ISLAND, BY_LAST_CHOICE, BY_POOL, BY_REACH, BY_SEA_LINK
from nurikabe.search.sea cimport Sea


cdef class Nurikabe(Theory):
    cdef Layout layout
    cdef Trail trail
    cdef Meter meter
    cdef Islands islands
    cdef Sea sea
    cdef Ints waiting, is_waiting
    cdef int head, waiting_count, cursor
    cdef bint sea_changed

    cdef bint start(self) noexcept
    cdef void wake(self, int island) noexcept
    cdef bint follow(self, int literal) noexcept
    cdef bint exclude_others(self, int cell, int chosen) noexcept
    cdef bint take_last_choice(self, int cell) noexcept
    cdef bint avoid_pools(self, int cell) noexcept
    cdef bint keep_rivals_away(self, int option) noexcept
    cdef bint shun_foreign_land(self, int cell) noexcept
    cdef int propagate(self) except -1
    cdef bint confirm(self) except -1
    cdef int explain(self, int literal, int reason, int moment) except -1
    cdef bint explains_cheaply(self, int reason) noexcept
    cdef void rewind(self) noexcept
    cdef int suggest(self) noexcept
