from nurikabe.deduce.board cimport Board
from nurikabe.deduce.codes cimport *
from nurikabe.deduce.witness cimport Witness


cdef bint island_of_one(Board board) noexcept
cdef bint between_clues(Board board) noexcept
cdef bint diagonal_clues(Board board) noexcept
cdef void cite_clues(Witness witness, int one, int other) noexcept
cdef int _next_clue(Board board, int reader) noexcept
cdef bint _is_clue(Board board, int cell) noexcept
