from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.techniques.reach cimport watcher_of


cdef class RoomToGrow(Finder):
    cdef int take_step(self, Board board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, Board board, int cell) noexcept

cdef class DotPath(Finder):
    cdef int take_step(self, Board board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, Board board, int cell) noexcept

cdef class PoolBreaker(Finder):
    cdef int take_step(self, Board board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, Board board, int cell) noexcept


cdef bint _is_narrow(Board board, CellSet reach, int cell) noexcept
cdef void _aim_at_block(Board board, Searches searches, int top_left) noexcept
cdef int _blocks_left_to(Board board, Searches searches, int island) noexcept
cdef bint _is_left_to_survey(Board board, Searches searches, int top_left) noexcept
cdef int _find_bottlenecks(Board board, Searches searches, unsigned long long watchers) except -1
cdef int _find_way(Board board, Searches searches, unsigned long long watchers, int blocked) noexcept
