from nurikabe.generator.draft cimport Draft, LAND_CELL, SEA_CELL

cdef bint change(Draft draft, int cell) noexcept
