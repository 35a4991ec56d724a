from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport Searches
from nurikabe.deduce.kernel.evidence cimport Evidence


cdef bint finished_island(Board board) noexcept
cdef bint between_islands(Board board) noexcept
cdef void cite_between_islands(Evidence evidence, Board board, int land, int cell) noexcept
cdef bint corner(Board board, Searches searches) noexcept
