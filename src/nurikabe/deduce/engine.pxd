cimport cython

from nurikabe.deduce.dispatch cimport Dispatcher
from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.finder cimport Finder
from nurikabe.deduce.kernel.searches cimport Searches
from nurikabe.deduce.trials.assumption cimport Assumptions
from nurikabe.deduce.trials.choosing cimport Trials
from nurikabe.deduce.trials.trimming cimport Trimmer
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.native.meter cimport Meter


@cython.final
cdef class Engine:
    cdef public bint hasty
    cdef WorkingBoard board, before
    cdef list boards
    cdef int level, focus
    cdef Searches searches
    cdef Dispatcher dispatcher
    cdef Trimmer trimmer
    cdef Trials trials
    cdef Arena arena
    cdef Ints values, counts, grade_of

    cdef void load(self, Ints values) noexcept
    cpdef int mark(self, int index, int state) except -1
    cpdef int expect(self, int index, int state) except -1
    cpdef int push(self) except -1
    cpdef int pop(self) except -1
    cpdef int run(self, unsigned long long techniques, long long budget) except -1
    cpdef int step(self, unsigned long long techniques) except -2
    cpdef int outcome(self) except -1
    cdef object _latest_finding(self)
    cpdef int state(self, int index) except -1
    cpdef int undecided(self) except -1
    cpdef int uses(self, int technique) except -1
    cpdef int grade_uses(self, int grade) except -1
    cpdef long long work(self) noexcept
    cdef int _cell(self, int index) except -1
    cdef int _take_step(self, unsigned long long techniques) except -1
