# cython: language_level=3
"""Learnt clauses, each watched by its first two literals.

The watch lists are linked through the clauses themselves, so a search that learns few clauses
allocates almost nothing. A link is `2 * clause + side`.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Arena, Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.learning.codes import BY_CLAUSE, RULE_BITS
    from nurikabe.search.learning.trail import Trail
    from nurikabe.search.literals import negated

# A clause in the store: the next link of each of its two watches, then these fields.
SIZE = cython.declare(cython.const[cython.int], 2)
GLUE = cython.declare(cython.const[cython.int], 3)  # its decision levels; 0 keeps it for good
USED = cython.declare(cython.const[cython.int], 4)
RESUME = cython.declare(cython.const[cython.int], 5)  # where the last watch was found
BODY = cython.declare(cython.const[cython.int], 6)

RANKS = cython.declare(cython.const[cython.int], 128)
MOST_STORED = cython.declare(cython.const[cython.int], 1 << 26)  # what a reason can point at


class Clauses:
    def __init__(self, trail: Trail, meter: Meter) -> None:
        self.trail = trail
        self.meter = meter
        self.capacity = 512
        self.store = trail.arena.ints(self.capacity)
        self.used = 1  # 0 ends a watch list
        self.watchers = trail.arena.ints(2 * trail.variables)
        self.head = trail.size  # how much of the trail has been propagated
        self.learnt = 0

    def add(self, literals: Ints, count: cython.int, glue: cython.int) -> cython.int:
        """Stores and watches a clause of two or more literals."""
        clause: cython.int = self.used
        self.used += BODY + count
        if self.used > self.capacity:
            if self.used > MOST_STORED:
                raise MemoryError
            self.capacity = min(4 * self.used, MOST_STORED)
            arena: Arena = self.trail.arena
            self.store = arena.grown(self.store, clause, self.capacity)
        self.store[clause + SIZE] = count
        self.store[clause + GLUE] = glue
        self.store[clause + USED] = 1
        self.store[clause + RESUME] = 2
        at: cython.int
        for at in range(count):
            self.store[clause + BODY + at] = literals[at]
        self.watch(clause)
        self.learnt += glue > 0
        return clause

    def watch(self, clause: cython.int) -> None:
        side: cython.int
        for side in range(2):
            literal: cython.int = self.store[clause + BODY + side]
            self.store[clause + side] = self.watchers[literal]
            self.watchers[literal] = 2 * clause + side

    def propagate(self) -> cython.bint:
        """Implies the last open literal of each clause. Returns False on a conflict."""
        store: Ints = self.store
        value: Ints = self.trail.value
        watchers: Ints = self.watchers
        visits: cython.int = 0
        while self.head < self.trail.size:
            falsified: cython.int = negated(self.trail.literals[self.head])
            self.head += 1
            link: cython.int = watchers[falsified]
            previous: cython.int = 0  # where in the store `link` was read
            while link:
                visits += 1
                clause: cython.int = link >> 1
                side: cython.int = link & 1
                following: cython.int = store[clause + side]
                other: cython.int = store[clause + BODY + (side ^ 1)]
                if value[other] <= 0:
                    at: cython.int = self.unfalsified(clause)
                    if at:
                        replacement: cython.int = store[at]
                        store[at] = falsified
                        store[clause + BODY + side] = replacement
                        store[clause + side] = watchers[replacement]
                        watchers[replacement] = link
                        if previous:
                            store[previous] = following
                        else:
                            watchers[falsified] = following
                        link = following
                        continue
                    if not self.trail.imply(other, clause << RULE_BITS | BY_CLAUSE):
                        self.meter.spend(visits)
                        return False
                previous = clause + side
                link = following
        if visits:
            self.meter.spend(visits)
        return True

    def unfalsified(self, clause: cython.int) -> cython.int:
        """Where in the store the clause has an unwatched literal that is not false, or 0."""
        store: Ints = self.store
        value: Ints = self.trail.value
        body: cython.int = clause + BODY
        at: cython.int
        for at in range(store[clause + RESUME], store[clause + SIZE]):
            if value[store[body + at]] >= 0:
                store[clause + RESUME] = at
                return body + at
        for at in range(2, store[clause + RESUME]):
            if value[store[body + at]] >= 0:
                store[clause + RESUME] = at
                return body + at
        return 0

    def explain(self, literal: cython.int, clause: cython.int) -> None:
        at: cython.int
        for at in range(clause + BODY, clause + BODY + self.store[clause + SIZE]):
            if self.store[at] != literal:
                self.trail.cause(negated(self.store[at]))

    def note_use(self, clause: cython.int) -> None:
        self.store[clause + USED] = 1

    def is_full(self, limit: cython.int) -> cython.bint:
        """Whether there are more than `limit` learnt clauses, or fewer but very long ones."""
        return self.learnt > (limit if self.used < MOST_STORED // 2 else 20)

    def forget_half(self) -> cython.int:
        """Drops the least useful clauses. No decision may be in force, as the rest move."""
        store: Ints = self.store
        tally = [0] * RANKS
        clause: cython.int = 1
        while clause < self.used:
            if store[clause + GLUE]:
                tally[self.rank(clause)] += 1
            self.watchers[store[clause + BODY]] = self.watchers[store[clause + BODY + 1]] = 0
            clause += BODY + store[clause + SIZE]
        self.learnt //= 2
        last_rank: cython.int = 0
        room: cython.int = self.learnt
        while tally[last_rank] < room:
            room -= tally[last_rank]
            last_rank += 1
        surplus: cython.int = tally[last_rank] - room  # the oldest of the last rank go too

        end: cython.int = self.used
        at: cython.int
        self.used = clause = 1
        while clause < end:
            length: cython.int = BODY + store[clause + SIZE]
            rank: cython.int = self.rank(clause) if store[clause + GLUE] else -1
            surplus -= rank == last_rank
            if rank < last_rank or (rank == last_rank and surplus < 0):
                for at in range(length):
                    store[self.used + at] = store[clause + at]
                store[self.used + USED] = 0
                self.watch(self.used)
                self.used += length
            clause += length
        return 0

    def rank(self, clause: cython.int) -> cython.int:
        """Lower is better: few levels, and used since the last clean-up."""
        glue: cython.int = self.store[clause + GLUE]
        return min(glue if self.store[clause + USED] or glue <= 2 else glue + 8, RANKS - 1)
