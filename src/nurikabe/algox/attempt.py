"""What every stage does: search the covers of some shapes, and keep count."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress

from nurikabe.algox.cover.backtracking import CoverSearch
from nurikabe.algox.encoding import encode
from nurikabe.algox.me_reqs import count_me_reqs
from nurikabe.algox.report import Counts
from nurikabe.algox.sea_rules import SeaRules
from nurikabe.algox.shape_table import ShapeTable
from nurikabe.model import SEA, UNDECIDED, Deadline, OutOfTimeError, Puzzle
from nurikabe.native.meter import Meter
from nurikabe.rules import broken_rules


class Attempt:
    """One stage's work on one puzzle. A board is a byte per cell, as `Marks.states` gives."""

    def __init__(self, puzzle: Puzzle, deadline: Deadline, wants_me_reqs: bool) -> None:
        self.puzzle = puzzle
        self.deadline = deadline
        self.meter = Meter(deadline.check)
        self.counts = Counts()
        self._wants_me_reqs = wants_me_reqs

    def settled(self, deduced: bytes | None) -> list[bytes]:
        """The solution, if any, where logic broke a rule or finished every island."""
        self.counts.actions = self.counts.me_reqs = 0
        self.counts.logical = True
        if deduced is None:
            return []
        puzzle, states = self.puzzle, deduced.replace(bytes([UNDECIDED]), bytes([SEA]))
        return [] if broken_rules(puzzle.rows, puzzle.cols, puzzle.values, states) else [states]

    def count(self, shapes: ShapeTable) -> None:
        """Adds these actions and their me_reqs, which may take half of the time that is left."""
        counts = self.counts
        counts.actions = (counts.actions or 0) + shapes.count
        if self._wants_me_reqs:
            so_far, counts.me_reqs = counts.me_reqs or 0, None
            with suppress(OutOfTimeError):
                half = Meter(self.deadline.part(0.5).check)
                counts.me_reqs = so_far + count_me_reqs(shapes, half)
            self._wants_me_reqs = counts.me_reqs is not None

    def solutions(
        self, shapes: ShapeTable, prune: Callable[[CoverSearch], bool] | None = None
    ) -> Iterator[bytes]:
        """The boards of those covers that keep the sea's rules. Every island must be placed."""
        search = CoverSearch(encode(shapes, self.meter), self.meter, prune)
        sea, counts = SeaRules(shapes), self.counts
        while search.next_cover():
            has_pool, is_split = sea.test(search)
            counts.checked += 1
            counts.pool_failures += has_pool
            counts.sea_failures += is_split
            if not (has_pool or is_split):
                yield sea.states()
