from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.native.arena cimport Ints


cdef class NoPool(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class SeaTotal(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept


cdef void cite_sea_total(Evidence evidence, WorkingBoard board) noexcept
cdef void _flow(WorkingBoard board, Searches searches, int missing) noexcept
