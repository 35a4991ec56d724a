from nurikabe.deduce.board cimport Board
from nurikabe.deduce.codes cimport *
from nurikabe.deduce.scout cimport CellSet, Scout
from nurikabe.deduce.witness cimport Witness
from nurikabe.native.arena cimport Ints


cdef bint no_pool(Board board) noexcept
cdef void cite_block(Witness witness, Board board, int top_left) noexcept
cdef bint sea_total(Board board, Scout scout) noexcept
cdef void cite_sea_total(Witness witness, Board board) noexcept
cdef void _flow(Board board, Scout scout, int missing) noexcept
