cimport cython

from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport CellSet
from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.trials.assumption cimport Assumptions, choice_of, trial_of_length
from nurikabe.deduce.trials.nested cimport NestedTrials
from nurikabe.deduce.trials.refutations cimport Refutations


@cython.final
cdef class Trials:
    cdef Assumptions assumptions
    cdef Refutations refutations
    cdef NestedTrials nested
    cdef bint hasty, proving
    cdef int cell, state, goal, length

    cdef void reset(self, WorkingBoard board) noexcept
    cdef int take_step(self, WorkingBoard board, unsigned long long mask, int focus) except -1
    cdef int refute(
        self, WorkingBoard board, int cell, int state, int limit, unsigned long long techniques
    ) except -1
    cdef int _take_best(
        self, WorkingBoard board, int technique, unsigned long long within, unsigned long long mask
    ) except -1
    cdef int _take_cases(self, WorkingBoard board, int technique, unsigned long long mask) except -1
    cdef int _find_agreement(self, WorkingBoard board, unsigned long long mask, int limit) except -1
    cdef int _take_agreement(self, WorkingBoard board, unsigned long long mask) except -1
