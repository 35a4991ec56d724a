cimport cython

from nurikabe.deduce.kernel.attention cimport Attention
from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.native.arena cimport Arena, Ints, Words
from nurikabe.native.meter cimport Meter


@cython.final
cdef class CellSet:
    cdef Arena arena
    cdef Ints cells, place
    cdef int count

    cdef bint has(self, int cell) noexcept
    cdef bint add(self, int cell) noexcept
    cdef list listed(self)
    cdef void add_group(self, WorkingBoard board, int group) noexcept
    cdef bint decide(self, WorkingBoard board, int start, int state) noexcept


@cython.final
cdef class Searches:
    cdef Arena arena
    cdef Meter meter
    cdef Attention attention
    cdef list copies
    cdef CellSet found, goals, picked
    cdef Ints queue, distance, parent, weight, scratch, reaches
    cdef Words seen
    cdef unsigned long long stamp
    cdef int queued, reaches_size

    cdef WorkingBoard copy_of(self, WorkingBoard board, int slot)
    cdef int survey(self, WorkingBoard board, int island, int blocked, int enough) noexcept
    cdef bint _take_strays(self, WorkingBoard board, int cell, int lacks) noexcept
    cdef void _spread(self, WorkingBoard board, int cell, int source, int island) noexcept
    cdef void _enqueue(self, int cell, int source) noexcept
    cdef int weigh(self, WorkingBoard board) noexcept
    cdef void flood(self, WorkingBoard board, CellSet region, int start, int states, int blocked) noexcept
