cimport cython

from nurikabe.generator.floods cimport Floods
from nurikabe.model.marks cimport LAND, SEA
from nurikabe.native.arena cimport Arena, Ints
from nurikabe.native.random_source cimport RandomSource

cdef int OUTSIDE, SEA_CELL, LAND_CELL, MISFIT


@cython.final
cdef class Draft:
    cdef Arena arena
    cdef Floods floods
    cdef readonly RandomSource random
    cdef readonly int rows, cols
    cdef int stride, size
    cdef Ints cells, islands_of_size, image, sides
    cdef int islands, land, unmatched, sea_links, land_blocks, close_clues, edge_clues
    cdef Ints bound_state, bound_clue
    cdef readonly int misfits
    cdef bint is_bound, is_paired
    cdef Ints journal, seen, group
    cdef int written, sweep

    cdef int misfit(self, int cell, int value) noexcept
    cdef int cell_at(self, int place) noexcept
    cdef int place_of(self, int cell) noexcept
    cdef int any_cell(self) noexcept
    cdef int near(self, int cell, int reach) noexcept
    cdef int apart(self, int one, int other) noexcept
    cdef void write(self, int cell, int value) noexcept
    cdef void put(self, int cell, int value) noexcept
    cdef void count_flip(self, int cell, int value) noexcept
    cdef void count_clue(self, int cell, int gained) noexcept
    cdef bint is_outside(self, int cell) noexcept
    cdef int sea_loops(self) noexcept
    cdef bint is_tip(self, int cell) noexcept
    cdef void keep(self) noexcept
    cdef void undo(self) noexcept
    cdef bint clues_changed(self) noexcept
    cdef int pool_at(self, int cell) noexcept
    cdef int flood(self, int start, int enough) noexcept
    cdef void renumber(self) noexcept
    cdef void renumber_island(self, int start) noexcept
    cdef void move_clue(self, int cell) noexcept
    cdef bint sea_is_whole(self) noexcept
    cdef void next_sweep(self) noexcept
