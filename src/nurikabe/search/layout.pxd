cimport cython
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.search.learning.trail cimport Meter


@cython.final
cdef class Layout:
    cdef Arena arena
    cdef int rows, cols, stride, cells, islands, variables, capacity, sea_total
    cdef Ints step, clue, state, beside, clue_cell, island_size, first_option
    cdef Ints cell_of, island_of, next_option, neighbours

    cdef int read_clues(self, object values, bytes states) except -1
    cdef int add_options(self, int island, Ints option_at) except -1
    cdef int link_options(self) except -1
    cdef int cell_at(self, int row, int col) noexcept
