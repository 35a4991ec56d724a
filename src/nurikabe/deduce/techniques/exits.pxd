from nurikabe.deduce.board cimport Board
from nurikabe.deduce.codes cimport *
from nurikabe.deduce.scout cimport Scout
from nurikabe.deduce.witness cimport Witness


cdef bint island_exit(Board board, Scout scout) noexcept
cdef bint dot_exit(Board board, Scout scout) noexcept
cdef bint sea_exit(Board board, Scout scout) noexcept
cdef void cite_sea_exit(Witness witness, Board board, int piece) noexcept
cdef bint sealed_group(Board board) noexcept
cdef bint _must_grow(Board board, int island) noexcept
cdef bint _flow_out(Board board, Scout scout, int piece) noexcept
cdef int _only_exit(Board board, Scout scout, int group) noexcept
