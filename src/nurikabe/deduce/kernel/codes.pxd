# The constants of codes.py, for compiled code. A test keeps the two alike.

cdef enum:
    UNDECIDED = 0
    SEA = 1
    LAND = 2
    OUTSIDE = 3

    SOLVED = 0
    STUCK = 1
    BROKEN = 2
    SPENT = 3

    MOST_TECHNIQUES = 64

    ASSUMPTION = 64
    SEALED_GROUPS = 65
    REACHES = 66
    READERS = 67

    INTACT = 0
    SHADED_CLUE = 1
    POOL = 2
    ISLANDS_TOUCH = 3
    ISLAND_TOO_BIG = 4
    ISLAND_TOO_SMALL = 5
    NO_CLUE = 6
    SPLIT_SEA = 7
    WRONG_TOTAL = 8

    MOST_SHAPES = 63
    SKETCHES = 2

    CONTESTED = -1
    UNKNOWN = -1
    UNBOUNDED = 1073741824
