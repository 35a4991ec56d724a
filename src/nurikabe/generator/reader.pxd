cimport cython

from nurikabe.deduce.codes cimport LAND, SEA, UNDECIDED
from nurikabe.deduce.engine cimport Engine
from nurikabe.generator.layout cimport Layout, WATER
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class Reader:
    cdef Arena arena
    cdef Layout layout
    cdef Engine engine
    cdef int places, stuck_count, centre
    cdef Ints values, stuck, given

    cdef Ints clues(self) noexcept
    cdef int load(self, Ints values, bint hasty) except -1
    cdef int note_stuck(self) except -1
    cdef int anywhere(self) noexcept
    cdef int focus(self) noexcept
