from nurikabe.deduce.kernel.board cimport Board
from nurikabe.deduce.kernel.codes cimport *
from nurikabe.deduce.kernel.searches cimport Searches
from nurikabe.deduce.techniques.bottlenecks cimport (
    cite_pool_breaker,
    dot_path,
    pool_breaker,
    room_to_grow,
)
from nurikabe.deduce.techniques.clues cimport (
    between_clues,
    cite_clues,
    diagonal_clues,
    island_of_one,
)
from nurikabe.deduce.techniques.exits cimport (
    cite_sea_exit,
    dot_exit,
    island_exit,
    sea_exit,
    sealed_group,
)
from nurikabe.deduce.techniques.reach cimport (
    cite_enclosed,
    cite_out_of_reach,
    cite_too_far,
    enclosed,
    out_of_reach,
    too_far,
    update_reaches,
)
from nurikabe.deduce.techniques.sea_limits cimport cite_block, cite_sea_total, no_pool, sea_total
from nurikabe.deduce.techniques.every_shape cimport Shapes, cite_shapes
from nurikabe.deduce.techniques.shores cimport (
    between_islands,
    cite_between_islands,
    corner,
    finished_island,
)
from nurikabe.deduce.techniques.sea_connection cimport cite_wall, landlocked, sea_bridge, split_sea
from nurikabe.deduce.kernel.evidence cimport Evidence


cdef int take_step(Board board, Searches searches, Shapes shapes, int mask) except -1
cdef int find_broken_rule(Board board, Searches searches) except -1
cdef bint cite_step(Evidence evidence, Board before, Board after, int step, int cell) noexcept
cdef void cite_broken_rule(Evidence evidence, Board board) noexcept
