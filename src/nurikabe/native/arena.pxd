cimport cython
from cpython.mem cimport PyMem_Free, PyMem_Malloc, PyMem_Calloc
from libc.string cimport memcpy, memset

ctypedef int* Ints
ctypedef unsigned long long* Words
ctypedef double* Reals
ctypedef void* Address


@cython.final
cdef class Arena:
    cdef void** newest_block
    cdef char* spare
    cdef size_t spare_bytes

    cdef Address _take(self, size_t size) except NULL
    cdef Address _add_block(self, size_t size, bint zeroed) except NULL
    cdef Ints ints(self, Py_ssize_t count) except NULL
    cdef Words words(self, Py_ssize_t count) except NULL
    cdef Reals reals(self, Py_ssize_t count) except NULL
    cdef Ints grown(self, Ints old, Py_ssize_t kept, Py_ssize_t count) except NULL
