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

# The techniques, in the order of `ladder.NAMES`.
ISLAND_OF_ONE = 0
BETWEEN_CLUES = 1
DIAGONAL_CLUES = 2
FINISHED_ISLAND = 3
BETWEEN_ISLANDS = 4
ISLAND_EXIT = 5
NO_POOL = 6
SEA_EXIT = 7
ENCLOSED = 8
TOO_FAR = 9
DOT_EXIT = 10
CORNER = 11
LANDLOCKED = 12
SEA_BRIDGE = 13
OUT_OF_REACH = 14
ROOM_TO_GROW = 15
DOT_PATH = 16
SEA_TOTAL = 17
POOL_BREAKER = 18
ISLAND_SHAPES = 19
SHORT_TRIAL = 20
LONG_TRIAL = 21
BOTH_WAYS = 22
DEEP_TRIAL = 23
NESTED_TRIAL = 24

# What takes a place among a board's steps or readers without being a technique.
ASSUMPTION = 25
SEALED_GROUPS = 26
READERS = 27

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

CONTESTED = -1  # the claim on a cell that lies beside two islands
UNKNOWN = -1  # the sea's total where a clue is ?, or a reach before its first survey
UNBOUNDED = 1073741824  # the size that a ? allows: more than any clue
