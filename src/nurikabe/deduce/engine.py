# cython: language_level=3
"""Runs the techniques on a board. One engine serves any number of puzzles of its size."""

from __future__ import annotations

from collections.abc import Sequence

import cython

from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.ladder import GRADE_OF, GRADES, NAMES
from nurikabe.model import Deadline, check_size

if not cython.compiled:
    from nurikabe.deduce.dispatch import Dispatcher
    from nurikabe.deduce.kernel.codes import (
        BROKEN,
        INTACT,
        LAND,
        POOL,
        SEA,
        SHADED_CLUE,
        SOLVED,
        SPENT,
        STUCK,
        UNDECIDED,
    )
    from nurikabe.deduce.kernel.finder import Finder
    from nurikabe.deduce.kernel.searches import Searches
    from nurikabe.deduce.kernel.working_board import WorkingBoard
    from nurikabe.deduce.trials.assumption import Assumptions
    from nurikabe.deduce.trials.choosing import Trials
    from nurikabe.deduce.trials.trimming import Trimmer
    from nurikabe.native.arena import Arena, Ints
    from nurikabe.native.meter import Meter

TECHNIQUE_COUNT = cython.declare(cython.int, len(NAMES))
_GRADE_BY_CODE = [GRADES.index(GRADE_OF[name]) for name in NAMES]


class Engine:
    """Cells are given by their place in `Puzzle.values`, and techniques as a `ladder` mask."""

    def __init__(
        self, rows: cython.int, cols: cython.int, deadline: Deadline | None = None
    ) -> None:
        """A run that passes the deadline ends as SPENT."""
        check_size(rows, cols)
        self.board = WorkingBoard(rows, cols)
        self.boards = [self.board]
        self.level = 0
        self.before: WorkingBoard = None  # type: ignore[assignment]
        self.searches = Searches(self.board, Meter((deadline or Deadline()).is_past))
        self.dispatcher = Dispatcher(self.searches, self.board.size)
        self.trimmer = Trimmer(self.dispatcher, self.board)
        self.trials = Trials(Assumptions(self.trimmer), self.board)
        self.hasty = False
        """Whether to take the first step of the right grade, and not the one a person would."""
        self.focus = 0  # the cell that was decided last
        self.arena = Arena()
        self.values = self.arena.ints(rows * cols)
        self.counts = self.arena.ints(TECHNIQUE_COUNT)
        self.grade_of = self.arena.ints(TECHNIQUE_COUNT)
        for code, grade in enumerate(_GRADE_BY_CODE):
            self.grade_of[code] = grade

    def load(self, values: Ints) -> None:
        """Starts afresh from these clues."""
        self.level = self.focus = 0
        self.board = self.boards[0]
        self.board.load(values)
        self.trials.reset(self.board)
        self.trials.proving = self.trimmer.evidence.thorough = False
        self.trimmer.evidence.illustrated = False
        self.searches.meter.work = self.searches.goals.count = 0
        technique: cython.int
        for technique in range(TECHNIQUE_COUNT):
            self.counts[technique] = 0

    def load_puzzle(self, values: Sequence[int], states: bytes | None = None) -> None:
        cells: cython.int = self.board.rows * self.board.cols
        if len(values) != cells or (states is not None and len(states) != cells):
            raise ValueError("the engine and the puzzle differ in size")
        index: cython.int
        for index in range(cells):
            self.values[index] = values[index]
        self.load(self.values)
        for index, state in enumerate(states or b""):
            if state != UNDECIDED:
                self.mark(index, state)

    def mark(self, index: cython.int, state: cython.int) -> cython.int:
        """Decides a cell. To go against its state is to break a rule."""
        cell: cython.int = self._cell(index)
        if state not in (SEA, LAND):
            raise ValueError(f"a mark is sea or land, not {state}")
        if self.board.state[cell] == UNDECIDED:
            self.board.decide(cell, state)
        elif self.board.state[cell] != state:
            self.board.fail(SHADED_CLUE, cell, 0)
        return 0

    def expect(self, index: cython.int, state: cython.int) -> cython.int:
        """Tells of a solution with this state here, which no trial need try to refute."""
        self.trials.refutations.expected[self._cell(index)] = state
        return 0

    def attend(self, index: cython.int) -> None:
        """Has the next step looked for near this cell, as if it had just been decided."""
        self.focus = self._cell(index)

    def push(self) -> cython.int:
        """Saves the board, for `pop` to bring back."""
        self.level += 1
        if self.level == len(self.boards):
            self.boards.append(WorkingBoard(self.board.rows, self.board.cols))
        copy: WorkingBoard = self.boards[self.level]
        copy.copy_from(self.board)
        self.board = copy
        return 0

    def pop(self) -> cython.int:
        if not self.level:
            raise IndexError("no board was saved")
        self.level -= 1
        self.board = self.boards[self.level]
        return 0

    def run(self, techniques: cython.ulonglong, budget: cython.longlong) -> cython.int:
        """Takes steps, easiest first, until it is SOLVED, STUCK, BROKEN, or the budget SPENT."""
        self.searches.meter.allow(budget)
        while self._take_step(techniques):
            pass
        return self.outcome()

    def step(self, techniques: cython.ulonglong) -> cython.int:
        """Takes the step that `run` would take next. Gives its technique's code, or -1 for none."""
        steps: cython.int = self.board.steps
        return self.board.step_technique[steps] if self._take_step(techniques) else -1

    def step_unchecked(self, name: str) -> bool:
        """Takes a step of this direct technique, if it has one, and looks for no broken rule."""
        code = NAMES.index(name)
        if code >= len(self.dispatcher.finders):
            raise ValueError(f"{name} is no direct technique")
        finder: Finder = self.dispatcher.finders[code]
        if finder.needs_whole_sea or finder.needs_reaches:
            raise ValueError(f"{name} cannot do without the checks")
        return bool(finder.take_step(self.board, self.searches))

    def overlook_pool(self) -> None:
        """Forgets the broken rule, if it is a pool."""
        if self.board.broken == POOL:
            self.board.broken = INTACT

    def outcome(self) -> cython.int:
        if self.board.broken:
            return BROKEN
        if self.searches.meter.stopped:
            return SPENT
        return STUCK if self.board.undecided else SOLVED

    def start_recording(self, budget: cython.longlong) -> None:
        """Prepares for `next_finding` and `refutation`, once the marks are made."""
        if self.before is None:
            self.before = WorkingBoard(self.board.rows, self.board.cols)
        self.before.copy_from(self.board)
        self.trials.proving = self.trimmer.evidence.thorough = True
        self.searches.meter.allow(budget)

    def illustrate(self) -> None:
        """Has findings list the shapes that they count, for steps that are to be told."""
        self.trimmer.evidence.illustrated = True

    def next_finding(self, techniques: cython.ulonglong) -> Finding | None:
        """Takes the step that `run` would take next, and tells of it."""
        return self._latest_finding() if self._take_step(techniques) else None

    def refutation(
        self,
        index: cython.int,
        state: cython.int,
        limit: cython.int,
        techniques: cython.ulonglong = 0,
    ) -> Finding | None:
        """Takes a trial's step against this state, if it breaks a rule within `limit` steps.

        Those are easy and medium ones, unless other direct `techniques` are given.
        """
        cell: cython.int = self._cell(index)
        if self.board.state[cell] != UNDECIDED or self.board.broken:
            return None
        if not self.trials.refute(self.board, cell, state, limit, techniques):
            return None
        return self._latest_finding()

    def _latest_finding(self) -> Finding:
        if not self.trials.proving:
            raise RuntimeError("recording has not been started")
        self.before.replay(self.board, self.board.step_start[self.board.steps - 1])
        self.trimmer.evidence.given = self.before
        return self.trimmer.record_latest(self.before, self.board)

    def broken_rule(self) -> Finding | None:
        if not self.board.broken:
            return None
        self.trimmer.evidence.given = self.board
        return self.trimmer.record_broken_rule(self.board)

    def state(self, index: cython.int) -> cython.int:
        return self.board.state[self._cell(index)]

    def states(self) -> bytes:
        index: cython.int
        states = bytearray(self.board.rows * self.board.cols)
        for index in range(len(states)):
            states[index] = self.board.state[self.board.cell_at(index)]
        return bytes(states)

    def undecided(self) -> cython.int:
        return self.board.undecided

    def uses(self, technique: cython.int) -> cython.int:
        """How many steps the technique has taken since loading, outside trials."""
        return self.counts[technique] if 0 <= technique < TECHNIQUE_COUNT else 0

    def grade_uses(self, grade: cython.int) -> cython.int:
        total: cython.int = 0
        technique: cython.int
        for technique in range(TECHNIQUE_COUNT):
            if self.grade_of[technique] == grade:
                total += self.counts[technique]
        return total

    def work(self) -> cython.longlong:
        return self.searches.meter.work

    def _cell(self, index: cython.int) -> cython.int:
        if not 0 <= index < self.board.rows * self.board.cols:
            raise IndexError(f"there is no cell {index}")
        return self.board.cell_at(index)

    def _take_step(self, techniques: cython.ulonglong) -> cython.int:
        board: WorkingBoard = self.board
        steps: cython.int = board.steps
        if board.broken or self.searches.meter.spent():
            return False
        if self.hasty:
            taken: cython.int = self.dispatcher.take_step(board, techniques, 0)
        else:
            taken = self.dispatcher.take_step_near(board, techniques, self.focus)
            self.searches.attention.relax(board)
        if not taken and board.undecided:
            self.trials.hasty = self.hasty
            self.trials.take_step(board, techniques, self.focus)
        if board.steps == steps:
            return False
        self.focus = board.trail[board.decided - 1]
        self.counts[board.step_technique[steps]] += 1
        return True
