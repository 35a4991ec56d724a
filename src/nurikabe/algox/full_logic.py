"""Deduction for the `full` stage, and the look ahead that guides its search."""

from __future__ import annotations

from dataclasses import dataclass

from nurikabe.algox.partial_board import PartialBoard
from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.codes import BROKEN, SPENT
from nurikabe.deduce.ladder import mask_of, mask_up_to
from nurikabe.model import LAND, SEA, UNDECIDED, Deadline, Puzzle

DURING_SEARCH = mask_up_to("medium") | mask_of(["sea-total"])
# The deep trial finds all that the shorter ones do, and spends no time on measuring chains.
BEFORE_SEARCH = DURING_SEARCH | mask_of(["island-shapes", "deep-trial"])
MOST_FORKS = 64  # looked at before one is chosen; bounds the cost of a node on a large grid
TROUBLE_KEPT = 0.95  # from one node to the next
LEAST_TROUBLE = 0.1


@dataclass(frozen=True, slots=True)
class Outlook:
    """A board on which deduction is stuck, and the best cell at which to split it, if any."""

    states: bytes
    cell: int | None
    try_first: int


class FullLogic:
    """A board is a byte per cell, as `Marks.states` gives. None is one that breaks a rule."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline) -> None:
        self._puzzle = puzzle
        self._deadline = deadline
        self._engine = Engine(puzzle.rows, puzzle.cols, deadline)
        self._engine.hasty = True
        self._trouble: dict[int, float] = {}  # how often and how lately a cell was a dead end

    def deduce(self, states: bytes) -> bytes | None:
        return self._engine.states() if self._start(states, BEFORE_SEARCH) else None

    def look_ahead(self, states: bytes) -> Outlook | None:
        """Deduces, and then follows both ways of the cells at the edge of what is known.

        Where one way is a dead end, the other is taken at once. Of the true forks, the best
        decides much both ways, and lies where the search has met dead ends of late.
        """
        if not self._start(states, DURING_SEARCH):
            return None
        engine = self._engine
        trouble = self._trouble = {at: old * TROUBLE_KEPT for at, old in self._trouble.items()}
        cells = PartialBoard(self._puzzle, engine.states()).frontier()
        cells.sort(key=lambda cell: trouble.get(cell, 0), reverse=True)
        forks: list[tuple[float, int, int]] = []
        turn, end = 0, len(cells)
        while turn < end and len(forks) < MOST_FORKS:
            cell = cells[turn % len(cells)]
            turn += 1
            if engine.state(cell) != UNDECIDED:
                continue
            self._deadline.check()
            as_land = self._gain(cell, LAND)
            if as_sea := as_land and self._gain(cell, SEA):
                worth = as_land * as_sea * (trouble.get(cell, 0) + LEAST_TROUBLE)
                forks.append((worth, cell, LAND if as_land < as_sea else SEA))
                continue
            trouble[cell] = trouble.get(cell, 0) + 1
            engine.mark(cell, LAND if as_land else SEA)
            if not self._run(DURING_SEARCH):
                return None
            forks.clear()
            end = turn + len(cells)
        _, best, try_first = max(forks, default=(0, None, SEA))
        return Outlook(engine.states(), best, try_first)

    def _gain(self, cell: int, state: int) -> int:
        """How many cells this would decide, itself included; 0 if it leads to a broken rule."""
        engine = self._engine
        before = engine.undecided()
        engine.push()
        engine.mark(cell, state)
        holds = self._run(DURING_SEARCH)
        gain = before - engine.undecided() if holds else 0
        engine.pop()
        return gain

    def _start(self, states: bytes, techniques: int) -> bool:
        self._deadline.check()
        self._engine.load_puzzle(self._puzzle.values, states)
        return self._run(techniques)

    def _run(self, techniques: int) -> bool:
        while (outcome := self._engine.run(techniques, -1)) == SPENT:
            self._deadline.check()
        return outcome != BROKEN
