from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport Searches


cdef class FinishedIsland(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class BetweenIslands(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class Corner(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept
