"""The techniques as lessons and the manual present them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

from nurikabe.deduce.derivation import EVERY_TECHNIQUE, recording_engine
from nurikabe.deduce.ladder import DEFINITIONS, GRADE_OF, TITLE_OF, Grade
from nurikabe.deduce.steps import Json, Step, as_json
from nurikabe.deduce.telling import tell
from nurikabe.model import Deadline, Marks, Puzzle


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

    @property
    def title(self) -> str:
        return TITLE_OF[self.name]

    @property
    def grade(self) -> Grade:
        return GRADE_OF[self.name]

    @cached_property
    def example(self) -> Example:
        return _example(self._board)

    @cached_property
    def exercises(self) -> tuple[Example, ...]:
        """Further examples, on which a lesson asks the player to find the step."""
        return tuple(map(_example, DEFINITIONS[self.name].exercises))

    _json_keys = "name title grade description example"
    to_json = as_json


def _example(board: str) -> Example:
    # Imported here, since the readers of files take longer to load than all of deduction.
    from nurikabe.formats import read

    [entry] = read("\n".join(" ".join(row) for row in board.split("/")), "grid")
    engine = recording_engine(entry.puzzle, entry.marks, Deadline())
    finding = engine.next_finding(EVERY_TECHNIQUE)
    assert finding
    return Example(entry.puzzle, entry.marks, tell(entry.puzzle, finding))


TECHNIQUES = MappingProxyType(
    {name: Technique(name, each.description, each.example) for name, each in DEFINITIONS.items()}
)
"""By name, easiest first."""
