from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.kernel.evidence cimport Evidence
from nurikabe.native.arena cimport Ints


cdef bint no_pool(Board board) noexcept
cdef void cite_block(Evidence evidence, Board board, int top_left) noexcept
cdef bint sea_total(Board board, Searches searches) noexcept
cdef void cite_sea_total(Evidence evidence, Board board) noexcept
cdef void _flow(Board board, Searches searches, int missing) noexcept
