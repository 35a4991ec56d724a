from nurikabe.deduce.board cimport Board
from nurikabe.deduce.codes cimport *
from nurikabe.deduce.scout cimport CellSet, Scout
from nurikabe.deduce.witness cimport Witness


cdef bint split_sea(Board board, Scout scout) noexcept
cdef bint landlocked(Board board, Scout scout) noexcept
cdef bint sea_bridge(Board board, Scout scout) noexcept
cdef void cite_wall(Witness witness, Board board, int inside, int gap) noexcept
cdef int _sample_of_sea(Witness witness, Board board, int place, bint within) noexcept
cdef int _beyond_the_sea(Board board, Scout scout, int state) noexcept
cdef bint _bridge(Board board, Scout scout, int gap, int starts) noexcept
cdef int _sea_between(Board board, Scout scout, int gap, int first, int last) noexcept
