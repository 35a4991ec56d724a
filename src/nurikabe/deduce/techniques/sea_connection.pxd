from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport CellSet, Searches
from nurikabe.deduce.kernel.evidence cimport Evidence


cdef bint split_sea(Board board, Searches searches) noexcept
cdef bint landlocked(Board board, Searches searches) noexcept
cdef bint sea_bridge(Board board, Searches searches) noexcept
cdef void cite_wall(Evidence evidence, Board board, int inside, int gap) noexcept
cdef int _sample_of_sea(Evidence evidence, Board board, int place, bint within) noexcept
cdef int _beyond_the_sea(Board board, Searches searches, int state) noexcept
cdef bint _bridge(Board board, Searches searches, int gap, int starts) noexcept
cdef int _sea_between(Board board, Searches searches, int gap, int first, int last) noexcept
