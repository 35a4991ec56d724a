from nurikabe.native.arena cimport Ints
from nurikabe.search.cells cimport Cells
from nurikabe.search.crowd cimport Crowd
from nurikabe.search.detours cimport Detours
from nurikabe.search.islands cimport Islands
from nurikabe.search.layout cimport CROWD, FRAME, LAND, SEA, Layout
from nurikabe.search.learning.codes cimport BY_DECISION, RULE_MASK
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.trail cimport Theory, Trail
from nurikabe.search.reasons cimport BY_DETOUR, BY_FULL_ISLAND, BY_LINK, BY_POOL, BY_SEA_POCKET
from nurikabe.search.sea cimport Sea


cdef class Nurikabe(Theory):
    cdef Layout layout
    cdef Trail trail
    cdef Meter meter
    cdef Cells cells
    cdef Islands islands
    cdef Sea sea
    cdef Crowd crowd
    cdef Detours detours
    cdef int cursor

    cdef bint start(self) noexcept
    cdef bint totals_allow(self) noexcept
    cdef int propagate(self) except -1
    cdef bint propagate_island(self, int island) except -1
    cdef int explain(self, int literal, int reason, int moment) except -1
    cdef bint explains_cheaply(self, int reason) noexcept
    cdef void rewind(self) noexcept
    cdef int suggest(self) noexcept
    cdef int bolder(self, int variable) noexcept
