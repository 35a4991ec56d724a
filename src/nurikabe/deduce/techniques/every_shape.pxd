from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.native.arena cimport Arena, Ints


cdef class IslandShapes(Finder):
    cdef Arena arena
    cdef CellSet met, first, duties
    cdef Ints taken, inside, beside, gains
    cdef int count, tries, gained

    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept
    cdef list shapes(self, Evidence evidence, WorkingBoard board)
    cdef bint _list(self, WorkingBoard board, Searches searches, int island) noexcept
    cdef bint _grow(self, WorkingBoard board, CellSet reach, int start, int lacks, int duties) noexcept
    cdef void _meet_shore(self, WorkingBoard board, int cell) noexcept
    cdef void _tally(self) noexcept


cdef void cite_shapes(Evidence evidence, WorkingBoard board, int island) noexcept
cdef bint _another_reaches(WorkingBoard board, Searches searches, int stray, int island) noexcept
