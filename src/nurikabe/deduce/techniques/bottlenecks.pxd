from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.techniques.reach cimport watcher_of


cdef class RoomToGrow(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class DotPath(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class PoolBreaker(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept


cdef bint _is_narrow(WorkingBoard board, CellSet reach, int cell) noexcept
cdef void aim_at_block(WorkingBoard board, Searches searches, int top_left) noexcept
cdef int blocks_left_to(WorkingBoard board, Searches searches, int island) noexcept
cdef bint _is_left_to_survey(WorkingBoard board, Searches searches, int top_left) noexcept
cdef int _find_bottlenecks(WorkingBoard board, Searches searches, unsigned long long watchers) except -1
cdef int _find_way(WorkingBoard board, Searches searches, unsigned long long watchers, int blocked) noexcept
