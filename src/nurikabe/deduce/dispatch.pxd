cimport cython

from nurikabe.deduce.kernel.attention cimport Attention
from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport Searches
from nurikabe.deduce.techniques.shapes cimport cite_shapes
from nurikabe.deduce.techniques.exits cimport sealed_group
from nurikabe.deduce.techniques.reach cimport update_reaches
from nurikabe.deduce.techniques.sea_connection cimport cite_wall, split_sea
from nurikabe.deduce.techniques.sea_limits cimport cite_sea_total


@cython.final
cdef class Dispatcher:
    cdef Searches searches
    cdef list finders

    cdef int take_step(self, WorkingBoard board, unsigned long long mask, int first) except -1
    cdef int take_step_near(self, WorkingBoard board, unsigned long long mask, int focus) except -1
    cdef int find_broken_rule(self, WorkingBoard board) except -1
    cdef bint cite_step(
        self, Evidence evidence, WorkingBoard before, WorkingBoard after, int step, int cell
    ) noexcept
    cdef int _glance(self, WorkingBoard board, unsigned long long mask, int focus) except -1
    cdef int _take_among(self, WorkingBoard board, unsigned long long mask, int start, int end) except -1


cdef void cite_broken_rule(Evidence evidence, WorkingBoard board) noexcept
