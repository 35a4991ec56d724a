cimport cython
from nurikabe.model.marks cimport LAND, SEA, UNDECIDED
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.native.meter cimport Meter

cdef enum:
    SHARED = 0
    MOST_OPTIONS = 1_500_000
    FRAME = SEA | LAND


@cython.final
cdef class Variables:
    cdef Arena arena
    cdef int rows, cols, stride, cells, clues, islands, shared_clues, count, capacity, slack
    cdef Ints ring, clue, state, row_of, col_of, clue_cells, beside, island_size
    cdef Ints first_option, cell_of, island_of, next_option, neighbours

    cdef int cell_at(self, int row, int col) noexcept
    cdef int read_cells(self, object values, bytes states) except -1
    cdef int largest_alone(self, long long most_options) noexcept
    cdef int number_islands(self, int largest) except -1
    cdef int outline_slack(self) noexcept
    cdef int add_options(self, int island, int start, int count, Ints option_at) except -1
    cdef int link_options(self) except -1
