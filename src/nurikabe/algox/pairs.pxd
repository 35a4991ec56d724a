cimport cython

from nurikabe.algox.bits cimport bit, bit_count
from nurikabe.algox.board cimport Board
from nurikabe.algox.shapes cimport Shapes
from nurikabe.native.arena cimport Arena, Ints, Words
from nurikabe.native.meter cimport Meter


@cython.final
cdef class _Counter:
    cdef int rank
    cdef int other
    cdef Arena arena
    cdef Shapes shapes
    cdef Board board
    cdef Meter meter
    cdef int block_size
    cdef int words
    cdef Ints slot
    cdef Ints slot_cell
    cdef int slot_count
    cdef Words near
    cdef Words unions
    cdef Ints union_of
    cdef Ints union_size

    cdef void load_block(self, int rank, int first, int end)
    cdef void mark(self, int cell, int place) noexcept
    cdef bint within_reach(self, int rank, int other) noexcept
    cdef long long clashes_with(self, int rank)
    cdef int joined(self, int union, int slot) noexcept
