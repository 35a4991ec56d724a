from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.searches cimport Searches


cdef class Finder:
    cdef int code

    cdef int take_step(self, Board board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, Board board, int cell) noexcept
