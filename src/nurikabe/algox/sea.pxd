cimport cython

from nurikabe.algox.board cimport Board
from nurikabe.algox.shapes cimport Shapes
from nurikabe.algox.walk cimport Walk
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class SeaRules:
    cdef Arena arena
    cdef Shapes shapes
    cdef Board board
    cdef Ints state
    cdef Ints queue

    cdef void draw(self, Walk walk) noexcept
    cdef bint has_pool(self) noexcept
    cdef bint is_split(self) noexcept
    cdef void flood(self, int start) noexcept
