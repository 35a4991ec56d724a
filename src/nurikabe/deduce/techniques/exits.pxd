from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport Searches
from nurikabe.deduce.kernel.evidence cimport Evidence


cdef bint island_exit(Board board, Searches searches) noexcept
cdef bint dot_exit(Board board, Searches searches) noexcept
cdef bint sea_exit(Board board, Searches searches) noexcept
cdef void cite_sea_exit(Evidence evidence, Board board, int piece) noexcept
cdef bint sealed_group(Board board) noexcept
cdef bint _must_grow(Board board, int island) noexcept
cdef bint _flow_out(Board board, Searches searches, int piece) noexcept
cdef int _only_exit(Board board, Searches searches, int group) noexcept
