cimport cython

from nurikabe.algox.cover.bits cimport bit
from nurikabe.native.arena cimport Arena, Ints, Words
from nurikabe.native.meter cimport Meter


@cython.final
cdef class Matrix:
    cdef Arena arena
    cdef int primary_count, item_count, option_count, use_count
    cdef Ints row_start, row_items, last_option
    cdef Ints column_start, column_word
    cdef Words column_bits

    cdef void use(self, int item) noexcept
    cdef void end_option(self) noexcept
    cdef void index_columns(self, Meter meter)
