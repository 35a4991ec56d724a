cimport cython

from nurikabe.deduce.board cimport Board
from nurikabe.deduce.lab cimport Lab


@cython.final
cdef class Nest:
    cdef Lab lab

    cdef int take_step(self, Board board, int mask) except -1
