cimport cython

from nurikabe.deduce.dispatch cimport Dispatcher, cite_broken_rule
from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.searches cimport CellSet


@cython.final
cdef class Trimmer:
    cdef Dispatcher dispatcher
    cdef Evidence evidence
    cdef WorkingBoard before
    cdef CellSet needed
    cdef list cells

    cdef int measure(self, WorkingBoard parent, WorkingBoard trial, int goal, int limit) except -1
    cdef object prove(self, WorkingBoard parent, WorkingBoard trial, int goal)
    cdef object record_latest(self, WorkingBoard before, WorkingBoard board)
    cdef object record_broken_rule(self, WorkingBoard board)
    cdef int _trim(self, WorkingBoard parent, WorkingBoard trial, int goal, int limit, list findings) except -1
    cdef bint _needs_any(self, WorkingBoard trial, int start, int end) noexcept
    cdef void _need_cited(self) noexcept
    cdef int _cite_step(self, WorkingBoard before, WorkingBoard board, int step, int end) except -1
    cdef object _record_step(self, WorkingBoard board, int step, int end)
    cdef list _placed(self, object cells)
    cdef list _cited(self, WorkingBoard board, int state)
