"""Rates puzzles, and picks and orders them by size, grade and score."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf

from nurikabe.formats import Entry
from nurikabe.model import InputError, Puzzle
from nurikabe.render.book.volume import GRADES

SORT_KEYS = ("size", "grade", "score")
Size = tuple[int, int]

_TO = re.compile(r"\s*(?:[-–]|\.\.)\s*")
_SIZE = re.compile(r"(\d{1,9})(?:\s*[x×]\s*(\d{1,9}))?")
_SCORE = re.compile(r"[1-5](?:[.,]\d{1,9})?|6(?:[.,]0+)?")


@dataclass(frozen=True, slots=True)
class Rating:
    grade: str | None = None
    score: float | None = None
    techniques: Mapping[str, int] = field(default_factory=dict)
    status: str | None = None
    """The solver's, if the puzzle had to be graded."""


def rate(entry: Entry, timeout: float | None, *, fully: bool) -> Rating:
    """A record's own grade stands. Its score and techniques are worked out if wanted `fully`."""
    own = next((grade for grade in GRADES if grade == entry.fields.get("grade")), None)
    if own and not fully:
        return Rating(own)
    from nurikabe.deduce import grade

    found = grade(entry.puzzle, timeout)
    return Rating(own or found.grade, found.score, found.techniques, found.status)


def stated_rating(entry: Entry) -> Rating | None:
    """What `grade --json` left in the record. Any other score means something else."""
    grade, score = entry.fields.get("grade"), entry.fields.get("score")
    if isinstance(score, float) and 1 <= score < 6 and grade == GRADES[int(score) - 1]:
        return Rating(GRADES[int(score) - 1], score)
    return None


@dataclass(frozen=True, slots=True)
class Filter:
    """Each holds ranges, of which a puzzle must be in one, unless there are none."""

    sizes: Sequence[tuple[Size, Size]] = ()
    grades: Sequence[tuple[int, int]] = ()
    scores: Sequence[tuple[float, float]] = ()

    def admits_size(self, puzzle: Puzzle) -> bool:
        return not self.sizes or any(
            least[0] <= puzzle.rows <= most[0] and least[1] <= puzzle.cols <= most[1]
            for least, most in self.sizes
        )

    def admits(self, rating: Rating) -> bool:
        return _within(_rank(rating), self.grades) and _within(rating.score or inf, self.scores)


def sort_key(keys: Iterable[str], puzzle: Puzzle, rating: Rating) -> tuple[float, ...]:
    """A key after `-` counts down. Either way, a puzzle that has no such value comes last."""
    values = {"size": len(puzzle.values), "grade": _rank(rating), "score": rating.score or inf}
    signed = ((values[key.removeprefix("-")], key.startswith("-")) for key in keys)
    return tuple(-value if down and value < inf else value for value, down in signed)


def sort_keys(text: str) -> list[str]:
    keys = text.lower().replace(",", " ").split()
    if not keys or any(key.removeprefix("-") not in SORT_KEYS for key in keys):
        raise InputError(
            f"the order is by size, grade or score, as in grade,size or -score, not {text!r}"
        )
    return keys


def size_range(text: str) -> tuple[Size, Size]:
    ends = [_SIZE.fullmatch(end) for end in _ends(text)]
    sizes = [(int(end[1]), int(end[2] or end[1])) for end in ends if end]
    if len(sizes) != 2 or sizes[0][0] > sizes[1][0] or sizes[0][1] > sizes[1][1]:
        raise InputError(f"a size is like 10x12 (rows first) or a range like 7x7-9x9, not {text!r}")
    return sizes[0], sizes[1]


def grade_range(text: str) -> tuple[int, int]:
    ranks = sorted(GRADES.index(end) for end in _ends(text) if end in GRADES)
    if len(ranks) != 2:
        names = ", ".join(GRADES)
        raise InputError(f"a grade is {names}, or a range like easy-hard, not {text!r}")
    return ranks[0], ranks[1]


def score_range(text: str) -> tuple[float, float]:
    scores = sorted(float(end.replace(",", ".")) for end in _ends(text) if _SCORE.fullmatch(end))
    if len(scores) != 2:
        raise InputError(f"a range of scores is like 3.2-3.5, from 1 to 6, not {text!r}")
    return scores[0], scores[1]


def _ends(text: str) -> list[str]:
    """One value is a range by itself."""
    ends = _TO.split(text.strip().lower(), maxsplit=1)
    return [ends[0], ends[-1]]


def _rank(rating: Rating) -> float:
    return GRADES.index(rating.grade) if rating.grade else inf


def _within(value: float, ranges: Sequence[tuple[float, float]]) -> bool:
    return not ranges or any(low <= value <= high for low, high in ranges)
