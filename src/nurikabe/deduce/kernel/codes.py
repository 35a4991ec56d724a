"""The numbers that the kernels share. `codes.pxd` repeats them as C constants."""

# A cell's state. The first three are the model's.
UNDECIDED = 0
SEA = 1
LAND = 2
OUTSIDE = 3

# How a run ends.
SOLVED = 0
STUCK = 1
BROKEN = 2
SPENT = 3

# A technique's code is its place on the ladder, and its bit in a mask.
MOST_TECHNIQUES = 64

# What takes a place among a board's steps or readers without being a technique.
ASSUMPTION = 64
SEALED_GROUPS = 65
REACHES = 66
READERS = 67

# The rules that a board can break, in the order of `findings.RULES`.
INTACT = 0
SHADED_CLUE = 1
POOL = 2
ISLANDS_TOUCH = 3
ISLAND_TOO_BIG = 4
ISLAND_TOO_SMALL = 5
NO_CLUE = 6
SPLIT_SEA = 7
WRONG_TOTAL = 8

MOST_SHAPES = 63  # that are listed for an island, so that a set of them is a word
SKETCHES = 2  # the copies of a board that a direct technique may have at once

CONTESTED = -1  # the claim on a cell that lies beside two islands
UNKNOWN = -1  # the sea's total where a clue is ?, or a reach before its first survey
UNBOUNDED = 1073741824  # the size that a ? allows: more than any clue
