from nurikabe.deduce.board cimport Board
from nurikabe.deduce.codes cimport *
from nurikabe.deduce.scout cimport Scout
from nurikabe.deduce.witness cimport Witness


cdef bint finished_island(Board board) noexcept
cdef bint between_islands(Board board) noexcept
cdef void cite_between_islands(Witness witness, Board board, int land, int cell) noexcept
cdef bint corner(Board board, Scout scout) noexcept
