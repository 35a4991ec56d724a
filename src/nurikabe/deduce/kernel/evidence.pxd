cimport cython

from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport CellSet, Searches


@cython.final
cdef class Evidence:
    cdef Searches searches
    cdef CellSet cited
    cdef Board given
    cdef int subject, detail
    cdef bint thorough

    cdef void cite(self, int cell) noexcept
    cdef void cite_group(self, Board board, int group) noexcept
    cdef void cite_group_and_shore(self, Board board, int group) noexcept
    cdef void cite_block(self, Board board, int top_left) noexcept
    cdef void cite_link(self, Board board, int cell) noexcept
    cdef void cite_rival(self, Board board, int cell, int island) noexcept
    cdef void cite_limits(self, Board board, int island, int blocked) noexcept
    cdef bint _cite_obstacles(self, Board board, int island, int blocked, bint aimed) noexcept
    cdef bint _cite_obstacle(self, Board board, int cell, int island) noexcept
    cdef void cite_out_of_reach(self, Board board, int cell, int excepted, int blocked) noexcept
    cdef void cite_no_way(self, Board board, int excepted, int blocked) noexcept
    cdef int _to_goals(self, Board board, int cell) noexcept
    cdef bint _could_reach(self, int island) noexcept
