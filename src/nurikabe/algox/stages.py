"""Solves a puzzle as an exact cover, after as much logic as a stage allows."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from time import perf_counter

from nurikabe.algox.attempt import Attempt
from nurikabe.algox.early_logic import early_logic
from nurikabe.algox.full_stage import full_stage
from nurikabe.algox.partial_board import PartialBoard
from nurikabe.algox.report import STAGES, Stage, StageReport, StageStatus
from nurikabe.algox.shape_lister import ShapeLister
from nurikabe.algox.shape_table import ShapeTable
from nurikabe.model import (
    Deadline,
    InputError,
    Marks,
    OutOfTimeError,
    Puzzle,
    Solution,
    cell_name,
    check_puzzle,
)
from nurikabe.rules import verified
from nurikabe.search import Result, result_of, status_of

KEPT_SOLUTIONS = 1000


class _TooManyShapesError(Exception):
    pass


def run_stage(
    puzzle: Puzzle,
    stage: Stage = "full",
    *,
    first: bool = False,
    timeout: float | None = None,
    marks: Marks | None = None,
) -> StageReport:
    """Tries every cover, or stops at the `first` solution, and reports what that took.

    Only solutions that agree with `marks` count. `timeout` is in seconds.
    """
    if stage not in STAGES:
        raise InputError(f"there is no stage {stage!r}; the stages are {', '.join(STAGES)}")
    start = perf_counter()
    attempt = _begin(puzzle, timeout, wants_me_reqs=True)
    kept: list[Solution] = []
    found = 0
    message = None
    status: StageStatus
    try:
        for states in islice(_boards(attempt, stage, marks), 1 if first else None):
            found += 1
            if found <= KEPT_SOLUTIONS:
                kept.append(verified(puzzle, states))
        status = "solved" if first and found and not attempt.counts.logical else status_of(found)
    except OutOfTimeError:
        status = "timeout"
    except _TooManyShapesError as error:
        status, message = "too-many-shapes", str(error)
    return StageReport(
        stage=stage,
        status=status,
        solutions=tuple(kept),
        solution_count=found,
        counts=attempt.counts,
        seconds=perf_counter() - start,
        message=message,
    )


def solve(puzzle: Puzzle, timeout: float | None = None, *, marks: Marks | None = None) -> Result:
    """What `nurikabe.solve` answers, found by the `full` stage."""
    start = perf_counter()
    attempt = _begin(puzzle, timeout, wants_me_reqs=False)
    found: list[Solution] = []
    try:
        for states in islice(_boards(attempt, "full", marks), 2):
            found.append(verified(puzzle, states))
    except OutOfTimeError:
        return result_of(found, False, perf_counter() - start)
    return result_of(found, True, perf_counter() - start)


def require_numbers(puzzle: Puzzle) -> None:
    for cell, clue in puzzle.clues.items():
        if clue is None:
            raise InputError(
                f"the clue at {cell_name(cell)} is ?, and Algorithm X needs each island's size"
                " to list its shapes; the default solver takes such puzzles"
            )


def _begin(puzzle: Puzzle, timeout: float | None, wants_me_reqs: bool) -> Attempt:
    check_puzzle(puzzle)
    deadline = Deadline(timeout)
    require_numbers(puzzle)
    return Attempt(puzzle, deadline, wants_me_reqs)


def _boards(attempt: Attempt, stage: Stage, marks: Marks | None) -> Iterator[bytes]:
    states = (marks or Marks()).states(attempt.puzzle)
    return full_stage(attempt, states) if stage == "full" else _early_stage(attempt, stage, states)


def _early_stage(attempt: Attempt, stage: Stage, states: bytes) -> Iterator[bytes]:
    """Lists every shape at the start, and tests the sea only on finished covers."""
    puzzle, deadline = attempt.puzzle, attempt.deadline
    deadline.check()
    expansion = stage == "expansion"
    deduced = states if stage == "none" else early_logic(puzzle, states, expansion, deadline)
    if deduced is None:
        yield from attempt.settled(None)
        return
    board = PartialBoard(puzzle, deduced)
    islands = board.islands(unfinished_only=expansion)
    if expansion and not islands:
        yield from attempt.settled(deduced)
        return
    shapes = ShapeTable(board)
    lister = ShapeLister(shapes, attempt.meter, strict=False)
    for island in islands:
        if not lister.add_island(island):
            raise _TooManyShapesError(_too_many(puzzle, island))
    attempt.count(shapes)
    yield from attempt.solutions(shapes)


def _too_many(puzzle: Puzzle, island: int) -> str:
    return (
        f"too many shapes to hold in memory, on reaching the {puzzle.values[island]} at"
        f" {cell_name(divmod(island, puzzle.cols))}; the full stage has no such limit"
    )
