cimport cython

from nurikabe.algox.cover.bits cimport bit, bit_count
from nurikabe.algox.partial_board cimport PartialBoard
from nurikabe.algox.shape_table cimport ShapeTable
from nurikabe.native.arena cimport Arena, Ints, Words
from nurikabe.native.meter cimport Meter


@cython.final
cdef class _ClashCounter:
    cdef Arena arena
    cdef ShapeTable shapes
    cdef PartialBoard board
    cdef Meter meter
    cdef int block_size, words, slot_count
    cdef Ints slot, slot_cell, union_of, union_size
    cdef Words near, unions

    cdef void load_block(self, int rank, int first, int end)
    cdef void mark(self, int cell, int place) noexcept
    cdef bint within_reach(self, int rank, int other) noexcept
    cdef long long clashes_with(self, int rank)
    cdef int joined(self, int union, int slot) noexcept
