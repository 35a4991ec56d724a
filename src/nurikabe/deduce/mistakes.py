"""Which of a player's marks are wrong, and why one cannot stand."""

from __future__ import annotations

from collections.abc import Collection

from nurikabe.deduce.derivation import QUICK_SEARCH, UNNESTED, recording_engine, search
from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.findings import Finding, leading_to
from nurikabe.deduce.ladder import LONG_CHAIN, SHORT_CHAIN
from nurikabe.model import LAND, SEA, Cell, Deadline, Marks, Puzzle, Solution
from nurikabe.search import Status

_LONGEST_REASON = 12  # steps
_MOST_STEPS_AHEAD = 200
_MOST_MARKS_TRIED = 24


def judge(puzzle: Puzzle, marks: Marks, deadline: Deadline) -> tuple[Status, Solution | None]:
    """A solution that keeps the marks, or else as many as it can: then each other one is wrong.

    The status is that of the last search, and says why where there is no solution to give.
    """
    result = search(puzzle, marks, deadline, QUICK_SEARCH)
    if marks and result.status == "timeout" and not result.solution:
        result = search(puzzle, marks, deadline)
    if result.status != "none" or not marks:
        return result.status, result.solution
    result = search(puzzle, Marks(), deadline)
    if result.status != "multiple":
        return result.status, result.solution if result.status == "unique" else None
    assert result.solution
    nearest = result.solution
    for cell in wrong_marks(marks, nearest):
        wrong = wrong_marks(marks, nearest)
        if cell in wrong:
            kept = without(marks, set(wrong) - {cell})
            result = search(puzzle, kept, deadline)
            if result.status == "timeout" and not result.solution:
                return "timeout", None
            nearest = result.solution or nearest
    return "multiple", nearest


def wrong_marks(marks: Marks, solution: Solution) -> list[Cell]:
    return sorted((marks.sea - solution.sea) | (marks.land & solution.sea))


def without(marks: Marks, cells: Collection[Cell]) -> Marks:
    return Marks(marks.sea.difference(cells), marks.land.difference(cells))


def plainest_mistake(
    puzzle: Puzzle, marks: Marks, wrong: list[Cell], suspects: list[Cell], deadline: Deadline
) -> tuple[Cell, list[Finding]]:
    """The suspect that is soonest shown wrong from the marks that are right, and the steps that do.

    There are no steps where no short reason is found.
    """
    states = {cell: SEA if cell in marks.sea else LAND for cell in suspects[:_MOST_MARKS_TRIED]}
    engine = recording_engine(puzzle, without(marks, wrong), deadline)
    taken: list[Finding] = []
    for _ in range(_MOST_STEPS_AHEAD):
        finding = _refute_any(puzzle, engine, states) or engine.next_finding(UNNESTED)
        if finding is None:
            break
        taken.append(finding)
        if cell := next((cell for cell in finding.sea + finding.land if cell in states), None):
            reason = leading_to(taken)
            return cell, reason if len(reason) <= _LONGEST_REASON else []
    return suspects[0], []


def _refute_any(puzzle: Puzzle, engine: Engine, states: dict[Cell, int]) -> Finding | None:
    for limit in (0, 2, SHORT_CHAIN, LONG_CHAIN):
        for cell, state in states.items():
            if finding := engine.refutation(puzzle.index(cell), state, limit):
                return finding
    return None
