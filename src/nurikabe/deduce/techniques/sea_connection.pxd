from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport CellSet, Searches


cdef class Landlocked(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept

cdef class SeaBridge(Finder):
    cdef int take_step(self, WorkingBoard board, Searches searches) except -1
    cdef void cite(self, Evidence evidence, WorkingBoard board, int cell) noexcept


cdef bint split_sea(WorkingBoard board, Searches searches) noexcept
cdef int cut_off_sea(WorkingBoard board, Searches searches) noexcept
cdef void cite_wall(Evidence evidence, WorkingBoard board, int inside, int gap) noexcept
cdef int _sample_of_sea(Evidence evidence, WorkingBoard board, int place, bint within) noexcept
cdef int _beyond_the_sea(WorkingBoard board, Searches searches, int state) noexcept
cdef int bridged_sea(WorkingBoard board, Searches searches, int gap) noexcept
cdef int sea_between(WorkingBoard board, Searches searches, int gap, int first, int last) noexcept
