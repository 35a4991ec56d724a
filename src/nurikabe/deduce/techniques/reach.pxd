from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.native.arena cimport Ints


cdef class Enclosed(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class TooFar(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class OutOfReach(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept


cdef int update_reaches(WorkingBoard board, Searches searches) except -1
cdef void recount_reaches(WorkingBoard board, Searches searches) noexcept
cdef unsigned long long watcher_of(int island) noexcept
cdef unsigned long long _watchers_affected(WorkingBoard board, Searches searches) noexcept
cdef bint _settled(WorkingBoard board, int island) noexcept
cdef int _update_reach(WorkingBoard board, Searches searches, int island) except -1
cdef int _list_reach(WorkingBoard board, Searches searches, int island) except -1
cdef void _shrink_reach(WorkingBoard board, Searches searches, int island) noexcept
cdef bint _beside_land(WorkingBoard board, int cell) noexcept
cdef bint _shade(WorkingBoard board, int technique, CellSet cells, int start) noexcept
