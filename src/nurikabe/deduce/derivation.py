"""Runs the engine over a whole puzzle, and finds out why if it stops short."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.codes import BROKEN, SOLVED
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.ladder import DIRECT, mask_of, mask_up_to
from nurikabe.deduce.telling import grouped
from nurikabe.model import Deadline, Marks, Puzzle
from nurikabe.search import Result, Status, solve

EVERY_TECHNIQUE = mask_up_to("extreme")
UNNESTED = EVERY_TECHNIQUE & ~mask_of(["nested-trial"])

# So that a call ends even without a timeout, logic and search each give up in the end.
MOST_WORK = 2_000_000_000
LONGEST_SEARCH = 1_000_000  # dead ends
QUICK_WORK = 40_000_000
QUICK_SEARCH = 10_000
_ANY_WORK = -1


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
    reasoner = Reasoner(puzzle, Marks(), deadline, to_tell=to_tell)
    findings, engine = grouped(reasoner.findings()), reasoner.engine
    solved, status = engine.outcome() == SOLVED, reasoner.status()
    if status == "unique" and not solved and deadline.is_past():
        status = "timeout"
    return Derivation(findings, engine.states(), solved, status, engine.broken_rule())


class Reasoner:
    """Takes the engine's steps from some marks, with as much patience as the puzzle deserves.

    Trials can be long in failing, and in the end they fail on every puzzle with several solutions.
    So the exact solver speaks before them. It has no say in a step.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        marks: Marks,
        deadline: Deadline,
        verdict: Result | None = None,
        to_tell: bool = True,
    ) -> None:
        self.engine = recording_engine(puzzle, marks, deadline, to_tell)
        self.verdict = verdict
        """What the solver has said of the puzzle with these marks, once it has been asked."""
        self._puzzle, self._marks, self._deadline = puzzle, marks, deadline

    def findings(self) -> Iterator[Finding]:
        yield from self._take(DIRECT)
        self._ask_solver(QUICK_SEARCH, self._progress)
        yield from self._take(UNNESTED)
        # Just what `solve` would be asked, so that the answer comes as soon as it does there.
        self._ask_solver(LONGEST_SEARCH, lambda: self._marks)
        status = self.status()
        if self._unfinished() and status != "multiple":
            patience = MOST_WORK if self._deadline.left() is None else _ANY_WORK
            self.engine.start_recording(QUICK_WORK if status == "none" else patience)
            yield from self._take(EVERY_TECHNIQUE)
            self._ask_solver(QUICK_SEARCH, self._progress)

    def status(self) -> Status:
        """What is known so far. Sound steps to the end, or to a broken rule, are a proof too."""
        if self.engine.outcome() in (SOLVED, BROKEN):
            return "unique" if self.engine.outcome() == SOLVED else "none"
        return self.verdict.status if self.verdict else "timeout"

    def _take(self, techniques: int) -> Iterator[Finding]:
        return iter(partial(self.engine.next_finding, techniques), None)

    def _progress(self) -> Marks:
        return Marks.from_states(self._puzzle, self.engine.states())

    def _unfinished(self) -> bool:
        return self.engine.outcome() not in (SOLVED, BROKEN) and not self._deadline.is_past()

    def _ask_solver(self, effort: int, marks: Callable[[], Marks]) -> None:
        """It leaves logic a share of the time, since some puzzles yield only to that."""
        if self._unfinished() and self.status() == "timeout":
            self.verdict = search(self._puzzle, marks(), self._deadline.part(0.7), effort)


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
