# cython: language_level=3
"""The search loop: decide, propagate, and learn a clause from each conflict."""

from __future__ import annotations

import cython

if not cython.compiled:
    from nurikabe.native.arena import Ints
    from nurikabe.native.meter import Meter
    from nurikabe.search.learning.activity import Activity
    from nurikabe.search.learning.clauses import Clauses
    from nurikabe.search.learning.codes import (
        BY_CLAUSE,
        BY_DECISION,
        BY_LITERAL,
        EXHAUSTED,
        FOUND,
        PAUSED,
        REFUTED,
        RULE_BITS,
        RULE_MASK,
    )
    from nurikabe.search.learning.trail import Theory, Trail
    from nurikabe.search.literals import is_negative, literal_of, negated, variable_of

RESTART_GAP = cython.declare(cython.const[cython.int], 50)  # the fewest conflicts between restarts
SPELL = cython.declare(cython.const[cython.int], 256)  # conflicts in one manner of deciding
MOST_PENDING = cython.declare(cython.const[cython.int], 256)


class Learner:
    def __init__(
        self, trail: Trail, theory: Theory, meter: Meter, conflict_limit: cython.longlong
    ) -> None:
        self.trail = trail
        self.theory = theory
        self.meter = meter
        self.conflict_limit = conflict_limit
        self.clauses = Clauses(trail, meter)
        self.activity = Activity(trail)
        self.level_start = trail.arena.ints(trail.variables + 1)
        self.level_seen = trail.arena.ints(trail.variables + 1)
        self.phase = trail.arena.ints(trail.variables)  # whether it was last false
        self.seen = trail.arena.ints(trail.variables)  # against `stamp`
        self.learnt = trail.arena.ints(trail.variables + 1)
        self.pending = trail.arena.ints(MOST_PENDING)
        self.learnt_size = self.stamp = self.probed = 0
        self.conflicts = 0
        self.next_restart = RESTART_GAP
        self.clause_limit = 2000
        self.recent_glue = self.usual_glue = 0.0
        self.exhausted = False

    def search(self, work_limit: cython.longlong, assumed: Ints, count: cython.int) -> cython.int:
        """Goes on from the present trail, with `count` assumed literals as its first decisions."""
        trail: Trail = self.trail
        while not self.exhausted:
            if not self.propagate():
                self.learn()
                continue
            if self.is_past(work_limit):
                return PAUSED
            self.restart_if_due()
            at: cython.int = 0
            while at < count and trail.value[assumed[at]] > 0:
                at += 1
            literal: cython.int = assumed[at] if at < count else self.choose()
            if literal < 0:
                return FOUND
            if trail.value[literal] < 0:
                return REFUTED
            self.decide(literal)
        return EXHAUSTED

    def probe(self, variables: cython.int, work_limit: cython.longlong) -> cython.int:
        """Decides each literal of the first `variables` alone, and learns from those that fail."""
        self.backtrack(0)
        _: cython.int
        for _ in range(2 * variables):
            if self.exhausted or self.is_past(work_limit):
                break
            self.probed = (self.probed + 1) % (2 * variables)  # the next call goes on from here
            if self.trail.value[self.probed] == 0:
                self.decide(self.probed)
                while not self.exhausted and not self.propagate():
                    self.learn()
                self.backtrack(0)
        return 0

    def is_past(self, work_limit: cython.longlong) -> cython.bint:
        return self.meter.work > work_limit or self.conflicts > self.conflict_limit

    def propagate(self) -> cython.bint:
        while self.clauses.propagate():
            if not self.theory.propagate():
                return False
            if self.clauses.head == self.trail.size:
                return True
        return False

    def choose(self) -> cython.int:
        variable: cython.int = self.activity.most_active()
        if variable < 0:
            return self.theory.suggest()
        # Saved phases find solutions sooner, and bold ones prove sooner that there are none.
        if self.conflicts // SPELL % 4:
            return self.theory.bolder(variable)
        return literal_of(variable, self.phase[variable])

    def decide(self, literal: cython.int) -> None:
        self.level_start[self.trail.depth] = self.trail.size
        self.trail.depth += 1
        self.trail.imply(literal, BY_DECISION)

    def backtrack(self, depth: cython.int) -> None:
        trail: Trail = self.trail
        if depth >= trail.depth:
            return
        at: cython.int
        for at in range(self.level_start[depth], trail.size):
            literal: cython.int = trail.literals[at]
            trail.value[literal] = trail.value[negated(literal)] = 0
            self.phase[variable_of(literal)] = is_negative(literal)
            if self.activity.score[variable_of(literal)] > 0:
                self.activity.restore(variable_of(literal))
        trail.size = self.clauses.head = self.level_start[depth]
        trail.depth = depth
        self.theory.rewind()

    def restart_if_due(self) -> cython.int:
        """Starts afresh when recent clauses are worse than usual, or too many are stored."""
        if self.clauses.is_full(self.clause_limit):
            self.backtrack(0)
            self.clauses.forget_half()
            self.clause_limit += 100
        elif self.conflicts >= self.next_restart and self.recent_glue > 1.1 * self.usual_glue:
            self.backtrack(0)
            self.next_restart = self.conflicts + RESTART_GAP
        return 0

    def learn(self) -> cython.int:
        """Turns the conflict into a clause, and goes back to where that implies a literal."""
        trail: Trail = self.trail
        self.conflicts += 1
        trail.cause_count = 0
        if trail.depth:
            self.explain(trail.failed, trail.failed_reason, trail.size)
            trail.cause(negated(trail.failed))
        if trail.cause_count == 0:
            self.exhausted = True
            return 0
        depth: cython.int = 0
        at: cython.int
        for at in range(trail.cause_count):
            depth = max(depth, trail.level[variable_of(trail.causes[at])])
        self.backtrack(depth)  # a rule that was put off may find its conflict late
        self.resolve()
        self.shorten()
        self.assert_clause(False)
        self.activity.decay()
        return 0

    def explain(self, literal: cython.int, reason: cython.int, moment: cython.int) -> cython.int:
        self.trail.cause_count = 0
        rule: cython.int = reason & RULE_MASK
        if rule == BY_LITERAL:
            self.trail.cause(reason >> RULE_BITS)
        elif rule == BY_CLAUSE:
            self.clauses.explain(literal, reason >> RULE_BITS)
        else:
            self.theory.explain(literal, reason, moment)
        return 0

    def resolve(self) -> cython.int:
        """Replaces causes by their own until just one is of the newest level (the first UIP)."""
        trail: Trail = self.trail
        seen: Ints = self.seen
        self.stamp += 2
        self.learnt_size = 1
        newest: cython.int = 0
        moment: cython.int = trail.size
        at: cython.int
        while True:
            for at in range(trail.cause_count):
                variable: cython.int = variable_of(trail.causes[at])
                if seen[variable] != self.stamp:
                    seen[variable] = self.stamp
                    self.activity.bump(variable)
                    if trail.level[variable] == trail.depth:
                        newest += 1
                    else:
                        self.learnt[self.learnt_size] = negated(trail.causes[at])
                        self.learnt_size += 1
            moment -= 1
            while seen[variable_of(trail.literals[moment])] != self.stamp:
                moment -= 1
            literal: cython.int = trail.literals[moment]
            newest -= 1
            if newest == 0:
                self.learnt[0] = negated(literal)
                return 0
            reason: cython.int = trail.reason[variable_of(literal)]
            if reason & RULE_MASK == BY_CLAUSE:
                self.clauses.note_use(reason >> RULE_BITS)
            self.explain(literal, reason, moment)

    def shorten(self) -> cython.int:
        """Drops from the new clause each literal that the others imply."""
        kept: cython.int = 1
        at: cython.int
        for at in range(1, self.learnt_size):
            self.level_seen[self.trail.level[variable_of(self.learnt[at])]] = self.stamp
        for at in range(1, self.learnt_size):
            if not self.is_implied(negated(self.learnt[at]), 0):
                self.learnt[kept] = self.learnt[at]
                kept += 1
        self.learnt_size = kept
        return 0

    def is_implied(self, literal: cython.int, start: cython.int) -> cython.bint:
        """Whether the new clause's causes imply `literal`. `pending` is free from `start` on."""
        trail: Trail = self.trail
        reason: cython.int = trail.reason[variable_of(literal)]
        rule: cython.int = reason & RULE_MASK
        if rule == BY_DECISION or (rule > BY_LITERAL and not self.theory.explains_cheaply(reason)):
            return False
        self.explain(literal, reason, trail.position[variable_of(literal)])
        end: cython.int = start
        at: cython.int
        for at in range(trail.cause_count):
            variable: cython.int = variable_of(trail.causes[at])
            if self.seen[variable] == self.stamp:
                continue
            if self.seen[variable] == self.stamp + 1 or end == MOST_PENDING:
                return False
            if self.level_seen[trail.level[variable]] != self.stamp:
                return False
            self.pending[end] = trail.causes[at]
            end += 1
        for at in range(start, end):
            variable = variable_of(self.pending[at])
            if self.seen[variable] != self.stamp:
                if not self.is_implied(self.pending[at], end):
                    self.seen[variable] = self.stamp + 1
                    return False
                self.seen[variable] = self.stamp
        return True

    def assert_clause(self, permanent: cython.bint) -> cython.int:
        """Goes back to the newest level of the clause's other literals, and implies its first."""
        learnt: Ints = self.learnt
        depth: cython.int = 0
        glue: cython.int = 1
        at: cython.int
        for at in range(1, self.learnt_size):
            level: cython.int = self.trail.level[variable_of(learnt[at])]
            glue += self.level_seen[level] != self.stamp + 1
            self.level_seen[level] = self.stamp + 1
            if level > depth:
                depth = level
                learnt[1], learnt[at] = learnt[at], learnt[1]
        self.recent_glue += (glue - self.recent_glue) / 32
        self.usual_glue += (glue - self.usual_glue) / min(self.conflicts + 1, 4096)
        self.backtrack(depth)
        reason: cython.int = BY_DECISION
        if self.learnt_size > 1:
            clause: cython.int = self.clauses.add(
                learnt, self.learnt_size, 0 if permanent else glue
            )
            reason = clause << RULE_BITS | BY_CLAUSE
        self.trail.imply(learnt[0], reason)
        return 0

    def exclude_solution(self) -> cython.int:
        """Rules out the solution on the trail, by forbidding the decisions that led to it."""
        depth: cython.int = self.trail.depth
        at: cython.int
        if depth == 0:
            self.exhausted = True
            return 0
        for at in range(depth):
            self.learnt[at] = negated(self.trail.literals[self.level_start[depth - 1 - at]])
        self.learnt_size = depth
        self.assert_clause(True)
        return 0
