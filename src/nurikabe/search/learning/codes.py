"""The search's constants. Compiled code takes them from `codes.pxd`.

A *reason* holds the rule that implied a literal in its low bits, and above them a number that only
that rule understands. A theory numbers its own rules on from these.
"""

BY_DECISION = 0
BY_CLAUSE = 1  # the number is the clause
BY_LITERAL = 2  # the number is the one literal that implies this one
RULE_BITS = 4
RULE_MASK = 15

# How a search ends.
FOUND = 0  # the trail holds a solution
EXHAUSTED = 1  # there is no further solution
REFUTED = 2  # there is none under the assumptions
PAUSED = 3  # a limit on work or conflicts was reached
