from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport CellSet, Searches


cdef class Landlocked(Finder):
    cdef int take_step(self, Board board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, Board board, int cell) noexcept

cdef class SeaBridge(Finder):
    cdef int take_step(self, Board board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, Board board, int cell) noexcept


cdef bint split_sea(Board board, Searches searches) noexcept
cdef void cite_wall(Evidence evidence, Board board, int inside, int gap) noexcept
cdef int _sample_of_sea(Evidence evidence, Board board, int place, bint within) noexcept
cdef int _beyond_the_sea(Board board, Searches searches, int state) noexcept
cdef int _bridged_sea(Board board, Searches searches, int gap, int starts) noexcept
cdef int _sea_between(Board board, Searches searches, int gap, int first, int last) noexcept
