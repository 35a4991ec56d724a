from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport Searches
from nurikabe.deduce.techniques.clues cimport between_clues, diagonal_clues, island_of_one
from nurikabe.deduce.techniques.exits cimport dot_exit, island_exit, sea_exit
from nurikabe.deduce.techniques.shores cimport finished_island
from nurikabe.native.arena cimport Arena, Ints


cdef bint _start(Board board) noexcept
cdef bint _expand(Board board, Searches searches) noexcept
cdef bint _is_possible(Board board) noexcept
