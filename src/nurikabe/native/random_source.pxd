cimport cython


@cython.final
cdef class RandomSource:
    cdef unsigned long long state

    cpdef int below(self, int bound) noexcept
    cpdef int between(self, int low, int high) noexcept
    cpdef int exponential(self, int scale) noexcept
