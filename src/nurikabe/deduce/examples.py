"""The techniques as lessons and the manual present them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from types import MappingProxyType

from nurikabe.deduce.derivation import EVERY_TECHNIQUE, recording_engine
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.ladder import DEFINITIONS, GRADE_OF, TITLE_OF, Grade
from nurikabe.deduce.steps import Json, Step, as_json, in_its_language
from nurikabe.deduce.telling import tell
from nurikabe.model import Deadline, Marks, Puzzle
from nurikabe.words import current_language, say_now, speaking


@dataclass(frozen=True, slots=True)
class Example:
    """A puzzle with one solution, marks that are right, and the easiest step from them."""

    puzzle: Puzzle
    marks: Marks
    step: Step

    def to_json(self) -> Json:
        return {
            "rows": self.puzzle.rows,
            "cols": self.puzzle.cols,
            "grid": self.puzzle.grid,
            "sea": [*map(list, sorted(self.marks.sea))],
            "land": [*map(list, sorted(self.marks.land))],
            "step": self.step.to_json(),
        }


@dataclass(frozen=True)
class Technique:
    name: str
    description: str
    _board: str
    language: str = field(default_factory=current_language, kw_only=True, repr=False)

    @property
    @in_its_language
    def title(self) -> str:
        return say_now(TITLE_OF[self.name])

    @property
    def grade(self) -> Grade:
        return GRADE_OF[self.name]

    @cached_property
    @in_its_language
    def example(self) -> Example:
        return _example(self._board)

    @cached_property
    @in_its_language
    def exercises(self) -> tuple[Example, ...]:
        """Further examples, on which a lesson asks the player to find the step."""
        return tuple(map(_example, DEFINITIONS[self.name].exercises))

    _json_keys = "name title grade description example"
    to_json = as_json


def _example(board: str) -> Example:
    puzzle, marks, finding = _easiest_step(board)
    return Example(puzzle, marks, tell(puzzle, finding))


@cache
def _easiest_step(board: str) -> tuple[Puzzle, Marks, Finding]:
    # Imported here, since the readers of files take longer to load than all of deduction.
    from nurikabe.formats import read

    [entry] = read("\n".join(" ".join(row) for row in board.split("/")), "grid")
    engine = recording_engine(entry.puzzle, entry.marks, Deadline())
    finding = engine.next_finding(EVERY_TECHNIQUE)
    assert finding
    return entry.puzzle, entry.marks, finding


def list_techniques(*, language: str | None = None) -> Mapping[str, Technique]:
    """By name, easiest first."""
    with speaking(language):
        return _techniques_in(current_language())


@cache
def _techniques_in(language: str) -> Mapping[str, Technique]:
    """`language` is the one being spoken."""
    return MappingProxyType(
        {
            name: Technique(name, say_now(each.description), each.example, language=language)
            for name, each in DEFINITIONS.items()
        }
    )


class _SpokenTechniques(Mapping[str, Technique]):
    def __getitem__(self, name: str) -> Technique:
        return _techniques_in(current_language())[name]

    def __iter__(self) -> Iterator[str]:
        return iter(DEFINITIONS)

    def __reversed__(self) -> Iterator[str]:
        return reversed(DEFINITIONS)

    def __len__(self) -> int:
        return len(DEFINITIONS)


TECHNIQUES: Mapping[str, Technique] = _SpokenTechniques()
"""The same, in the language being spoken when one is looked up: English, for a program."""
