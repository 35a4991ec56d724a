cimport cython
from libc.string cimport memcpy

from nurikabe.deduce.kernel.codes cimport *
from nurikabe.native.arena cimport Arena, Ints, Words


@cython.final
cdef class WorkingBoard:
    cdef Arena arena
    cdef int rows, cols, stride, size
    cdef Ints sides, around

    cdef int islands, sea_total
    cdef Ints home, target

    cdef Ints state, root, next, count, edges, owner, claim, ring, wall
    cdef int undecided, sea, sea_pieces, first_sea, strays, waters

    cdef Ints trail, cramped, read, view
    cdef int decided, cramped_count, view_at, view_end

    cdef Ints reachers, reach_start, reach_count, tight, shape_count
    cdef Words watchers, seen_by
    cdef int reach_top
    cdef unsigned long long dot_watchers

    cdef Ints step_technique, step_subject, step_detail, step_start
    cdef int steps
    cdef dict proofs
    cdef int broken, broken_at, broken_detail

    cdef void load(self, Ints values) noexcept
    cdef void clear(self) noexcept
    cdef void copy_from(self, WorkingBoard other) noexcept
    cdef void replay(self, WorkingBoard other, int decided) noexcept
    cdef int cell_at(self, int index) noexcept
    cdef int distance(self, int one, int other) noexcept
    cdef int island_at(self, int cell) noexcept
    cdef int lacks(self, int island) noexcept
    cdef int exits(self, int group, Ints found, int most) noexcept
    cdef int next_decided(self, int reader) noexcept
    cdef int next_cramped(self, int reader) noexcept
    cdef bint look_again(self, int reader) noexcept
    cdef int _next_in_view(self) noexcept
    cdef void begin(self, int technique, int subject, int detail) noexcept
    cdef bint conclude(self, int technique, int subject, int cell, int state) noexcept
    cdef bint fail(self, int rule, int cell, int detail) noexcept
    cdef void decide(self, int cell, int state) noexcept
    cdef void _add_sea(self, int cell) noexcept
    cdef void _add_land(self, int cell) noexcept
    cdef int _merge(self, int one, int other) noexcept
    cdef void _claim_shore(self, int group, int island) noexcept
    cdef void _note_if_cramped(self, int group) noexcept
    cdef void _join_walls(self, int cell) noexcept
    cdef int wall_of(self, int cell) noexcept
    cdef int wall_starts(self, int cell) noexcept


cdef unsigned long long bit(int place) noexcept
cdef void copy_words(Words to, Words source, int count) noexcept
cdef void copy_ints(Ints to, Ints source, int count) noexcept
