from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.native.arena cimport Ints


cdef bint enclosed(Board board, Searches searches) noexcept
cdef void cite_enclosed(Evidence evidence, Board board, int cell) noexcept
cdef bint too_far(Board board, Searches searches) noexcept
cdef void cite_too_far(Evidence evidence, Board board, int cell) noexcept
cdef bint out_of_reach(Board board, Searches searches) noexcept
cdef void cite_out_of_reach(
    Evidence evidence, Board board, int cell, int excepted, int blocked
) noexcept
cdef int update_reaches(Board board, Searches searches) except -1
cdef unsigned long long lane_of(int island) noexcept
cdef unsigned long long _lanes_affected(Board board) noexcept
cdef bint _settled(Board board, int island) noexcept
cdef int _update_reach(Board board, Searches searches, int island) except -1
cdef int _list_reach(Board board, Searches searches, int island) except -1
cdef void _shrink_reach(Board board, Searches searches, int island) noexcept
cdef bint _beside_land(Board board, int cell) noexcept
cdef bint _shade(Board board, int technique, CellSet cells, int start) noexcept
