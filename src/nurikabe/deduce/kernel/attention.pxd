cimport cython

from nurikabe.deduce.kernel.working_board cimport WorkingBoard, bit
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class Attention:
    cdef Arena arena
    cdef Ints cells, islands
    cdef int count, centre
    cdef bint choosy

    cdef void relax(self, WorkingBoard board) noexcept
    cdef int look_around(self, WorkingBoard board, int centre, int radius) noexcept
    cdef void look_everywhere(self, WorkingBoard board, int centre) noexcept
    cdef int next_changed(self, WorkingBoard board, int technique) noexcept
    cdef bint look_again_at(self, WorkingBoard board, int island, int technique) noexcept
    cdef void _take_row_order(self, WorkingBoard board) noexcept
