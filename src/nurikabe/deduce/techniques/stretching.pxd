from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.techniques.bottlenecks cimport aim_at_block, blocks_left_to
from nurikabe.deduce.techniques.reach cimport recount_reaches
from nurikabe.native.arena cimport Arena, Ints


cdef class StretchedIsland(Finder):
    cdef Arena arena
    cdef CellSet reach, errands, spared
    cdef Ints from_island, cost

    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept
    cdef void _list_errands(self, WorkingBoard board, Searches searches, int island) noexcept
    cdef bint _spare(self, WorkingBoard board, Searches searches, int island, int errand) noexcept
    cdef void _spread(self, WorkingBoard board, Searches searches, Ints cost) noexcept
