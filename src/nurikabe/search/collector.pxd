from nurikabe.model.marks cimport LAND, SEA
from nurikabe.native.arena cimport Ints
from nurikabe.native.meter cimport Meter
from nurikabe.search.counting cimport Links, spare_sea, totals_allow
from nurikabe.search.learning.codes cimport EXHAUSTED, FOUND
from nurikabe.search.learning.learner cimport Learner
from nurikabe.search.learning.trail cimport Trail
from nurikabe.search.literals cimport *
from nurikabe.search.local.shaping cimport Shaper
from nurikabe.search.propagators.theory cimport NurikabeTheory
from nurikabe.search.sea_first.walls cimport Finisher, Walls
from nurikabe.search.variables cimport MOST_OPTIONS, Variables


cdef class Collector(Finisher):
    cdef Variables variables
    cdef Learner learner
    cdef Shaper shaper
    cdef list found
    cdef set is_found
    cdef long long limit, turns, shaped_from

    cdef bint run(self, long long alone_until, long long walls_after) except -1
    cdef bint walls_may_help(self) noexcept
    cdef bint share(self, long long work) except -1
    cdef int shape(self, long long until) except -1
    cdef int add(self, bytes states) except -1
    cdef bint collect(self, long long until, Ints assumed, int count) except -1
    cdef bint finish(self, Ints literals, int count) except -1
    cdef bint take_turn(self, long long work) except -1
