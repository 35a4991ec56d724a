cimport cython

from nurikabe.deduce.engine cimport Engine
from nurikabe.generator.assessor cimport Assessor
from nurikabe.native.meter cimport Meter


@cython.final
cdef class Shortfall:
    cdef Assessor assessor
    cdef Meter meter

    cdef int of(self, aim) except -1
    cdef int in_haste(self, aim) except -1
    cdef int exactly(self, aim) except -1
    cdef bint _is_ambiguous(self) except -1
    cdef int _finish(self, aim, unsigned long long techniques) except -1
    cdef int _by_grading(self, aim) except -1
