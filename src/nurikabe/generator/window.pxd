cimport cython

from nurikabe.generator.draft cimport Draft, SEA_CELL
from nurikabe.model.marks cimport LAND, SEA
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class Window:
    cdef Arena arena
    cdef Draft draft
    cdef int rows, cols, top, left, bottom, right
    cdef Ints source, states, values, piece, seen

    cdef void aim_at(self, int cell, int radius) noexcept
    cdef void cut(self) noexcept
    cdef void _open_side(self, int start, int along, int count, int outward) noexcept
    cdef void _number(self, int start) noexcept
