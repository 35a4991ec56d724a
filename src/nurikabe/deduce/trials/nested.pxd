cimport cython

from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.trials.assumption cimport Assumptions, choice_of, trial_of_length
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class NestedTrials:
    cdef Assumptions assumptions
    cdef Arena arena
    cdef Ints gain
    cdef unsigned long long mask

    cdef int take_step(self, Board board, unsigned long long mask) except -1
    cdef int _refute_best(self, Board board, object choices, int depth) except -1
    cdef int _pursue(self, Board board, int slot, int depth) except -1
    cdef int _probe(self, Board board, int slot) except -1
    cdef Board _follow(self, Board board, int slot, int choice)
    cdef object _ranked(self, Board board)
    cdef Board _assume(self, Board board, int slot, int choice)
    cdef int _reject(self, Board board, int choice, object proof, int technique) except -1
