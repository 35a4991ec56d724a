from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.native.arena cimport Ints


cdef class Enclosed(Finder):
    cdef int take_step(self, Board board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, Board board, int cell) noexcept

cdef class TooFar(Finder):
    cdef int take_step(self, Board board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, Board board, int cell) noexcept

cdef class OutOfReach(Finder):
    cdef int take_step(self, Board board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, Board board, int cell) noexcept


cdef int update_reaches(Board board, Searches searches) except -1
cdef unsigned long long watcher_of(int island) noexcept
cdef unsigned long long _watchers_affected(Board board) noexcept
cdef bint _settled(Board board, int island) noexcept
cdef int _update_reach(Board board, Searches searches, int island) except -1
cdef int _list_reach(Board board, Searches searches, int island) except -1
cdef void _shrink_reach(Board board, Searches searches, int island) noexcept
cdef bint _beside_land(Board board, int cell) noexcept
cdef bint _shade(Board board, int technique, CellSet cells, int start) noexcept
