cimport cython

from nurikabe.deduce.engine cimport Engine
from nurikabe.generator.draft cimport Draft, SEA_CELL
from nurikabe.model.marks cimport LAND, SEA, UNDECIDED
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class Assessor:
    cdef Arena arena
    cdef Draft draft
    cdef Engine engine
    cdef int places, stuck_count, centre
    cdef Ints values, stuck, given

    cdef Ints clues(self) noexcept
    cdef int load(self, Ints values, bint hasty) except -1
    cdef int note_stuck(self) except -1
    cdef int anywhere(self) noexcept
    cdef int focus(self) noexcept
