"""The rules that imply literals, with the number that each one's reason holds.

Compiled code takes these from `reasons.pxd`, as constants.
"""

BY_LAST_CHOICE = 3  # all else that the cell could be is ruled out
BY_FOREIGN_LAND = 4  # land that is not this island's lies beside the option: the side
BY_POOL = 5  # the other three cells of a 2x2 are sea: its top left cell
BY_FULL_ISLAND = 6  # the island has all its cells
BY_REACH = 7  # the option is too far from the clue
BY_ROOM = 8  # the island has too little room without the option
BY_LINK = 9  # the option is the only way from the clue to an owned cell: that cell's option
BY_SEA_LINK = 10  # the cell is the only way between two cells of sea
BY_SEA_POCKET = 11  # land cuts the cell off from the sea
BY_DETOUR = 12  # the option is too far from the way between the clue and an owned cell
BY_SHARED_LAND = 13  # the option would join two shared islands, or overfill one
BY_SHARED_BORDER = 14  # ruled-out options wall in an island or a pocket: an option inside
