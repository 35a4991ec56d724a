from nurikabe.generator.layout cimport Layout, PLAIN, WATER

cdef bint change(Layout layout, int cell) noexcept
