"""Finds, after the fact, the reasoning that leads from a player's board to their next move."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from nurikabe.deduce.brief_trials import trial_against
from nurikabe.deduce.derivation import UNNESTED
from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.findings import Finding, leading_to
from nurikabe.deduce.ladder import DIRECT, NAMES
from nurikabe.deduce.screens import as_told
from nurikabe.deduce.steps import Step
from nurikabe.deduce.telling import tell
from nurikabe.model import LAND, SEA, Deadline, Puzzle

_STEPS_IN_MIND = 5
"""Nobody sees further ahead. Of a longer argument, only the start was there to find."""
_WORK_A_MOVE = 4_000_000


@dataclass(frozen=True, slots=True)
class Argument:
    puzzle: Puzzle
    findings: list[Finding]
    """Each rests on the board and on those before it."""
    reaches_move: bool

    @property
    def by_trial(self) -> bool:
        return bool(self.findings[-1].chains)

    @property
    def technique(self) -> str:
        """The hardest of those within sight."""
        return self._hardest().name

    @property
    def land(self) -> list[int]:
        return [self.puzzle.index(cell) for finding in self.findings for cell in finding.land]

    def steps(self) -> list[Step]:
        findings = self.findings
        if len(findings) > _STEPS_IN_MIND:
            findings = leading_to(findings[: findings.index(self._hardest()) + 1])
        return [tell(self.puzzle, finding) for finding in as_told(findings)]

    def _hardest(self) -> Finding:
        return max(self.findings[:_STEPS_IN_MIND], key=lambda finding: NAMES.index(finding.name))


class Retracer:
    """For the moves of one game. Cells are given by their place in `Puzzle.values`."""

    def __init__(self, puzzle: Puzzle, solution: bytes, deadline: Deadline) -> None:
        self._puzzle, self._solution = puzzle, solution
        self._engine = Engine(puzzle.rows, puzzle.cols, deadline)

    def argument(
        self, states: bytes, cells: Sequence[int], *, to_tell: bool = False
    ) -> Argument | None:
        """The easiest way from `states`, which must be right, to any of these undecided cells.

        Where that takes more than one trial, it stops at the first. None if there is not even one.
        """
        puzzle, engine = self._puzzle, self._engine
        engine.load_puzzle(puzzle.values, states)
        engine.start_recording(_WORK_A_MOVE)
        if to_tell:
            engine.illustrate()
        wanted = {divmod(cell, puzzle.cols) for cell in cells}
        taken: list[Finding] = []
        while True:
            engine.attend(cells[0])
            finding = engine.next_finding(DIRECT) or self._trial(cells[0])
            if finding is None:
                return None
            taken.append(finding)
            reached = not wanted.isdisjoint(finding.sea + finding.land)
            if reached or finding.chains:
                return Argument(puzzle, leading_to(taken), reached)

    def _trial(self, cell: int) -> Finding | None:
        engine = self._engine
        if trial := trial_against(engine, cell, LAND if self._solution[cell] == SEA else SEA):
            return trial
        for index, state in enumerate(self._solution):
            engine.expect(index, state)
        return engine.next_finding(UNNESTED)
