cimport cython

from nurikabe.algox.board cimport Board
from nurikabe.algox.shapes cimport Shapes
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.native.meter cimport Meter


@cython.final
cdef class Lister:
    cdef Arena arena
    cdef Shapes shapes
    cdef Board board
    cdef Meter meter
    cdef bint strict
    cdef int island
    cdef Ints shape
    cdef Ints queue
    cdef Ints queued
    cdef int queue_size
    cdef Ints turn
    cdef Ints queue_mark

    cdef bint list_shapes(self, long long most_steps)
    cdef bint can_finish(self, int turn, int lacking) noexcept
    cdef bint must_take(self, int cell) noexcept
    cdef bint may_take(self, int cell) noexcept
    cdef void queue_neighbours(self, int cell) noexcept
    cdef void shorten_queue(self, int size) noexcept
