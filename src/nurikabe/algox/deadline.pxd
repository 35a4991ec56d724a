cimport cython
from cpython.exc cimport PyErr_CheckSignals


@cython.final
cdef class Deadline:
    cdef double end
    cdef long long unchecked_work

    cpdef double seconds_left(self)
    cpdef void check(self)
    cdef void spend(self, long long work)
