"""What a book holds, whatever its size."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nurikabe.model import Solution
from nurikabe.render.board import Board

GRADES = ("easy", "medium", "hard", "expert", "extreme")


@dataclass(frozen=True, slots=True)
class BookPuzzle:
    solution: Solution
    grade: str | None = None
    title: str = ""
    hint: str = ""
    """Printed at the back. It may name cells, so the board gets labels."""


@dataclass(frozen=True, slots=True)
class Chapter:
    puzzles: Sequence[BookPuzzle]
    title: str | None = None
    """If None, the puzzles follow with no opening page. If empty, it goes by its number."""
    introduction: str = ""
    per_page: int | None = None


class Figure(NamedTuple):
    board: Board
    caption: str


class Lesson(NamedTuple):
    title: str
    text: str
    figures: Sequence[Figure]
    grade: str | None = None


@dataclass(frozen=True, slots=True)
class Volume:
    chapters: Sequence[Chapter]
    title: str = ""
    subtitle: str = ""
    author: str = ""
    copyright: str = ""
    dedication: str = ""
    introduction: str = ""
    contents: bool = False
    rules: bool = True
    lessons: Sequence[Lesson] = ()

    @property
    def puzzles(self) -> list[BookPuzzle]:
        return [puzzle for chapter in self.chapters for puzzle in chapter.puzzles]

    @property
    def has_openings(self) -> bool:
        """Whether its parts start on right-hand pages, as in a bound book and not in a handout."""
        return any(chapter.title is not None for chapter in self.chapters)

    def numbered(self) -> Iterator[tuple[int, Chapter, range]]:
        """Each chapter between its own number and those of its puzzles."""
        first = 1
        for number, chapter in enumerate(self.chapters, 1):
            yield number, chapter, range(first, first + len(chapter.puzzles))
            first += len(chapter.puzzles)
