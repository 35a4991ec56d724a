from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.evidence cimport Evidence


cdef bint island_of_one(Board board) noexcept
cdef bint between_clues(Board board) noexcept
cdef bint diagonal_clues(Board board) noexcept
cdef void cite_clues(Evidence evidence, int one, int other) noexcept
cdef int _next_clue(Board board, int reader) noexcept
cdef bint _is_clue(Board board, int cell) noexcept
