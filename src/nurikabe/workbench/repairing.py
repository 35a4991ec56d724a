"""Offers of a few clue changes that leave a puzzle with exactly one solution."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from nurikabe.deduce import grade
from nurikabe.deduce.ladder import Grade
from nurikabe.generator import first_seed, random_for
from nurikabe.generator.random_source import RandomSource
from nurikabe.model import Cell, Deadline, InputError, Puzzle, Solution
from nurikabe.search import Result, solve
from nurikabe.workbench.changes import Change, changed, changes_between, cost_between
from nurikabe.workbench.conflict import conflicts, unreached_cells
from nurikabe.workbench.relaxing import nearby_solution
from nurikabe.workbench.repair_search import RepairSearch, only_solution
from nurikabe.workbench.single_changes import single_changes

MOST_SINGLE_CHANGES = 600
WALKS_PER_OFFER = 2
MOST_WALKS_PER_OFFER = 12  # where walks come back with nothing new


@dataclass(frozen=True, slots=True)
class Offer:
    puzzle: Puzzle
    solution: Solution
    """The exact solver has proved that it is the only one."""
    grade: Grade | None
    """None if time ran out while grading."""
    changes: tuple[Change, ...]

    @property
    def text(self) -> str:
        return " ".join(change.text for change in self.changes)


def repair(
    puzzle: Puzzle, timeout: float | None = 30, *, limit: int = 3, seed: int = 0
) -> list[Offer]:
    """Up to `limit` ways to give a puzzle exactly one solution, the fewest changes first.

    The list is empty if it has one already, or if no way was found in time.
    """
    return list(offers(puzzle, timeout, limit=limit, seed=seed))


def offers(
    puzzle: Puzzle, timeout: float | None = 30, *, limit: int = 3, seed: int = 0
) -> Iterator[Offer]:
    """The offers of `repair`, each as soon as it is settled."""
    if not (isinstance(limit, int) and limit >= 1):
        raise InputError(f"a limit is 1 or more offers, not {limit!r}")
    deadline = Deadline(timeout)
    return offers_after(solve(puzzle, deadline.left()), puzzle, deadline, limit, seed)


def offers_after(
    verdict: Result, puzzle: Puzzle, deadline: Deadline, limit: int, seed: int
) -> Iterator[Offer]:
    """For a caller that has the solver's verdict already."""
    if verdict.status not in ("none", "multiple"):
        return
    random = random_for(first_seed(seed), "repair")
    made: list[Solution] = []
    for solution in _one_change_away(puzzle, verdict, deadline.part(0.3, 10)):
        made.append(solution)
        yield _offer(puzzle, solution, deadline.part(0.25, 5))
        if len(made) == limit:
            return
    wanted = limit - len(made)
    found = _further_away(puzzle, verdict, made, wanted, random, deadline.part(0.8, 600))
    for place, solution in enumerate(found):
        yield _offer(puzzle, solution, deadline.part(0.95 / (len(found) - place), 5))


def _one_change_away(puzzle: Puzzle, verdict: Result, deadline: Deadline) -> Iterator[Solution]:
    trouble = verdict.differences or _trouble_of_unsolvable(puzzle, deadline.part(0.3, 1))
    for change in single_changes(puzzle, trouble, MOST_SINGLE_CHANGES):
        if deadline.is_past():
            return
        if solution := only_solution(changed(puzzle, [change]), deadline):
            yield solution


def _trouble_of_unsolvable(puzzle: Puzzle, deadline: Deadline) -> Collection[Cell]:
    if unreached := unreached_cells(puzzle):
        return unreached
    return min((found.clues for found in conflicts(puzzle, deadline)), key=len, default=())


def _further_away(
    puzzle: Puzzle,
    verdict: Result,
    made: list[Solution],
    wanted: int,
    random: RandomSource,
    deadline: Deadline,
) -> list[Solution]:
    """The best of several walks, but for those `made` already."""
    found: dict[Solution, tuple[int, int]] = {}
    for walks in range(MOST_WALKS_PER_OFFER * wanted):
        enough = walks >= WALKS_PER_OFFER * wanted and (made or len(found) >= wanted)
        if enough or deadline.is_past():
            break
        start = verdict.solution or nearby_solution(puzzle, random, deadline)
        solution = start and RepairSearch(puzzle, start, random, deadline).run()
        if solution and solution not in made:
            changes = changes_between(puzzle, solution.puzzle)
            found[solution] = len(changes), cost_between(puzzle, solution.puzzle)
    return sorted(found, key=found.__getitem__)[:wanted]


def _offer(puzzle: Puzzle, solution: Solution, deadline: Deadline) -> Offer:
    grading = grade(solution.puzzle, deadline.left())
    return Offer(solution.puzzle, solution, grading.grade, changes_between(puzzle, solution.puzzle))
