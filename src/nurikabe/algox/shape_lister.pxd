cimport cython

from nurikabe.algox.partial_board cimport PartialBoard
from nurikabe.algox.shape_table cimport ShapeTable
from nurikabe.model.marks cimport LAND, UNDECIDED
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.native.meter cimport Meter


@cython.final
cdef class ShapeLister:
    cdef Arena arena
    cdef ShapeTable shapes
    cdef PartialBoard board
    cdef Meter meter
    cdef bint strict
    cdef int island, queue_size
    cdef Ints shape, queue, queued, turn, queue_mark

    cdef bint list_shapes(self, long long most_steps)
    cdef bint can_finish(self, int turn, int lacking) noexcept
    cdef bint must_take(self, int cell) noexcept
    cdef bint may_take(self, int cell) noexcept
    cdef void queue_neighbours(self, int cell) noexcept
    cdef void shorten_queue(self, int size) noexcept
