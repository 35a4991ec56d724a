from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport Searches


cdef class IslandOfOne(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class BetweenClues(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class DiagonalClues(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept


cdef int _next_clue(WorkingBoard board, int reader) noexcept
cdef bint _is_clue(WorkingBoard board, int cell) noexcept
