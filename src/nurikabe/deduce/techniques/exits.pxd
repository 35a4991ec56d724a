from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport Searches


cdef class IslandExit(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class DotExit(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class SeaExit(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept


cdef bint sealed_group(WorkingBoard board) noexcept
cdef bint _must_grow(WorkingBoard board, int island) noexcept
cdef bint _flow_out(WorkingBoard board, Searches searches, int code, int piece) noexcept
cdef int _only_exit(WorkingBoard board, Searches searches, int group) noexcept
