cimport cython

from nurikabe.algox.cover.bits cimport bit, bit_count
from nurikabe.algox.cover.matrix cimport Matrix
from nurikabe.native.arena cimport Arena, Ints, Words
from nurikabe.native.meter cimport Meter


@cython.final
cdef class CoverSearch:
    cdef Arena arena
    cdef Matrix matrix, rivals
    cdef Meter meter
    cdef object prune
    cdef bint started, bounded
    cdef Words live
    cdef Ints trail_word
    cdef Words trail_bits
    cdef int trail_size
    cdef Ints primaries, place, weight
    cdef int open_count
    cdef readonly int depth
    cdef Ints item, option, cursor, trail_mark, open_mark
    cdef Ints need, room

    cpdef bint next_cover(self)
    cpdef list chosen(self)
    cdef bint is_live(self, int option) noexcept
    cdef void rule_out(self, int option) noexcept
    cdef void _branch(self)
    cdef int _scarcest_item(self)
    cdef bint _take_next_option(self)
    cdef bint _retire(self, int level)
    cdef void _take(self, int option)
    cdef inline void _close(self, int item) noexcept
    cdef inline int _remove_column(self, Matrix matrix, int column) noexcept
    cdef void _remove(self, int word, unsigned long long bits) noexcept
