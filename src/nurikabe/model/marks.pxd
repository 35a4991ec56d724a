# The states of `marks.py`, as constants for compiled kernels.
cdef enum:
    UNDECIDED, SEA, LAND
