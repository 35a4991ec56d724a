from nurikabe.deduce.board cimport Board
from nurikabe.deduce.codes cimport *
from nurikabe.deduce.scout cimport CellSet, Scout
from nurikabe.deduce.witness cimport Witness
from nurikabe.native.arena cimport Ints


cdef bint enclosed(Board board, Scout scout) noexcept
cdef void cite_enclosed(Witness witness, Board board, int cell) noexcept
cdef bint too_far(Board board, Scout scout) noexcept
cdef void cite_too_far(Witness witness, Board board, int cell) noexcept
cdef bint out_of_reach(Board board, Scout scout) noexcept
cdef void cite_out_of_reach(
    Witness witness, Board board, int cell, int excepted, int blocked
) noexcept
cdef int update_reaches(Board board, Scout scout) except -1
cdef unsigned long long lane_of(int island) noexcept
cdef unsigned long long _lanes_affected(Board board) noexcept
cdef bint _settled(Board board, int island) noexcept
cdef int _update_reach(Board board, Scout scout, int island) except -1
cdef int _list_reach(Board board, Scout scout, int island) except -1
cdef void _shrink_reach(Board board, Scout scout, int island) noexcept
cdef bint _beside_land(Board board, int cell) noexcept
cdef bint _shade(Board board, int technique, CellSet cells, int start) noexcept
