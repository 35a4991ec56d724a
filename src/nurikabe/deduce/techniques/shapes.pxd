cimport cython

from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.kernel.working_board cimport WorkingBoard, bit
from nurikabe.native.arena cimport Arena, Ints, Words


@cython.final
cdef class Shapes:
    cdef Arena arena
    cdef CellSet reach, touched, met
    cdef Ints taken
    cdef Words inside, beside
    cdef unsigned long long every
    cdef int island, lacks, count, tries

    cdef bint find(self, WorkingBoard board, Searches searches, int island, int most) noexcept
    cdef bint is_duty(self, WorkingBoard board, int cell) noexcept
    cdef unsigned long long holding(self, int cell) noexcept
    cdef unsigned long long bordering(self, int cell) noexcept
    cdef int rivals(self, WorkingBoard board, int cell) noexcept
    cdef void lay(self, WorkingBoard sketch, int shape) noexcept
    cdef list cells_of(self, WorkingBoard board, int shape)
    cdef bint _grow(self, WorkingBoard board, int start, int lacks, int duties) noexcept
    cdef void _meet_shore(self, WorkingBoard board, int cell) noexcept
    cdef bint _tally(self, WorkingBoard board) noexcept
    cdef void _touch(self, int cell) noexcept


cdef int count_bits(unsigned long long word) noexcept
cdef void cite_shapes(Evidence evidence, WorkingBoard board, int island) noexcept
