from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.techniques.reach cimport lane_of
from nurikabe.deduce.techniques.sea_limits cimport cite_block
from nurikabe.deduce.kernel.evidence cimport Evidence


cdef int room_to_grow(Board board, Searches searches) except -1
cdef int dot_path(Board board, Searches searches) except -1
cdef int pool_breaker(Board board, Searches searches) except -1
cdef void cite_pool_breaker(
    Evidence evidence, Board board, int top_left, int island, int cell
) noexcept
cdef int next_to_check(Board board, int technique) noexcept
cdef bint _put_back(Board board, int island, int technique) noexcept
cdef bint _is_narrow(Board board, CellSet reach, int cell) noexcept
cdef void _aim_at_block(Board board, Searches searches, int top_left) noexcept
cdef int _blocks_left_to(Board board, Searches searches, int island) noexcept
cdef bint _is_left_to_survey(Board board, Searches searches, int top_left) noexcept
cdef int _find_bottlenecks(Board board, Searches searches, unsigned long long lanes) except -1
cdef int _find_way(Board board, Searches searches, unsigned long long lanes, int blocked) noexcept
cdef bint _make_land(Board board, CellSet cells) noexcept
