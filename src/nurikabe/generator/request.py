"""What a caller may ask for, checked and with its gaps filled in."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from types import MappingProxyType

from nurikabe.deduce.ladder import GRADE_OF, GRADES, Grade
from nurikabe.generator.characters import CHARACTERS, LARGEST_WHOLE, SMALL, image_of
from nurikabe.generator.errors import GenerationError
from nurikabe.generator.keep import Keep, Keepable, clash
from nurikabe.model import InputError, Puzzle

PRESETS: Mapping[str, tuple[int, int]] = MappingProxyType(
    {"easy": (5, 5), "medium": (7, 7), "hard": (10, 10), "expert": (12, 12)}
)
"""The game's size for each grade that can be generated."""
TECHNIQUES = tuple(name for name, grade in GRADE_OF.items() if grade in PRESETS)
SYMMETRIES = ("rotational", "mirror")
SHORTEST_SIDE, LONGEST_SIDE = 2, 50
PRACTICE_SIZE = (7, 7)

Size = str | int | Sequence[int]
Score = str | Sequence[float]
# Beyond, a pattern of places is hard to see, and both it and a giant are slow to make.
_MOST_CELLS_TO_DRAW_ANY = 260


@dataclass(frozen=True, slots=True)
class Request:
    rows: int
    cols: int
    grade: Grade | None
    """None where any will do."""
    symmetry: str | None
    max_island: int | None
    technique: str | None
    character: str | None
    values: tuple[int, ...]
    max_trials: int | None
    score: tuple[int, int] | None
    """In hundredths."""
    keep: Keep | None

    @classmethod
    def of(
        cls,
        size: Size | None = None,
        grade: str | None = None,
        symmetry: str | None = None,
        max_island: int | None = None,
        technique: str | None = None,
        character: str | None = None,
        values: Iterable[int] | None = None,
        max_trials: int | None = None,
        score: Score | None = None,
        keep: Keepable | None = None,
    ) -> Request:
        _check_choice("grade", grade, tuple(PRESETS))
        _check_choice("symmetry", symmetry, SYMMETRIES)
        _check_choice("technique", technique, TECHNIQUES)
        _check_choice("character", character, tuple(CHARACTERS))
        _check_number("the largest island", max_island, 1)
        _check_number("the most trials", max_trials, 0)
        sides, kept = None if size is None else _sides(size), None
        if keep is not None:
            kept = Keep.of(keep)
            sides = sides or _sides((kept.puzzle.rows, kept.puzzle.cols))
            kept.require_size(*sides)
        hundredths = None
        if score is not None:
            grade, hundredths = _scores(score, grade)
        if technique:
            needed = GRADE_OF[technique]
            if grade and GRADES.index(needed) > list(PRESETS).index(grade):
                raise GenerationError(
                    f"a puzzle that needs {technique} is at least {needed}, so it cannot be "
                    f"{grade}; ask for {needed}, or leave the grade out"
                )
            grade, sides = grade or needed, sides or PRACTICE_SIZE
        if not (grade or (kept and max_trials is None)):
            grade = next((name for name in PRESETS if PRESETS[name] == sides), "medium")
        rows, cols = sides or PRESETS[grade or "medium"]
        named = next((each for each in GRADES if each == grade), None)
        wishes = symmetry, max_island, technique, character, _values(values), max_trials
        request = cls(rows, cols, named, *wishes, hundredths, kept)
        request.refuse_the_impossible()
        return request

    def refuse_the_impossible(self) -> None:
        if self.max_island and max(self.values, default=0) > self.max_island:
            raise InputError(f"the value {self.values[-1]} is over the largest island allowed")
        if (self.max_island == 1 or self.values == (1,)) and self.grade not in (None, "easy"):
            raise GenerationError(
                f"a puzzle of only 1s is never {self.grade}; allow larger islands, or ask for easy"
            )
        if self.values and self.values[0] > self.rows * self.cols:
            raise GenerationError(f"the grid has no room for an island of {self.values[0]}")
        if self.max_trials == 0 and (self.grade == "expert" or self.technique == "short-trial"):
            raise GenerationError("such a puzzle needs a trial; allow one, or ask for less")
        if self.character and (cause := self._against(self.character)):
            raise GenerationError(f"the character {self.character} {cause}")
        if self.keep:
            self._refuse_clashes(self.keep)

    def _refuse_clashes(self, keep: Keep) -> None:
        for cell, clue in keep.clues.items():
            if clue and (clue > (self.max_island or clue) or clue not in (self.values or [clue])):
                raise clash([cell], f"a {clue} is not among the clues allowed")
        keep.refuse_a_clash()
        images = {image_of(cell, self.symmetry, self.rows, self.cols): None for cell in keep.clues}
        mirrored = replace(keep, puzzle=Puzzle(self.rows, self.cols, images | keep.clues))
        mirrored.refuse_a_clash("with their symmetric places as clues,")

    def _against(self, name: str) -> str | None:
        """Why the character cannot be had, if it cannot."""
        character, cells = CHARACTERS[name], self.rows * self.cols
        if min(self.rows, self.cols) < character.shortest_side:
            return f"needs sides of at least {character.shortest_side}"
        if cells > character.most_cells:
            return f"needs a grid of at most {character.most_cells} cells"
        if character.places_clues or name == "classic":
            return None
        if self.values or self.keep or self.technique == "island-of-one":
            return "chooses every clue itself, so it takes no values and no grid to keep"
        if self.max_island and self.max_island < character.largest(cells):
            return f"needs islands of up to {character.largest(cells)}"
        return None

    def characters(self) -> list[str]:
        """Those that may be drawn. A setter's own idea, or practice, needs no other."""
        cells = self.rows * self.cols
        if (
            self.keep
            or self.technique
            or cells < SMALL
            or (self.symmetry and cells > LARGEST_WHOLE)
        ):
            return ["classic"]
        is_large = cells > _MOST_CELLS_TO_DRAW_ANY
        fixed_places = self.symmetry or is_large
        return [
            name
            for name, character in CHARACTERS.items()
            if not (self._against(name) or (character.places_clues and fixed_places))
            and not (is_large and name == "giant")
        ]

    def unmet(self) -> GenerationError:
        """The error for when the search has given up."""
        wishes = [
            self.character and f"the character {self.character}",
            self.symmetry and f"{self.symmetry} symmetry",
            self.max_island and f"no island over {self.max_island}",
            self.values and f"only the clues {', '.join(map(str, self.values))}",
            self.technique and f"a need for {self.technique}",
            self.max_trials is not None and f"no more trials than {self.max_trials}",
            self.score and f"a score of {self.score[0] / 100:.2f} to {self.score[1] / 100:.2f}",
            self.keep and "all that is to be kept",
        ]
        having = " with " * any(wishes) + " and ".join(wish for wish in wishes if wish)
        kind = f"{self.rows}x{self.cols} {self.grade or ''}".strip()
        return GenerationError(f"found no {kind} puzzle{having}; {self.advice(any(wishes))}")

    def advice(self, has_wishes: bool = True) -> str:
        roomy = min(self.rows, self.cols) >= 7 or self.keep
        remedies = [
            self.keep and "keep fewer cells, or turn some numbers into ?",
            self.keep and self.grade and "leave out the grade",
            self.score and "widen the range of scores",
            self.max_trials is not None and "allow more trials",
            self.values and "allow more values",
            self.character and "leave out the character",
            self.max_island and self.max_island < 8 and "allow islands of 8",
            self.symmetry and "leave out the symmetry",
            not roomy and "use a grid of at least " + ("7x7" if has_wishes else "4x4"),
            self.technique and roomy and not self.keep and "leave out the size and grade",
            self.grade != "easy" and not (self.technique or self.keep) and "ask for easy",
        ]
        return ", or ".join(remedy for remedy in remedies if remedy) or "try another seed"


def _check_number(what: str, given: object, least: int) -> None:
    if given is not None and not (type(given) is int and given >= least):
        raise InputError(f"{what} is a number from {least} up, not {given!r}")


def _values(given: Iterable[int] | None) -> tuple[int, ...]:
    if given is None:
        return ()
    values = list(given) if isinstance(given, Iterable) else []
    if not values:
        raise InputError(f"the values are some numbers, such as [2, 3, 5], not {given!r}")
    for value in values:
        _check_number("a value", value, 1)
    return tuple(sorted(set(values)))


def _scores(given: object, grade: str | None) -> tuple[str, tuple[int, int]]:
    """The grade, which is a score's whole part, and the part of the range that lies within it."""
    ends = given
    if isinstance(given, str):
        found = re.fullmatch(r"\s*(\d(?:\.\d+)?)\s*[-–]\s*(\d(?:\.\d+)?)\s*", given)
        ends = found and (float(found[1]), float(found[2]))
    match ends:
        case [int(low) | float(low), int(high) | float(high)] if 1 <= low <= high <= 5:
            rank = list(PRESETS).index(grade) + 1 if grade else min(int(low), len(PRESETS))
            name = list(PRESETS)[rank - 1]
            if not (low < rank + 1 and high >= rank) or (not grade and high > rank + 1):
                raise InputError(
                    f"the scores of {name} puzzles run from {rank} to {rank}.99; "
                    "give a range within one grade"
                )
            first, last = 100 * rank, 100 * rank + 99
            return name, (max(round(100 * low), first), min(round(100 * high), last))
    raise InputError(f"a range of scores is like '3.2-3.5', from 1 to 5, not {given!r}")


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
