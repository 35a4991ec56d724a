"""Offers of a few clue changes that leave a puzzle with exactly one solution."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass

from nurikabe.deduce import grade
from nurikabe.deduce.ladder import Grade
from nurikabe.formats import Entry
from nurikabe.generator import Keep, Keepable, first_seed, generate, random_for
from nurikabe.model import Cell, Deadline, InputError, NurikabeError, Puzzle, Solution
from nurikabe.native.random_source import RandomSource
from nurikabe.search import Result, solve
from nurikabe.words import paragraph
from nurikabe.workbench.changes import Change, changed, changes_between, cost_between
from nurikabe.workbench.conflict import conflicts, unreached_cells
from nurikabe.workbench.relaxing import nearby_solution
from nurikabe.workbench.repair_search import RepairSearch, only_solution
from nurikabe.workbench.single_changes import single_changes

MOST_SINGLE_CHANGES = 600
START_EFFORT = 2000  # dead ends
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
        return paragraph(*(change.text for change in self.changes))


def repair(
    puzzle: Puzzle,
    timeout: float | None = 30,
    *,
    limit: int = 3,
    seed: int = 0,
    keep: Keepable | None = None,
) -> list[Offer]:
    """Up to `limit` ways to give a puzzle exactly one solution, the fewest changes first.

    The list is empty if it has one already, or if no way was found in time. Every offer keeps
    what `keep` holds, as for `generate`.
    """
    return list(offers(puzzle, timeout, limit=limit, seed=seed, keep=keep))


def offers(
    puzzle: Puzzle,
    timeout: float | None = 30,
    *,
    limit: int = 3,
    seed: int = 0,
    keep: Keepable | None = None,
) -> Iterator[Offer]:
    """The offers of `repair`, each as soon as it is settled."""
    if not (isinstance(limit, int) and limit >= 1):
        raise InputError(f"a limit is 1 or more offers, not {limit!r}")
    deadline, kept = Deadline(timeout), None if keep is None else checked_keep(puzzle, keep)
    return offers_after(solve(puzzle, deadline.left()), puzzle, deadline, limit, seed, kept)


def checked_keep(puzzle: Puzzle, given: Keepable) -> Keep:
    """Refuses what is of another size, or what no puzzle could keep."""
    keep = Keep.of(given)
    keep.require_size(puzzle.rows, puzzle.cols)
    keep.refuse_a_clash()
    return keep


def needs_repair(verdict: Result, keep: Keep | None) -> bool:
    if verdict.status == "unique" and verdict.solution and keep:
        return not keep.holds_in(verdict.solution)
    return verdict.status in ("none", "multiple")


def offers_after(
    verdict: Result, puzzle: Puzzle, deadline: Deadline, limit: int, seed: int, keep: Keep | None
) -> Iterator[Offer]:
    """For a caller that has the solver's verdict already."""
    if not needs_repair(verdict, keep):
        return
    random = random_for(first_seed(seed), "repair")
    made: list[Solution] = []
    for solution in _one_change_away(puzzle, verdict, keep, deadline.part(0.3, 10)):
        made.append(solution)
        yield _offer(puzzle, solution, deadline.part(0.25, 5))
        if len(made) == limit:
            return
    wanted = limit - len(made)
    found = _further_away(puzzle, verdict, keep, made, wanted, random, deadline.part(0.8, 600))
    for place, solution in enumerate(found):
        yield _offer(puzzle, solution, deadline.part(0.95 / (len(found) - place), 5))


def _one_change_away(
    puzzle: Puzzle, verdict: Result, keep: Keep | None, deadline: Deadline
) -> Iterator[Solution]:
    trouble: Collection[Cell] = verdict.differences
    if keep and verdict.solution:
        trouble = keep.misfits_in(verdict.solution) or trouble
    trouble = trouble or _trouble_of_unsolvable(puzzle, deadline.part(0.3, 1))
    for change in single_changes(puzzle, trouble, MOST_SINGLE_CHANGES):
        if deadline.is_past():
            return
        if solution := only_solution(changed(puzzle, [change]), keep, deadline):
            yield solution


def _trouble_of_unsolvable(puzzle: Puzzle, deadline: Deadline) -> Collection[Cell]:
    if unreached := unreached_cells(puzzle):
        return unreached
    return min((found.clues for found in conflicts(puzzle, deadline)), key=len, default=())


def _further_away(
    puzzle: Puzzle,
    verdict: Result,
    keep: Keep | None,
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
        start = keep and _start_that_keeps(puzzle, keep, walks, random, deadline)
        start = start or verdict.solution or nearby_solution(puzzle, random, deadline)
        solution = start and RepairSearch(puzzle, start, keep, random, deadline).run()
        if solution and solution not in made:
            changes = changes_between(puzzle, solution.puzzle)
            found[solution] = len(changes), cost_between(puzzle, solution.puzzle)
    return sorted(found, key=found.__getitem__)[:wanted]


def _start_that_keeps(
    puzzle: Puzzle, keep: Keep, walks: int, random: RandomSource, deadline: Deadline
) -> Solution | None:
    """A solution that fits as it is; or, for every other walk, that of a fresh puzzle."""
    numbers = {cell: clue or puzzle.clues.get(cell) for cell, clue in keep.clues.items()}
    both = Puzzle(puzzle.rows, puzzle.cols, puzzle.clues | numbers)
    found = solve(both, deadline.left(), marks=keep.marks, effort=START_EFFORT).solution
    if found or walks % 2 == 0:
        return found
    with suppress(NurikabeError):
        seed, seconds = random.below(2**31 - 1), deadline.part(0.2, 5).left()
        return generate(
            keep=Entry("", keep.puzzle, keep.marks), seed=seed, timeout=seconds
        ).solution
    return None


def _offer(puzzle: Puzzle, solution: Solution, deadline: Deadline) -> Offer:
    grading = grade(solution.puzzle, deadline.left())
    return Offer(solution.puzzle, solution, grading.grade, changes_between(puzzle, solution.puzzle))
