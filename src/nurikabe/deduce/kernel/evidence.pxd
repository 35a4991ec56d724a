cimport cython

from nurikabe.deduce.kernel.working_board cimport WorkingBoard
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport CellSet, Searches


@cython.final
cdef class Evidence:
    cdef Searches searches
    cdef CellSet cited, wall, duties, needed
    cdef list ways
    cdef WorkingBoard given
    cdef int subject, detail
    cdef bint thorough, illustrated

    cdef void clear(self) noexcept
    cdef void show(self, object cells, int spot) noexcept
    cdef void drop_undecided(self, WorkingBoard board) noexcept
    cdef void cite(self, int cell) noexcept
    cdef void cite_group(self, WorkingBoard board, int group) noexcept
    cdef void cite_group_and_shore(self, WorkingBoard board, int group) noexcept
    cdef void cite_block(self, WorkingBoard board, int top_left) noexcept
    cdef void cite_link(self, WorkingBoard board, int cell) noexcept
    cdef void cite_rival(self, WorkingBoard board, int cell, int island) noexcept
    cdef void cite_limits(self, WorkingBoard board, int island, int blocked) noexcept
    cdef bint _cite_obstacles(self, WorkingBoard board, int island, int blocked, bint aimed) noexcept
    cdef bint _cite_obstacle(self, WorkingBoard board, int cell, int island) noexcept
    cdef void cite_out_of_reach(self, WorkingBoard board, int cell, int excepted, int blocked) noexcept
    cdef void cite_no_way(self, WorkingBoard board, int excepted, int blocked) noexcept
    cdef int _to_goals(self, WorkingBoard board, int cell) noexcept
    cdef bint _could_reach(self, int island) noexcept
