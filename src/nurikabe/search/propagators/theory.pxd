from nurikabe.model.marks cimport LAND, SEA
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.codes cimport BY_DECISION, RULE_MASK
from nurikabe.search.learning.trail cimport Theory, Trail
from nurikabe.search.literals cimport *
from nurikabe.search.propagators.cells cimport Cells
from nurikabe.search.propagators.detours cimport Detours
from nurikabe.search.propagators.islands cimport Islands
from nurikabe.search.propagators.reasons cimport *
from nurikabe.search.propagators.sea cimport Sea
from nurikabe.search.propagators.shared_islands cimport SharedIslands
from nurikabe.search.variables cimport SHARED, FRAME, Variables


cdef class NurikabeTheory(Theory):
    cdef Variables variables
    cdef Trail trail
    cdef Meter meter
    cdef Cells cells
    cdef Islands islands
    cdef Sea sea
    cdef SharedIslands shared_islands
    cdef Detours detours
    cdef int cursor

    cdef bint start(self) except -1
    cdef bint settle(self) except -1
    cdef int propagate(self) except -1
    cdef bint propagate_island(self, int island) except -1
    cdef int explain(self, int literal, int reason, int moment) except -1
    cdef bint explains_cheaply(self, int reason) noexcept
    cdef void rewind(self) noexcept
    cdef int suggest(self) noexcept
    cdef int bolder(self, int variable) noexcept
