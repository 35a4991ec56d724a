cimport cython

from nurikabe.deduce.dispatch cimport Dispatcher
from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.trials.trimming cimport Trimmer
from nurikabe.native.meter cimport Meter


@cython.final
cdef class Assumptions:
    cdef Meter meter
    cdef Dispatcher dispatcher
    cdef Trimmer trimmer
    cdef unsigned long long usable

    cdef WorkingBoard assume(self, WorkingBoard parent, int slot, int cell, int state)
    cdef int follow(self, WorkingBoard trial, unsigned long long mask) except -1
    cdef int carry_on(self, WorkingBoard board, unsigned long long mask, int steps) except -1
    cdef int follow_broadly(self, WorkingBoard trial, unsigned long long mask, int steps) except -1


cdef int choice_of(int cell, int state) noexcept
cdef int trial_of_length(int length) except -1
