"""What a caller may ask for, checked and with its gaps filled in."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType

from nurikabe.deduce.ladder import GRADE_OF, GRADES, Grade
from nurikabe.model import InputError, NurikabeError

PRESETS: Mapping[str, tuple[int, int]] = MappingProxyType(
    {"easy": (5, 5), "medium": (7, 7), "hard": (10, 10), "expert": (12, 12)}
)
"""The game's size for each grade that can be generated."""
TECHNIQUES = tuple(name for name, grade in GRADE_OF.items() if grade in PRESETS)
SYMMETRIES = ("rotational", "mirror")
SHORTEST_SIDE, LONGEST_SIDE = 2, 50
PRACTICE_SIZE = (7, 7)

Size = str | int | Sequence[int]


class GenerationError(NurikabeError):
    """A request that makes sense, but that no puzzle was found for."""

    timed_out = False
    """Whether it was the timeout that ended the search."""


@dataclass(frozen=True, slots=True)
class Request:
    rows: int
    cols: int
    grade: Grade
    symmetry: str | None
    max_island: int | None
    technique: str | None

    @classmethod
    def of(
        cls,
        size: Size | None = None,
        grade: str | None = None,
        symmetry: str | None = None,
        max_island: int | None = None,
        technique: str | None = None,
    ) -> Request:
        _check_choice("grade", grade, tuple(PRESETS))
        _check_choice("symmetry", symmetry, SYMMETRIES)
        _check_choice("technique", technique, TECHNIQUES)
        if max_island is not None and not (type(max_island) is int and max_island >= 1):
            raise InputError(f"the largest island is a number from 1 up, not {max_island!r}")
        sides = None if size is None else _sides(size)
        if technique:
            needed = GRADE_OF[technique]
            if grade and GRADES.index(needed) > list(PRESETS).index(grade):
                raise GenerationError(
                    f"a puzzle that needs {technique} is at least {needed}, so it cannot be "
                    f"{grade}; ask for {needed}, or leave the grade out"
                )
            grade, sides = grade or needed, sides or PRACTICE_SIZE
        grade = grade or next((name for name in PRESETS if PRESETS[name] == sides), "medium")
        if max_island == 1 and grade != "easy":
            raise GenerationError(
                f"a puzzle of only 1s is never {grade}; allow larger islands, or ask for easy"
            )
        rows, cols = sides or PRESETS[grade]
        return cls(rows, cols, GRADES[list(PRESETS).index(grade)], symmetry, max_island, technique)

    @property
    def needs_trials(self) -> bool:
        """A hard puzzle is made to need none, unless it is asked for."""
        return self.grade == "expert" or self.technique == "short-trial"

    def images(self) -> list[int]:
        """For each cell, row by row, the one that must hold a clue if it does."""
        places = range(self.rows * self.cols)
        if self.symmetry == "mirror":
            return [place + self.cols - 1 - 2 * (place % self.cols) for place in places]
        return list(reversed(places) if self.symmetry else places)

    def unmet(self) -> GenerationError:
        """The error for when the search has given up."""
        wishes = [
            self.symmetry and f"{self.symmetry} symmetry",
            self.max_island and f"no island over {self.max_island}",
            self.technique and f"a need for {self.technique}",
        ]
        having = " with " * any(wishes) + " and ".join(wish for wish in wishes if wish)
        roomy = min(self.rows, self.cols) >= 7
        remedies = [
            self.max_island and self.max_island < 8 and "allow islands of 8",
            self.symmetry and "leave out the symmetry",
            not roomy and "use a grid of at least " + ("7x7" if any(wishes) else "4x4"),
            self.technique and roomy and "leave out the size and grade",
            self.grade != "easy" and not self.technique and "ask for easy",
        ]
        advice = ", or ".join(remedy for remedy in remedies if remedy) or "try another seed"
        return GenerationError(
            f"found no {self.rows}x{self.cols} {self.grade} puzzle{having}; {advice}"
        )


def _check_choice(what: str, given: object, choices: tuple[str, ...]) -> None:
    if given is not None and given not in choices:
        raise InputError(f"cannot generate for the {what} {given!r}; use {', '.join(choices)}")


def _sides(size: object) -> tuple[int, int]:
    sides = size
    if isinstance(size, int):
        sides = size, size
    elif isinstance(size, str):
        found = re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX×]\s*(\d{1,9}))?\s*", size)
        sides = found and (int(found[1]), int(found[2] or found[1]))
    match sides:
        case [int(rows), int(cols)]:
            if min(rows, cols) < SHORTEST_SIDE or max(rows, cols) > LONGEST_SIDE:
                raise InputError(
                    f"cannot generate a {rows}x{cols} grid; "
                    f"each side must be from {SHORTEST_SIDE} to {LONGEST_SIDE}"
                )
            return rows, cols
    raise InputError(f"a size is like '10x12' or (10, 12), rows first, not {size!r}")
