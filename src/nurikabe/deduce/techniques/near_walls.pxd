from nurikabe.deduce.kernel.attention cimport Attention
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.techniques.sea_connection cimport bridged_sea, cite_wall, cut_off_sea, sea_between
from nurikabe.native.arena cimport Arena, Ints


cdef class Pocket(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept


cdef class Fork(Finder):
    cdef Arena arena
    cdef Ints options

    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept
    cdef bint _find_options(self, WorkingBoard board, int subject) noexcept
    cdef int _barred_either_way(self, WorkingBoard board, Searches searches) noexcept
    cdef WorkingBoard _sketch(self, WorkingBoard board, Searches searches, int option)


cdef int _overfull_pocket(WorkingBoard board, Searches searches, int gap) noexcept
cdef bint _is_overfull(WorkingBoard board, Searches searches, int gap) noexcept
cdef WorkingBoard _filled(WorkingBoard board, Searches searches, int gap)
cdef bint _is_barred(WorkingBoard board, Searches searches, int cell) noexcept
cdef void _cite_islands_beside(Evidence evidence, WorkingBoard board, int cell) noexcept
