"""Asking the solver where a text has two readings: a published puzzle has just one solution."""

from __future__ import annotations

from nurikabe.formats.entry import Entry, Found
from nurikabe.model import Deadline, Puzzle

_DEAD_ENDS = 3000
_SECONDS_A_READING, _SECONDS_A_PAGE = 0.5, 3


class Evidence:
    """The solver's word on the readings of one page, within the time that a page is allowed."""

    def __init__(self) -> None:
        self._deadline = Deadline(_SECONDS_A_PAGE)
        self._statuses: dict[Puzzle, str] = {}

    @property
    def is_spent(self) -> bool:
        return self._deadline.is_past()

    def status(self, puzzle: Puzzle) -> str:
        from nurikabe.search import solve  # which few inputs need

        if puzzle not in self._statuses and not self.is_spent:
            timeout = self._deadline.part(1, _SECONDS_A_READING).left()
            self._statuses[puzzle] = solve(puzzle, timeout, effort=_DEAD_ENDS).status
        return self._statuses.get(puzzle, "timeout")

    def is_unique(self, found: Found) -> bool:
        if not isinstance(found, Entry) or not any(found.puzzle.values):
            return False
        return self.status(found.puzzle) == "unique"
