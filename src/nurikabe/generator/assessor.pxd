cimport cython

from nurikabe.deduce.engine cimport Engine
from nurikabe.generator.draft cimport Draft
from nurikabe.generator.window cimport Window
from nurikabe.model.marks cimport UNDECIDED
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class Assessor:
    cdef Arena arena
    cdef Draft draft
    cdef Window window
    cdef Engine engine
    cdef dict engines
    cdef int places, centre
    cdef readonly int stuck_count
    cdef Ints stuck, given

    cdef int _look(self, int cell, int radius) except -1
    cdef Ints clues(self) noexcept
    cdef int load(self, Ints values, bint hasty) except -1
    cdef int note_stuck(self) except -1
    cdef int anywhere(self) noexcept
    cdef int focus(self) noexcept
