cimport cython

from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.techniques.bottlenecks cimport next_to_check
from nurikabe.deduce.techniques.reach cimport cite_out_of_reach
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class Shapes:
    cdef Arena arena
    cdef Searches searches
    cdef CellSet met, first
    cdef Ints taken, inside, beside
    cdef int count, tries

    cdef bint island_shapes(self, Board board) noexcept
    cdef bint _list(self, Board board, int island) noexcept
    cdef bint _grow(self, Board board, int start, int lacks, int duties) noexcept
    cdef void _meet_shore(self, Board board, int cell) noexcept
    cdef void _tally(self) noexcept


cdef void cite_shapes(Evidence evidence, Board board, int island) noexcept
cdef bint _is_duty(Board board, int cell) noexcept
cdef bint _another_reaches(Board board, Searches searches, int stray, int island) noexcept
