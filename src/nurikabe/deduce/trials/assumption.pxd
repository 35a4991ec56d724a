cimport cython

from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.trials.trimming cimport Trimmer
from nurikabe.deduce.dispatch cimport find_broken_rule, take_step
from nurikabe.deduce.kernel.searches cimport Searches
from nurikabe.deduce.techniques.every_shape cimport Shapes


@cython.final
cdef class Assumptions:
    cdef Searches searches
    cdef Shapes shapes
    cdef Trimmer trimmer
    cdef list boards

    cdef Board assume(self, Board parent, int slot, int cell, int state)
    cdef int follow(self, Board trial, int mask) except -1
    cdef int follow_broadly(self, Board trial, int mask, int steps) except -1


cdef int choice_of(int cell, int state) noexcept
cdef int trial_of_length(int length) except -1
