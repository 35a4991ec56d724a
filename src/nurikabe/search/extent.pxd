cimport cython
from nurikabe.search.layout cimport Layout
from nurikabe.native.meter cimport Meter


@cython.final
cdef class Extent:
    cdef Layout layout
    cdef Meter meter
    cdef dict known
    cdef int longest

    cdef int shortfall(self, int top, int bottom, int left, int right) except -1
    cdef bint can_hold_sea(self, int top, int bottom, int left, int right) noexcept
    cdef bint fits_an_island(self, int top, int bottom, int left, int right, bint inside) noexcept
