cimport cython
from nurikabe.native.meter cimport Meter
from nurikabe.search.variables cimport Variables


@cython.final
cdef class Extent:
    cdef Variables variables
    cdef Meter meter
    cdef dict known
    cdef int longest

    cdef int shortfall(self, int top, int bottom, int left, int right) except -1
    cdef bint can_hold_sea(self, int top, int bottom, int left, int right) noexcept
    cdef bint fits_an_island(self, int top, int bottom, int left, int right, bint inside) noexcept
    cdef int steps_to_cross(
        self, int cell, int top, int bottom, int left, int right, bint inward
    ) noexcept
