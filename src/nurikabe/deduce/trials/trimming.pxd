cimport cython

from nurikabe.deduce.dispatch cimport Dispatcher, cite_broken_rule
from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.searches cimport CellSet


@cython.final
cdef class Trimmer:
    cdef Dispatcher dispatcher
    cdef Evidence evidence
    cdef Board before
    cdef CellSet needed
    cdef list cells

    cdef int measure(self, Board parent, Board trial, int goal, int limit) except -1
    cdef object prove(self, Board parent, Board trial, int goal)
    cdef object record_latest(self, Board before, Board board)
    cdef object record_broken_rule(self, Board board)
    cdef int _trim(self, Board parent, Board trial, int goal, int limit, list findings) except -1
    cdef bint _needs_any(self, Board trial, int start, int end) noexcept
    cdef void _need_cited(self) noexcept
    cdef int _cite_step(self, Board before, Board board, int step, int end) except -1
    cdef object _record_step(self, Board board, int step, int end)
    cdef list _cited(self, Board board, int state)
