from nurikabe.model.marks cimport LAND, SEA
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.learning.codes cimport EXHAUSTED, FOUND
from nurikabe.search.learning.learner cimport Learner
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *
from nurikabe.search.propagators.theory cimport NurikabeTheory
from nurikabe.search.sea_first.walls cimport Finisher, Walls
from nurikabe.search.variables cimport Variables


cdef class Collector(Finisher):
    cdef Variables variables
    cdef Learner learner
    cdef list found
    cdef long long limit

    cdef bint run(self, long long walls_after) except -1
    cdef bint collect(self, long long until, Ints assumed, int count) except -1
    cdef bint finish(self, Ints literals, int count) except -1
    cdef bint take_turn(self, long long work) except -1
    cdef int spare_sea(self) noexcept
    cdef bytes states(self)
