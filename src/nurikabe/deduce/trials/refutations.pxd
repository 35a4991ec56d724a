cimport cython

from nurikabe.deduce.kernel.attention cimport Attention
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport CellSet
from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.trials.assumption cimport Assumptions, choice_of
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class Refutations:
    cdef Assumptions assumptions
    cdef Arena arena
    cdef Ints expected, order, length, broadly
    cdef CellSet harmless, failing, cases
    cdef int shortest, limit, clue

    cdef int find(
        self, WorkingBoard board, unsigned long long mask, int limit, int focus, bint hasty
    ) except -1
    cdef void begin(self, int limit) noexcept
    cdef int attempt(
        self, WorkingBoard board, int choice, unsigned long long mask, int good_enough
    ) except -1
    cdef void pick_shortest(self) noexcept
    cdef int pick_best(self, WorkingBoard board, unsigned long long mask) except -1
    cdef int prove(self, WorkingBoard board, unsigned long long mask) except -1
    cdef WorkingBoard _assume(self, WorkingBoard board, int choice)
    cdef WorkingBoard _open(self, WorkingBoard board, int choice, unsigned long long mask)
    cdef int _island_about(self, WorkingBoard board, int cell) noexcept
