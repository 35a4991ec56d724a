"""The solver's public face: limits, statuses, and the check of every answer."""

from __future__ import annotations

from time import perf_counter

from nurikabe.model import (
    Deadline,
    InputError,
    Marks,
    OutOfTimeError,
    Puzzle,
    Solution,
    check_puzzle,
    marks_for,
)
from nurikabe.rules import verified
from nurikabe.search.collector import find_solutions
from nurikabe.search.results import Enumeration, Result, result_of

_UNLIMITED = 1 << 62


def solve(
    puzzle: Puzzle,
    timeout: float | None = None,
    *,
    marks: Marks | Solution | None = None,
    effort: int | None = None,
) -> Result:
    """Finds a solution, and settles whether there is a second.

    Only solutions that agree with `marks` count. `timeout` is in seconds. `effort` is a limit in
    dead ends, which is the same on every machine. Passing either gives the status `timeout`.
    """
    start = perf_counter()
    found, complete = _search(puzzle, marks, 2, timeout, effort)
    return result_of(found, complete, perf_counter() - start)


def solutions(
    puzzle: Puzzle,
    limit: int = 1000,
    timeout: float | None = None,
    *,
    marks: Marks | Solution | None = None,
) -> Enumeration:
    """Lists up to `limit` solutions that agree with `marks`, and says whether there are more."""
    if not isinstance(limit, int) or limit < 1:
        raise InputError(f"a limit is 1 or more solutions, not {limit}")
    start = perf_counter()
    found, complete = _search(puzzle, marks, min(limit + 1, _UNLIMITED), timeout, None)
    more = len(found) > limit
    return Enumeration(
        tuple(found[:limit]), complete and not more, not (complete or more), perf_counter() - start
    )


def _search(
    puzzle: Puzzle,
    marks: Marks | Solution | None,
    limit: int,
    timeout: float | None,
    effort: int | None,
) -> tuple[list[Solution], bool]:
    check_puzzle(puzzle)
    states = b"" if marks is None else marks_for(puzzle, marks).states(puzzle)
    deadline = Deadline(timeout)
    rows, cols, values = puzzle.rows, puzzle.cols, puzzle.values
    found: list[bytes] = []
    checked: list[Solution] = []

    def check_new() -> None:
        for new in found[len(checked) :]:
            checked.append(verified(puzzle, new))

    def poll() -> None:
        check_new()
        deadline.check()

    try:
        effort = _UNLIMITED if effort is None else min(effort, _UNLIMITED)
        complete = find_solutions(rows, cols, values, states, found, limit, effort, poll)
    except OutOfTimeError:
        complete = False
    check_new()
    return checked, complete
