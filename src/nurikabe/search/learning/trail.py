# cython: language_level=3
"""The assignment that a search is building, and all that a theory sees of the search."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Arena
    from nurikabe.search.literals import negated, positive, variable_of


class Trail:
    """The true literals in the order of their assignment, each with its reason."""

    def __init__(self, arena: Arena, variables: cython.int) -> None:
        self.arena = arena
        self.variables = variables
        self.value = arena.ints(2 * variables)  # per literal: 1 true, -1 false, 0 open
        self.level = arena.ints(variables)
        self.position = arena.ints(variables)
        self.reason = arena.ints(variables)
        self.literals = arena.ints(variables)
        self.size = 0
        self.depth = 0  # the number of decisions in force
        self.failed = self.failed_reason = 0
        self.causes = arena.ints(variables + 2)
        self.cause_count = 0

    def imply(self, literal: cython.int, reason: cython.int) -> cython.bint:
        """Makes `literal` true. If it is false, notes the conflict and returns False."""
        if self.value[literal] < 0:
            self.failed = literal
            self.failed_reason = reason
            return False
        if self.value[literal] == 0:
            variable: cython.int = variable_of(literal)
            self.value[literal] = 1
            self.value[negated(literal)] = -1
            self.level[variable] = self.depth
            self.position[variable] = self.size
            self.reason[variable] = reason
            self.literals[self.size] = literal
            self.size += 1
        return True

    def cause(self, literal: cython.int) -> None:
        """Adds a true literal to the explanation being written, unless it always holds."""
        if self.level[variable_of(literal)]:
            self.causes[self.cause_count] = literal
            self.cause_count += 1


class Theory:
    """The problem's own rules. They imply literals at once, and explain them only on request."""

    def propagate(self) -> cython.int:
        """Implies some literals, or none only if it has none. Returns 0 on a conflict."""
        raise NotImplementedError

    def explain(self, literal: cython.int, reason: cython.int, moment: cython.int) -> cython.int:
        """Gives the trail the causes of `literal`, from among its first `moment` literals."""
        raise NotImplementedError

    def explains_cheaply(self, reason: cython.int) -> cython.bint:
        return False

    def rewind(self) -> None:
        """Hears that the trail was cut back to a point where nothing was left to imply."""

    def suggest(self) -> cython.int:
        """An open literal that is worth deciding, or -1 if all are assigned."""
        return -1

    def bolder(self, variable: cython.int) -> cython.int:
        """The literal of `variable` that is likelier to meet a conflict."""
        return positive(variable)
