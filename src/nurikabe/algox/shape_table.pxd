cimport cython

from nurikabe.algox.partial_board cimport PartialBoard
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class ShapeTable:
    cdef Arena arena
    cdef readonly PartialBoard board
    cdef readonly int count, island_count
    cdef int cell_count, capacity
    cdef Ints island, first_shape, first_cell, cells

    cdef int size_of(self, int rank) noexcept
    cdef int rank_of(self, int shape) noexcept
    cdef int start_of(self, int rank, int shape) noexcept
    cdef void open_island(self, int island) noexcept
    cdef bint add(self, Ints cells, int size)
    cdef void close_island(self, bint keep) noexcept
