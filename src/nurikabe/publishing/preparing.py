"""Makes one puzzle ready for print. Workers run these."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from nurikabe.deduce import hint
from nurikabe.formats import Entry
from nurikabe.model import Puzzle, Solution
from nurikabe.publishing.selecting import Rating, rate
from nurikabe.render.book.volume import BookPuzzle
from nurikabe.words import speaking


class Wishes(NamedTuple):
    timeout: float | None
    hints: bool
    fully_rated: bool
    language: str | None


@dataclass(frozen=True, slots=True)
class Prepared:
    entry: Entry
    rating: Rating
    printed: BookPuzzle

    @property
    def puzzle(self) -> Puzzle:
        return self.entry.puzzle


def prepare(entry: Entry, solution: Solution, wishes: Wishes) -> Prepared:
    """`solution` has been proved the only one."""
    rating = rate(entry, wishes.timeout, fully=wishes.fully_rated)
    with speaking(wishes.language):
        first = (
            hint(entry.puzzle, None, wishes.timeout, solution=solution).text if wishes.hints else ""
        )
    title = entry.fields.get("title")
    printed = BookPuzzle(solution, rating.grade, title if isinstance(title, str) else "", first)
    return Prepared(replace(entry, solution=solution), rating, printed)
