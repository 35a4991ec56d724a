from nurikabe.native.arena cimport Ints
from nurikabe.search.layout cimport LAND, SEA, Layout
from nurikabe.search.learning.codes cimport EXHAUSTED, FOUND
from nurikabe.search.learning.learner cimport Learner
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.theory cimport Nurikabe
from nurikabe.search.walls cimport Finisher, Walls


cdef class Hunt(Finisher):
    cdef Layout layout
    cdef Learner learner
    cdef list found
    cdef long long limit

    cdef bint run(self, long long walls_after) except -1
    cdef bint collect(self, long long until, Ints assumed, int count) except -1
    cdef bint finish(self, Ints literals, int count) except -1
    cdef bint take_turn(self, long long work) except -1
    cdef int spare_sea(self) noexcept
    cdef bytes states(self)
