"""Chooses what a hint tells: an easy step, near the player's last move, and short."""

from __future__ import annotations

from itertools import product
from operator import itemgetter

from nurikabe.deduce.brief_trials import cells_opened, shortened, trial_against
from nurikabe.deduce.derivation import QUICK_WORK, Reasoner, recording_engine
from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.findings import Finding, leading_to
from nurikabe.deduce.ladder import DIRECT, mask_up_to
from nurikabe.deduce.screens import MOST_SCREENS, screens_of_hint
from nurikabe.model import LAND, SEA, UNDECIDED, Cell, Deadline, Marks, Puzzle
from nurikabe.model.grid import steps_between
from nurikabe.search import Result

_MOST_STEPS_AHEAD = 100
_MOST_CELLS_TRIED = 200
_MOST_EASY_STEPS = 1000
_CLOSE = 2  # cells
_EASY = mask_up_to("easy")


class NextStep:
    """Each way of asking gives steps that rest on the marks and one another, or none."""

    def __init__(
        self, puzzle: Puzzle, marks: Marks, verdict: Result, near: Cell | None, deadline: Deadline
    ) -> None:
        self._puzzle, self._marks, self._near, self._deadline = puzzle, marks, near, deadline
        self._start_from(marks, verdict, near)

    def of_any_kind(self) -> list[Finding]:
        finding = self._nearer() or self._take()
        return [finding] if finding else []

    def to_shade_if_brief(self) -> list[Finding]:
        """Steps that end in a cell to shade if they fit a hint, or else the first of them.

        A trial is enough for one hint.
        """
        taken = self.of_any_kind()
        if not taken or taken[0].chains:
            return taken
        while not taken[-1].sea:
            finding = self.reasoner.engine.next_finding(DIRECT)
            if finding is None or len(taken) > _MOST_STEPS_AHEAD:
                return taken[:1]
            taken.append(finding)
        argument = leading_to(taken)
        return argument if _fits(argument) else argument[:1]

    def to_shade(self) -> list[Finding]:
        """Steps that end in a cell to shade: the first that fit a hint, or else the fewest."""
        taken = self.of_any_kind()
        if not taken:
            return []
        while not taken[-1].sea:
            if (finding := self._take()) is None:
                return []
            taken.append(finding)
        best = leading_to(taken)
        for _ in range(_MOST_STEPS_AHEAD):
            if _fits(best) or (finding := self.reasoner.engine.next_finding(DIRECT)) is None:
                break
            taken.append(finding)
            if finding.sea:
                best = min(best, leading_to(taken), key=screens_of_hint)
        if not _fits(best) and (trial := self._brief_trial(self._marks, [LAND], [])):
            return min(best, [trial], key=screens_of_hint)
        return best

    def cell_to_reveal(self, sea: frozenset[Cell]) -> Cell:
        """Of the solution's sea nearby, the cell that opens most."""
        puzzle = self._puzzle
        engine = Engine(puzzle.rows, puzzle.cols)
        engine.load_puzzle(puzzle.values, self._marks.states(puzzle))
        cells = [cell for cell in self._undecided(engine) if cell in sea][: _MOST_CELLS_TRIED // 4]
        return max(cells, key=lambda cell: cells_opened(puzzle, engine, Marks([cell])))

    def _start_from(self, marks: Marks, verdict: Result | None, near: Cell | None) -> None:
        self.reasoner = Reasoner(self._puzzle, marks, self._deadline, verdict)
        if near:
            self.reasoner.engine.attend(self._puzzle.index(near))
        self._findings = self.reasoner.findings()

    def _nearer(self) -> Finding | None:
        """The nearest easy step: an explanation would first open the whole board."""
        puzzle, near = self._puzzle, self._near
        if near is None:
            return None
        engine = recording_engine(puzzle, self._marks, self._deadline)
        steps: list[tuple[int, Finding]] = []
        found: set[Cell] = set()
        for _ in range(_MOST_EASY_STEPS):
            engine.attend(puzzle.index(near))
            if (step := engine.next_finding(_EASY)) is None:
                break
            if found.isdisjoint(step.seen_sea + step.seen_land):
                away = min(steps_between(near, cell) for cell in step.sea + step.land)
                steps.append((away, step))
                if away <= _CLOSE:
                    break
            found.update(step.sea, step.land)
        if not steps:
            return None
        _, nearest = min(steps, key=itemgetter(0))
        self._go_on_from(self._marks, nearest)
        return nearest

    def _go_on_from(self, marks: Marks, step: Finding) -> None:
        after = Marks(marks.sea.union(step.sea), marks.land.union(step.land))
        self._start_from(after, self.reasoner.verdict, (step.sea + step.land)[-1])

    def _take(self) -> Finding | None:
        """The explanation's next step; or in place of a long trial, a better one."""
        finding = next(self._findings, None)
        if finding is None or _fits([finding]):
            return finding
        after = Marks.from_states(self._puzzle, self.reasoner.engine.states())
        before = Marks(after.sea.difference(finding.sea), after.land.difference(finding.land))
        trial = self._brief_trial(before, [LAND, SEA], [finding]) or finding
        self._go_on_from(before, trial)
        return trial

    def _brief_trial(self, marks: Marks, states: list[int], known: list[Finding]) -> Finding | None:
        """Of those that fit a hint, or else of all, the one that opens most for its length."""
        puzzle = self._puzzle
        engine = recording_engine(puzzle, marks, self._deadline.part(0.5))
        cells = self._undecided(engine)[:_MOST_CELLS_TRIED]
        tries = product(map(puzzle.index, cells), states)
        trials = list(filter(None, (trial_against(engine, *each, DIRECT) for each in tries)))
        if not any(_fits([trial]) for trial in trials):
            engine.start_recording(QUICK_WORK)
            trials.sort(key=lambda trial: screens_of_hint([trial]))
            trials = [shortened(puzzle, engine, trial) for trial in trials]
        return max(
            [trial for trial in trials if _fits([trial])] or known + trials,
            key=lambda trial: cells_opened(puzzle, engine, trial) / screens_of_hint([trial]),
            default=None,
        )

    def _undecided(self, engine: Engine) -> list[Cell]:
        """Nearest first."""
        rows, cols = self._puzzle.rows, self._puzzle.cols
        centre = self._near or (rows // 2, cols // 2)
        cells = [divmod(at, cols) for at, state in enumerate(engine.states()) if state == UNDECIDED]
        return sorted(cells, key=lambda cell: steps_between(centre, cell))


def _fits(argument: list[Finding]) -> bool:
    return screens_of_hint(argument) <= MOST_SCREENS
