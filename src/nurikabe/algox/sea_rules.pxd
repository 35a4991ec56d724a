cimport cython

from nurikabe.algox.cover.backtracking cimport CoverSearch
from nurikabe.algox.partial_board cimport PartialBoard
from nurikabe.algox.shape_table cimport ShapeTable
from nurikabe.model.marks cimport LAND, SEA
from nurikabe.native.arena cimport Arena, Ints


@cython.final
cdef class SeaRules:
    cdef Arena arena
    cdef ShapeTable shapes
    cdef PartialBoard board
    cdef Ints state, queue

    cdef void draw(self, CoverSearch search) noexcept
    cdef bint has_pool(self) noexcept
    cdef bint is_split(self) noexcept
    cdef void flood(self, int start) noexcept
