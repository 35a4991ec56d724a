"""Runs the engine over a whole puzzle, and finds out why if it stops short."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.codes import BROKEN, SOLVED
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.ladder import mask_of, mask_up_to
from nurikabe.deduce.telling import grouped
from nurikabe.model import Deadline, Marks, Puzzle
from nurikabe.search import Result, Status, solve

EVERY_TECHNIQUE = mask_up_to("extreme")
UNNESTED = EVERY_TECHNIQUE & ~mask_of(["nested-trial"])

# So that a call ends even without a timeout, logic and search each give up in the end.
MOST_WORK = 5_000_000_000
LONGEST_SEARCH = 1_000_000  # dead ends
QUICK_SEARCH = 2_000
QUICK_WORK = 40_000_000


@dataclass(frozen=True, slots=True)
class Derivation:
    findings: list[Finding]
    """Grouped as a reader would see them."""
    states: bytes
    solved: bool
    status: Status
    broken: Finding | None


def derive(puzzle: Puzzle, timeout: float | None, to_tell: bool = True) -> Derivation:
    deadline = Deadline(timeout)
    engine = recording_engine(puzzle, Marks(), deadline, to_tell)
    findings = list(steps_to_take(puzzle, engine, deadline))
    outcome, states = engine.outcome(), engine.states()
    status: Status
    if outcome in (SOLVED, BROKEN):  # sound steps are a proof of either
        status = "unique" if outcome == SOLVED else "none"
    else:
        status = search(puzzle, Marks.from_states(puzzle, states), deadline).status
    if status == "unique" and outcome != SOLVED and deadline.is_past():
        status = "timeout"
    return Derivation(grouped(findings), states, outcome == SOLVED, status, engine.broken_rule())


def search(
    puzzle: Puzzle, marks: Marks, deadline: Deadline, effort: int = LONGEST_SEARCH
) -> Result:
    return solve(puzzle, deadline.left(), marks=marks, effort=effort)


def recording_engine(
    puzzle: Puzzle, marks: Marks, deadline: Deadline, to_tell: bool = True
) -> Engine:
    if not isinstance(puzzle, Puzzle):
        raise TypeError(f"expected a Puzzle, such as parse() gives, not {type(puzzle).__name__}")
    engine = Engine(puzzle.rows, puzzle.cols, deadline)
    engine.load_puzzle(puzzle.values, marks.states(puzzle) if marks else None)
    engine.start_recording(QUICK_WORK)
    if to_tell:
        engine.illustrate()
    return engine


def steps_to_take(puzzle: Puzzle, engine: Engine, deadline: Deadline) -> Iterator[Finding]:
    """The engine's findings, one at a time.

    Trials can be long in failing, and in the end they fail on every puzzle with several solutions.
    So before any long work, the exact solver is asked whether this is one. It has no say in a step.
    """
    yield from iter(partial(engine.next_finding, UNNESTED), None)
    if engine.outcome() not in (SOLVED, BROKEN) and not deadline.is_past():
        marks = Marks.from_states(puzzle, engine.states())
        if search(puzzle, marks, deadline, QUICK_SEARCH).status != "multiple":
            engine.start_recording(MOST_WORK)
            yield from iter(partial(engine.next_finding, EVERY_TECHNIQUE), None)
