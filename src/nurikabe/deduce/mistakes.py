"""Which of a player's marks are wrong, and why one cannot stand."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial

from nurikabe.deduce.brief_trials import shortened, trial_against
from nurikabe.deduce.derivation import QUICK_SEARCH, Reasoner, recording_engine, search
from nurikabe.deduce.kernel.findings import Finding, leading_to
from nurikabe.deduce.ladder import DIRECT
from nurikabe.deduce.screens import screens_of_argument
from nurikabe.model import LAND, SEA, Cell, Deadline, Marks, Puzzle, Solution
from nurikabe.search import Result

_MOST_MARKS_TRIED = 24
_SHORT_ENOUGH = 4  # screens
_STOPS = 10


def judge(puzzle: Puzzle, marks: Marks, deadline: Deadline) -> Result:
    """A solution that keeps the marks, or else as many as it can: then each other one is wrong.

    The status says why where there is no solution to give.
    """
    result = search(puzzle, marks, deadline.part(0.7), QUICK_SEARCH)
    if marks and result.status == "timeout" and not result.solution:
        result = search(puzzle, marks, deadline)
    if result.status != "none" or not marks:
        return result
    result = search(puzzle, Marks(), deadline)
    if result.status != "multiple":
        return result if result.status == "unique" else replace(result, solution=None)
    assert result.solution
    nearest = result.solution
    for cell in wrong_marks(marks, nearest):
        wrong = wrong_marks(marks, nearest)
        if cell in wrong:
            kept = without(marks, set(wrong) - {cell})
            found = search(puzzle, kept, deadline)
            if found.status == "timeout" and not found.solution:
                return found
            nearest = found.solution or nearest
    return replace(result, solution=nearest, other=None)


def wrong_marks(marks: Marks, solution: Solution) -> list[Cell]:
    return sorted((marks.sea - solution.sea) | (marks.land & solution.sea))


def without(marks: Marks, cells: Collection[Cell]) -> Marks:
    return Marks(marks.sea.difference(cells), marks.land.difference(cells))


def plainest_mistake(
    puzzle: Puzzle, marks: Marks, wrong: list[Cell], suspects: list[Cell], deadline: Deadline
) -> tuple[Cell, list[Finding]]:
    """The suspect that is most briefly shown wrong from the right marks, and the steps that do.

    Where no short trial refutes one, logic solves on until it reaches one, and they are tried again
    at stops along that way. There are no steps only if logic gets nowhere in time.
    """
    states = {cell: SEA if cell in marks.sea else LAND for cell in suspects[:_MOST_MARKS_TRIED]}
    right = without(marks, wrong)
    plain = _brief_reason(puzzle, right, [], states, deadline.part(0.2))
    reasons = [plain] if plain else []
    if not plain or screens_of_argument(plain) > _SHORT_ENOUGH:
        reasoner = Reasoner(puzzle, right, deadline.part(0.8))
        reasoner.engine.attend(puzzle.index(suspects[0]))
        # A plain reason is not worth a search for trials elsewhere.
        direct = iter(partial(reasoner.engine.next_finding, DIRECT), None)
        ahead = _steps_until(direct if plain else reasoner.findings(), states)
        if ahead and _decided(ahead[-1], states):
            reasons.append(leading_to(ahead))
            ahead.pop()
        for stop in _stops(len(ahead)):
            reasons += filter(None, [_brief_reason(puzzle, right, ahead[:stop], states, deadline)])
    if not reasons:
        return suspects[0], []
    reason = min(reasons, key=screens_of_argument)
    return _decided(reason[-1], states)[0], reason


def _steps_until(findings: Iterator[Finding], states: dict[Cell, int]) -> list[Finding]:
    """Up to the first that decides one of these cells, if any does."""
    taken = []
    for finding in findings:
        taken.append(finding)
        if _decided(finding, states):
            break
    return taken


def _decided(finding: Finding, states: dict[Cell, int]) -> list[Cell]:
    return [cell for cell in finding.sea + finding.land if cell in states]


def _stops(steps: int) -> list[int]:
    """After how many of the steps to try the marks again: often at first, and then evenly."""
    early = (stop for stop in (1, 2, 4, 8) if stop < steps)
    return sorted({*early, *(steps * part // _STOPS for part in range(_STOPS + 1))} - {0})


def _brief_reason(
    puzzle: Puzzle, marks: Marks, taken: list[Finding], states: dict[Cell, int], deadline: Deadline
) -> list[Finding]:
    """The briefest trial against any of these states after the steps, and those that it needs."""
    if deadline.is_past():
        return []
    sea = marks.sea.union(*(step.sea for step in taken))
    land = marks.land.union(*(step.land for step in taken))
    engine = recording_engine(puzzle, Marks(sea, land), deadline)
    reasons: list[list[Finding]] = []
    for techniques in (0, DIRECT):
        tries = ((puzzle.index(cell), state, techniques) for cell, state in states.items())
        trials = filter(None, (trial_against(engine, *each) for each in tries))
        if trial := min(trials, key=lambda trial: screens_of_argument([trial]), default=None):
            trial = shortened(puzzle, engine, trial) if techniques else trial
            reasons.append(leading_to([*taken, trial]))
            if screens_of_argument(reasons[-1]) <= _SHORT_ENOUGH:
                break
    return min(reasons, key=screens_of_argument, default=[])
