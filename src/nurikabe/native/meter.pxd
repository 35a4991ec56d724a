cimport cython


@cython.final
cdef class Meter:
    cdef public object poll
    cdef readonly long long work
    cdef long long last_work, next_poll
    cdef int work_per_poll
    cdef bint stopped

    cdef int spend(self, long long work) except -1
    cdef void allow(self, long long budget) noexcept
    cdef int spent(self) except -1
