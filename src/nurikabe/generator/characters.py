"""A puzzle's character: the idea that a setter would start from, as a plan for its clues.

Left alone, a search for puzzles that logic can finish tends toward one look, a field of 1s and 2s.
So each puzzle draws a character and a list of island sizes first, and is held to them. The shares
and sizes here follow those of published puzzles.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import count, repeat
from math import isqrt
from typing import NamedTuple

from nurikabe.model import Cell
from nurikabe.native.random_source import RandomSource
from nurikabe.words import Message, stored_name

SMALL = 36  # cells: below this, too few puzzles keep to a plan, and they would soon repeat
LARGEST_WHOLE = 150  # cells: a larger board is refined a patch at a time
_VAST = 400  # cells
_CELLS_PER_SLACK = 12
_TASTES = (-2, 0, 0, 0, 0, 1, 2)
# An island takes up its cells and a little more, and together they take this share of the grid.
_QUARTERS_AROUND, _LEAST_SHARE, _MOST_SHARE = 3, 52, 60


@dataclass(frozen=True, slots=True)
class Plan:
    sizes: list[int]
    """The islands that are wished for."""
    slack: int
    """By how many cells the real ones may differ from them."""
    more_islands: int = 0
    """How many more islands there may be. Half of those may be 1s."""
    values: tuple[int, ...] = ()
    """The only clues allowed, if any are named."""
    giant: int = 0
    """Some island must be at least this large."""
    symmetry: str | None = None
    may_hold_clue: Callable[[Cell], bool] | None = None
    spacing: int = 0
    """What two clues two steps apart count against a draft; negative if they count for it."""
    inwardness: int = 0
    """The same, for a clue on the grid's edge."""


def _giant_from(cells: int) -> int:
    return min(isqrt(cells), 16) + 1


class Planner:
    """Draws the parts of plans for one grid. No size passes `largest`."""

    def __init__(
        self, rows: int, cols: int, largest: int, grade: str | None, random: RandomSource
    ) -> None:
        self.rows, self.cols, self.cells = rows, cols, rows * cols
        self.largest, self.grade, self.random = largest, grade, random

    def filled(self, more: Iterable[int], first: Iterable[int] = ()) -> Plan:
        """The `first` islands, and as many of `more` as the grid has room for."""
        sizes = list(first)
        room = 4 * self.cells * self.random.between(_LEAST_SHARE, _MOST_SHARE) // 100
        room -= sum(4 * size + _QUARTERS_AROUND for size in sizes)
        for size in (min(size, self.largest) for size in more):
            if sizes and room < 2 * size:
                break
            sizes.append(size)
            room -= 4 * size + _QUARTERS_AROUND
        return Plan(sizes, max(self.cells // _CELLS_PER_SLACK, 1))

    def mixed(self, first: Iterable[int] = ()) -> Plan:
        """Published grids of about 10x10 differ by grade, the easy having the smallest islands."""
        between = self.random.between
        if self.cells > _VAST:  # large islands all over would leave logic no way across
            return self.filled(self._sizes(between(5, 24), between(30, 42)), first)
        if self.cells > LARGEST_WHOLE:
            return self.filled(self._sizes(between(0, 14), between(36, 47)), first)
        larger = 0 if self.cells < SMALL else 4
        if self.cells >= 70:
            larger = 7 if self.grade in ("medium", "hard") else 1
        ones = max(self.random.between(-8, 28) - larger, 0)
        return self.filled(self._sizes(ones, self.random.between(26, 48) + larger), first)

    def with_tastes(self, plan: Plan) -> Plan:
        """Some setters keep their clues apart or away from the edge, and some do the opposite."""
        if not SMALL <= self.cells <= LARGEST_WHOLE or self.grade == "expert":
            return plan
        spacing, inwardness = (_TASTES[self.random.below(len(_TASTES))] for _ in range(2))
        return replace(plan, spacing=spacing, inwardness=inwardness)

    def of_values(self, values: Iterable[int], first: Iterable[int] = ()) -> Plan:
        """Each value in turn, and then any, so that all appear where there is room."""
        allowed = sorted(values)
        any_ = (allowed[self.random.below(len(allowed))] for _ in count())
        more = (size for some in (allowed, any_) for size in some)
        return replace(self.filled(more, first), values=tuple(allowed))

    def _sizes(self, ones: int, growth: int) -> Iterable[int]:
        """`ones` in 100 are 1s. The rest grow from 2 or 3, in spurts, by `growth` in 100 a cell."""
        while True:
            size = 1 if self.random.below(100) < ones else 2
            size += size > 1 and not self.random.below(3)
            for _ in range(3 if size > 1 else 0):
                while self.random.below(100) < growth:
                    size += 1
            yield size

    def symmetric(self) -> Plan:
        return self._with_symmetry(self.mixed())

    def _with_symmetry(self, plan: Plan) -> Plan:
        kinds = ["rotational"] * 6 + ["mirror"] * 3 + ["diagonal"] * (self.rows == self.cols)
        return replace(plan, symmetry=kinds[self.random.below(len(kinds))])

    def giant(self) -> Plan:
        side = _giant_from(self.cells) - 1
        size = min(side + self.random.between(1, min(side, 10)), self.largest)
        return replace(self.mixed([size]), giant=max(size - 2, side + 1))

    def dense(self) -> Plan:
        sizes = self._sizes(self.random.between(15, 35), self.random.between(18, 28))
        return self.of_values(range(1, 6), self.filled(min(size, 5) for size in sizes).sizes)

    def few_values(self) -> Plan:
        most = min(isqrt(self.cells) - 2, 7, self.largest)
        values = {min(next(iter(self._sizes(0, 38))), most)}
        for _ in range(self.random.below(3)):
            values.add(self.random.between(2, most))
        if self.cells > LARGEST_WHOLE:  # a patch must be able to change its sizes
            least = self.random.between(1, 2)
            plan = self.of_values({least, least + 1, self.random.between(4, min(most, 6))})
            return replace(plan, slack=self.cells, more_islands=self.cells)
        plan = self.of_values(values)
        return plan if self.random.below(4) else self._with_symmetry(plan)

    def run(self) -> Plan:
        return self._each_number(1)

    def pairs(self) -> Plan:
        return self._each_number(2)

    def _each_number(self, times: int) -> Plan:
        """1, 2, 3 and on, as far as best fills the grid."""
        room = 4 * self.cells * (_LEAST_SHARE + _MOST_SHARE) // 200

        def misfit(last: int) -> int:
            return abs(times * last * (2 * (last + 1) + _QUARTERS_AROUND) - room)

        last = min(range(1, isqrt(self.cells) + 3), key=misfit)
        return Plan([size for size in range(1, last + 1) for size in repeat(size, times)], 0)

    def lines(self) -> Plan:
        """Every third row or column, or every fourth diagonal."""
        down, across, apart = ((1, 0, 3), (0, 1, 3), (1, 1, 4), (1, -1, 4))[self.random.below(4)]
        middle = down * (self.rows - 1) // 2 + across * (self.cols - 1) // 2
        if apart == 3 and (self.rows if down else self.cols) % 2 == 0:
            middle -= 1  # the middle lies between two lines

        def on_a_line(cell: Cell) -> bool:
            return (down * cell[0] + across * cell[1] - middle) % apart == 0

        return replace(self.mixed(), may_hold_clue=on_a_line)

    def ring(self) -> Plan:
        """Round the edge or just inside it, with further rings where the middle is out of reach."""
        outermost = self.random.below(2)
        deepest = max(min(self.rows, self.cols) // 2 - 2, outermost + 1)
        depths = range(outermost, deepest, 4 if self.cells <= LARGEST_WHOLE else 3)

        def on_a_ring(cell: Cell) -> bool:
            row, col = cell
            return min(row, col, self.rows - 1 - row, self.cols - 1 - col) in depths

        return replace(self.mixed(), may_hold_clue=on_a_ring)


class Character(NamedTuple):
    title: Message
    """In English, as games store it. `say_now` gives it in the player's language."""
    plan: Callable[[Planner], Plan]
    share: int
    """How often it is drawn, among those that fit."""
    shortest_side: int = 5
    most_cells: int = 2500
    largest: Callable[[int], int] = lambda cells: 5
    """The largest island that it needs, by the grid's cells."""
    places_clues: bool = False


CHARACTERS = {
    "classic": Character(stored_name("Classic"), Planner.mixed, 36, shortest_side=2),
    "symmetric": Character(stored_name("Symmetric"), Planner.symmetric, 28, 4, places_clues=True),
    "few-values": Character(stored_name("Few values"), Planner.few_values, 14),
    "dense": Character(stored_name("Many small islands"), Planner.dense, 6),
    "giant": Character(stored_name("One giant island"), Planner.giant, 8, largest=_giant_from),
    "run": Character(
        stored_name("Counting up"), Planner.run, 2, 5, LARGEST_WHOLE, lambda cells: isqrt(cells) + 1
    ),
    "pairs": Character(
        stored_name("Pairs"), Planner.pairs, 2, 5, LARGEST_WHOLE, lambda cells: isqrt(cells) + 1
    ),
    "lines": Character(stored_name("On lines"), Planner.lines, 2, places_clues=True),
    "ring": Character(stored_name("On a ring"), Planner.ring, 2, 5, 400, places_clues=True),
}


def draw(names: list[str], random: RandomSource) -> str:
    tickets = [name for name in names for _ in range(CHARACTERS[name].share)]
    return tickets[random.below(len(tickets))]


def image_of(cell: Cell, symmetry: str | None, rows: int, cols: int) -> Cell:
    """The cell that must hold a clue if this one does."""
    row, col = cell
    match symmetry:
        case "rotational":
            return rows - 1 - row, cols - 1 - col
        case "mirror":
            return row, cols - 1 - col
        case "diagonal":
            return col, row
    return cell
