# cython: language_level=3
"""Trims a trial to the steps that matter, and records steps for a reader.

Trimming goes backwards from the broken rule: a step is kept if a cell that it decided is evidence
for the broken rule, or for a step already kept.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import cython

from nurikabe.deduce.kernel.findings import RULES, Chain, Finding, Proof, Way
from nurikabe.deduce.ladder import FINDERS, NAMES

if not cython.compiled:
    from nurikabe.deduce.dispatch import Dispatcher, cite_broken_rule
    from nurikabe.deduce.kernel.codes import ISLANDS_TOUCH, LAND, SEA, UNBOUNDED, UNDECIDED
    from nurikabe.deduce.kernel.evidence import Evidence
    from nurikabe.deduce.kernel.searches import CellSet
    from nurikabe.deduce.kernel.working_board import WorkingBoard
if TYPE_CHECKING:
    from nurikabe.model import Cell

FIRST_TRIAL = cython.declare(cython.int, len(FINDERS))


class Trimmer:
    def __init__(self, dispatcher: Dispatcher, board: WorkingBoard) -> None:
        self.dispatcher = dispatcher
        self.evidence = Evidence(dispatcher.searches, board)
        self.before = WorkingBoard(board.rows, board.cols)
        self.needed: CellSet = self.evidence.needed
        self.cells = [
            (cell // board.stride - 1, cell % board.stride - 1) for cell in range(board.size)
        ]

    def measure(
        self, parent: WorkingBoard, trial: WorkingBoard, goal: cython.int, limit: cython.int
    ) -> cython.int:
        """The trial's length once trimmed, up to `goal` or else to its broken rule.

        Gives up once it is over `limit`.
        """
        return self._trim(parent, trial, goal, limit, None)

    def prove(self, parent: WorkingBoard, trial: WorkingBoard, goal: cython.int) -> Proof:
        findings: list[Finding] = []
        length: cython.int = self._trim(parent, trial, goal, UNBOUNDED, findings)
        broken = None if goal else findings.pop(0)
        cell: cython.int = trial.trail[parent.decided]
        chain = Chain(self.cells[cell], trial.state[cell], findings[::-1], broken)
        support = []
        at: cython.int
        for at in range(self.needed.count):
            if parent.state[self.needed.cells[at]] != UNDECIDED:
                support.append(self.needed.cells[at])
        return Proof((chain,), support, length)

    def record_latest(self, before: WorkingBoard, board: WorkingBoard) -> Finding:
        """The board's latest step, whole. `before` is the board as it stood before that."""
        step: cython.int = board.steps - 1
        self.needed.count = 0
        at: cython.int
        for at in range(board.step_start[step], board.decided):
            self.needed.add(board.trail[at])
        self._cite_step(before, board, step, board.decided)
        return self._record_step(board, step, board.decided)

    def record_broken_rule(self, board: WorkingBoard) -> Finding:
        self.evidence.clear()
        cite_broken_rule(self.evidence, board)
        partner = self.cells[board.broken_detail] if board.broken == ISLANDS_TOUCH else None
        return Finding(
            RULES[board.broken],
            self.cells[board.broken_at],
            partner,
            board.broken_detail,
            [],
            [],
            self._cited(board, SEA),
            self._cited(board, LAND),
            duties=self._placed(self.evidence.duties.listed()),
            wall=self._placed(self.evidence.wall.listed()),
        )

    def _trim(
        self,
        parent: WorkingBoard,
        trial: WorkingBoard,
        goal: cython.int,
        limit: cython.int,
        findings: list[Finding] | None,
    ) -> cython.int:
        self.needed.count = 0
        self.evidence.clear()
        if goal:
            self.evidence.cite(goal)
        elif findings is None:
            cite_broken_rule(self.evidence, trial)
        else:
            findings.append(self.record_broken_rule(trial))
        self._need_cited()
        length: cython.int = 0
        end: cython.int = trial.decided
        step: cython.int
        for step in range(trial.steps - 1, 0, -1):  # step 0 is the assumption
            start: cython.int = trial.step_start[step]
            if self._needs_any(trial, start, end):
                length += 1
                if trial.step_technique[step] >= FIRST_TRIAL:
                    length += trial.proofs[step].length
                if length > limit:
                    break
                self.before.copy_from(parent)
                self.before.replay(trial, start)
                self.evidence.searches.meter.work += (parent.size >> 3) + 2 * (
                    start - parent.decided
                )
                self._cite_step(self.before, trial, step, end)
                if findings is not None:
                    findings.append(self._record_step(trial, step, end))
                self._need_cited()
            end = start
        return length

    def _needs_any(self, trial: WorkingBoard, start: cython.int, end: cython.int) -> cython.bint:
        while start < end and not self.needed.has(trial.trail[start]):
            start += 1
        return start < end

    def _need_cited(self) -> None:
        cited: CellSet = self.evidence.cited
        at: cython.int
        for at in range(cited.count):
            self.needed.add(cited.cells[at])

    def _cite_step(
        self, before: WorkingBoard, board: WorkingBoard, step: cython.int, end: cython.int
    ) -> cython.int:
        """Cites the evidence for those of the step's cells that are needed."""
        self.evidence.clear()
        if board.step_technique[step] >= FIRST_TRIAL:
            for support in board.proofs[step].support:
                self.evidence.cite(support)
            return 0
        at: cython.int
        for at in range(board.step_start[step], end):
            cell: cython.int = board.trail[at]
            if self.needed.has(cell):
                if self.dispatcher.cite_step(self.evidence, before, board, step, cell):
                    break
        return 0

    def _record_step(self, board: WorkingBoard, step: cython.int, end: cython.int) -> Finding:
        technique: cython.int = board.step_technique[step]
        detail: cython.int = board.step_detail[step]
        names_cell: cython.bint = technique >= FIRST_TRIAL or FINDERS[technique].detail_is_cell
        sea: list[Cell] = []
        land: list[Cell] = []
        at: cython.int
        for at in range(board.step_start[step], end):
            cell: cython.int = board.trail[at]
            if self.needed.has(cell):
                (sea if board.state[cell] == SEA else land).append(self.cells[cell])
        ways = [
            Way(self._placed(cells), self._placed(wall), self.cells[spot] if spot else None)
            for cells, wall, spot in self.evidence.ways
        ]
        return Finding(
            NAMES[technique],
            self.cells[board.step_subject[step]],
            self.cells[detail] if names_cell and detail else None,
            detail,
            sea,
            land,
            self._cited(board, SEA),
            self._cited(board, LAND),
            board.proofs[step].chains if technique >= FIRST_TRIAL else (),
            ways,
            self._placed(self.evidence.duties.listed()),
            self._placed(self.evidence.wall.listed()),
        )

    def _placed(self, cells: Sequence[int]) -> list[Cell]:
        return [self.cells[cell] for cell in cells]

    def _cited(self, board: WorkingBoard, state: cython.int) -> list[Cell]:
        cited: CellSet = self.evidence.cited
        cells = []
        at: cython.int
        for at in range(cited.count):
            if board.state[cited.cells[at]] == state:
                cells.append(self.cells[cited.cells[at]])
        return cells
