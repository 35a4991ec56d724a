cimport cython

from nurikabe.deduce.board cimport Board
from nurikabe.deduce.codes cimport *
from nurikabe.deduce.cut cimport Cutter
from nurikabe.deduce.direct cimport find_broken_rule, take_step
from nurikabe.deduce.scout cimport Scout
from nurikabe.deduce.techniques.shapes cimport Shapes


@cython.final
cdef class Lab:
    cdef Scout scout
    cdef Shapes shapes
    cdef Cutter cutter
    cdef list boards

    cdef Board assume(self, Board parent, int slot, int cell, int state)
    cdef int follow(self, Board trial, int mask) except -1
    cdef int follow_broadly(self, Board trial, int mask, int steps) except -1


cdef int choice_of(int cell, int state) noexcept
cdef int trial_of_length(int length) except -1
