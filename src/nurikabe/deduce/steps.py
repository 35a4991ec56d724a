"""Steps as a reader gets them. Their JSON follows from these classes."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import cache, wraps
from typing import Any, Literal, TypeVar

from nurikabe.deduce.ladder import GRADE_OF, TITLE_OF, Grade
from nurikabe.deduce.wording.conclusions import either_way, so
from nurikabe.model import Cell
from nurikabe.words import current_language, say_now, speaking

Json = dict[str, Any]
Told = TypeVar("Told")


def in_its_language(tell: Callable[[Any], Told]) -> Callable[[Any], Told]:
    """For text that is made only when it is read, by which time another language may be spoken."""

    @wraps(tell)
    def told(self: Any) -> Told:
        if self.language == current_language():  # the usual case, and twice for each step
            return tell(self)
        with speaking(self.language):
            return tell(self)

    return told


@cache
def json_keys(record: type[Any]) -> list[str]:
    """A dataclass's fields, unless its `_json_keys` chooses among those and its properties."""
    return getattr(record, "_json_keys", "").split() or [each.name for each in fields(record)]


def as_json(self: Any) -> Json:
    """As plain data, in which a cell is `[row, col]`."""
    return {key: _plain(getattr(self, key)) for key in json_keys(self.__class__)}


def _plain(value: Any) -> Any:
    if type(value) is str:
        return value
    if type(value) is tuple:
        if value and type(value[0]) is tuple and value[0] and type(value[0][0]) is int:
            return list(map(list, value))
        return list(map(_plain, value))
    return value.to_json() if hasattr(value, "to_json") else value


@dataclass(frozen=True, slots=True)
class Step:
    """One use of a technique. Its cells are in row order, but for those of walls."""

    technique: str
    text: str
    sea: tuple[Cell, ...]
    land: tuple[Cell, ...]
    evidence: tuple[Cell, ...]
    """Cells decided before this step, whose states force it."""
    branches: tuple[Branch, ...] = ()
    """What a trial supposed, and what followed: a branch for each of its cases."""
    shapes: tuple[tuple[Cell, ...], ...] = ()
    """Where the text counts an island's ways to grow, the land that each would make."""
    wall: tuple[Cell, ...] = ()
    """Where the argument is a cut, the land that would make it, in order along the wall."""
    walls: tuple[tuple[Cell, ...], ...] = ()
    """Where the shapes close walls, one for each shape, which is empty if that closes none."""
    language: str = field(default_factory=current_language, kw_only=True, repr=False)

    @property
    @in_its_language
    def title(self) -> str:
        return say_now(TITLE_OF[self.technique])

    @property
    def grade(self) -> Grade:
        return GRADE_OF[self.technique]

    @property
    @in_its_language
    def verdict(self) -> str:
        """The conclusion alone: what a trial ends with, once its branches have been told."""
        agreed = self.branches and not self.branches[0].contradiction
        return (either_way if agreed else so)(self.sea, self.land)

    _json_keys = "technique title grade text verdict sea land evidence branches shapes wall walls"
    to_json = as_json


@dataclass(frozen=True, slots=True)
class Branch:
    """An assumption, and those of its consequences that matter."""

    cell: Cell
    assume: Literal["sea", "land"]
    text: str
    steps: tuple[Step, ...]
    contradiction: Contradiction | None
    """None in `both-ways`, where the last step is the one on which the branches agree."""

    to_json = as_json


@dataclass(frozen=True, slots=True)
class Contradiction:
    rule: str
    """A rule's name as `check` gives it, or `sea-total`."""
    text: str
    cells: tuple[Cell, ...]
    """Where the rule is broken."""
    evidence: tuple[Cell, ...]
    wall: tuple[Cell, ...] = ()
    """For `split-sea`, the land that splits it, in order along the wall."""

    to_json = as_json
