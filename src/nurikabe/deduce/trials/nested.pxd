cimport cython

from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.trials.assumption cimport Assumptions, choice_of, trial_of_length
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class NestedTrials:
    cdef Assumptions assumptions
    cdef Arena arena
    cdef Ints gain
    cdef unsigned long long mask

    cdef int take_step(self, WorkingBoard board, unsigned long long mask) except -1
    cdef int _refute_best(self, WorkingBoard board, object choices, int depth) except -1
    cdef int _pursue(self, WorkingBoard board, int slot, int depth) except -1
    cdef int _probe(self, WorkingBoard board, int slot) except -1
    cdef WorkingBoard _follow(self, WorkingBoard board, int slot, int choice)
    cdef object _ranked(self, WorkingBoard board)
    cdef WorkingBoard _assume(self, WorkingBoard board, int slot, int choice)
    cdef int _reject(self, WorkingBoard board, int choice, object proof, int technique) except -1
