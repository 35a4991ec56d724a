cimport cython

from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport CellSet
from nurikabe.deduce.trials.assumption cimport Assumptions, choice_of, trial_of_length
from nurikabe.deduce.trials.nested cimport NestedTrials
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class Trials:
    cdef Assumptions assumptions
    cdef NestedTrials nested
    cdef Arena arena
    cdef Ints expected
    cdef CellSet harmless
    cdef bint hasty, proving, broadly
    cdef int latest, cell, state, goal, length, good_enough

    cdef void reset(self, WorkingBoard board) noexcept
    cdef int take_step(self, WorkingBoard board, unsigned long long mask) except -1
    cdef int refute(self, WorkingBoard board, int cell, int state, int limit) except -1
    cdef int _find_trial(self, WorkingBoard board, unsigned long long mask, int limit) except -1
    cdef int _try(self, WorkingBoard board, int cell, int state, unsigned long long mask) except -1
    cdef int _keep_if_shorter(self, WorkingBoard board, WorkingBoard trial, bint broadly) except -1
    cdef int _take_trial(self, WorkingBoard board, int technique, unsigned long long mask) except -1
    cdef int _find_agreement(self, WorkingBoard board, unsigned long long mask, int limit) except -1
    cdef int _take_agreement(self, WorkingBoard board, unsigned long long mask) except -1
