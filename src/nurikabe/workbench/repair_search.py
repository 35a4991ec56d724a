"""The search for a unique puzzle that is several changes away."""

from __future__ import annotations

from collections.abc import Sequence

from nurikabe.generator import Keep
from nurikabe.model import Cell, Deadline, Puzzle, Solution
from nurikabe.model.grid import steps_between
from nurikabe.native.random_source import RandomSource
from nurikabe.search import Result, solve
from nurikabe.workbench.changes import Change, changed, changes_between, cost_between
from nurikabe.workbench.repair_annealer import RepairAnnealer

EFFORT = 200  # in dead ends, and one more for each cell: a harder puzzle is no good offer
LEGS = 8
STEPS_PER_LEG = 500
STEPS_PER_THRIFT = 50
FIRST_THRIFT, LEAST_THRIFT, MOST_THRIFT = 60, 6, 200
NEARLY_DECIDED = 16  # with more cells undecided, a puzzle is seldom unique: the solver is not asked


def only_solution(puzzle: Puzzle, keep: Keep | None, deadline: Deadline) -> Solution | None:
    result = _solve_briefly(puzzle, deadline)
    solution = result.solution if result.status == "unique" else None
    return None if solution and keep and not keep.holds_in(solution) else solution


def _solve_briefly(puzzle: Puzzle, deadline: Deadline) -> Result:
    return solve(puzzle, deadline.left(), effort=EFFORT + len(puzzle.values))


class RepairSearch:
    """One walk from `start`, in legs. Each leg sets out from the best unique puzzle so far."""

    def __init__(
        self,
        puzzle: Puzzle,
        start: Solution,
        keep: Keep | None,
        random: RandomSource,
        deadline: Deadline,
    ) -> None:
        self._puzzle, self._random, self._deadline = puzzle, random, deadline
        self._keep = keep
        self._keeps_unknown = bool(random.below(2)) and not keep
        self._annealer = RepairAnnealer(puzzle, start, keep, self._keeps_unknown, random)
        self._in_doubt: set[int] = set()
        self._thrift = FIRST_THRIFT
        self._best: Solution | None = None
        self._best_cost = 0

    def run(self) -> Solution | None:
        """The solution of the nearest unique puzzle that was met, if any."""
        if not self._annealer.fit():
            return None
        self._consult_solver()
        for _ in range(LEGS):
            for step in range(STEPS_PER_LEG):
                if self._deadline.is_past():
                    return self._best
                if step % STEPS_PER_THRIFT == 0:
                    self._adjust_thrift()
                if self._annealer.step(self._thrift) and self._is_promising():
                    self._consult_solver()
            if self._best:
                self._best = self._pruned(self._best)
                self._best_cost = cost_between(self._puzzle, self._best.puzzle)
                self._annealer = RepairAnnealer(
                    self._puzzle, self._best, self._keep, self._keeps_unknown, self._random
                )
                self._annealer.doubt(self._in_doubt)
        return self._best

    def _is_cheaper(self) -> bool:
        return not self._best or self._annealer.cost < self._best_cost

    def _is_promising(self) -> bool:
        return self._is_cheaper() and self._annealer.undecided <= NEARLY_DECIDED

    def _adjust_thrift(self) -> None:
        """Spends changes more freely while logic is stuck, and wins them back when it is not."""
        step = 1 + self._thrift // 8
        step = -step if self._annealer.undecided and self._is_cheaper() else step
        self._thrift = min(max(self._thrift + step, LEAST_THRIFT), MOST_THRIFT)

    def _consult_solver(self) -> None:
        ours = self._annealer.solution()
        result = _solve_briefly(ours.puzzle, self._deadline)
        if result.status == "unique":
            self._best, self._best_cost = ours, self._annealer.cost
            return
        rivals = [found for found in (result.solution, result.other) if found and found != ours]
        places = range(len(ours.states))
        doubted = [at for at in places for each in rivals if each.states[at] != ours.states[at]]
        self._in_doubt.update(doubted or places)
        self._annealer.doubt(self._in_doubt)

    def _pruned(self, best: Solution) -> Solution:
        """Takes back single changes, and clusters of them, while the puzzle stays unique."""
        changes = changes_between(self._puzzle, best.puzzle)
        for cluster in _clusters(changes):
            rest = [change for change in changes if change not in cluster]
            if len(rest) < len(changes) and not self._deadline.is_past():
                if solution := only_solution(
                    changed(self._puzzle, rest), self._keep, self._deadline
                ):
                    best, changes = solution, tuple(rest)
        return best


def _clusters(changes: Sequence[Change]) -> list[frozenset[Change]]:
    """Each change with its nearest few, the largest groups first."""
    nearest = [_by_distance(changes, change.cell) for change in changes]
    groups = (frozenset(order[:size]) for size in (5, 4, 3, 2, 1) for order in nearest)
    return list(dict.fromkeys(groups))


def _by_distance(changes: Sequence[Change], cell: Cell) -> list[Change]:
    return sorted(changes, key=lambda change: steps_between(change.cell, cell))
