"""A whole puzzle, step by step."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from nurikabe.deduce.derivation import derive
from nurikabe.deduce.grading import grading_of
from nurikabe.deduce.ladder import Grade
from nurikabe.deduce.steps import Contradiction, Step, as_json, in_its_language
from nurikabe.deduce.telling import tell, tell_broken_rule
from nurikabe.deduce.wording.endings import broken_after, solved_in, unfinished
from nurikabe.model import UNDECIDED, Marks, Puzzle
from nurikabe.search import Status
from nurikabe.words import current_language, paragraph, speaking


@dataclass(frozen=True, slots=True)
class Explanation:
    puzzle: Puzzle
    steps: tuple[Step, ...]
    solved: bool
    """Whether the steps decide every cell, which proves that there is one solution."""
    status: Status
    grade: Grade | None
    score: float | None
    marks: Marks
    """The board after the last step."""
    contradiction: Contradiction | None
    """The rule that the steps end up breaking, in a puzzle without a solution."""
    language: str = field(default_factory=current_language, kw_only=True, repr=False)

    @property
    @in_its_language
    def summary(self) -> str:
        """How it ended, in a sentence or two."""
        steps = len(self.steps)
        if self.grade:
            return solved_in(steps, self.grade)
        if self.contradiction:
            return paragraph(broken_after(steps), self.contradiction.text)
        return unfinished(self.status, steps, self.marks.states(self.puzzle).count(UNDECIDED))

    def boards(self) -> Iterator[Marks]:
        """The board after each step."""
        marks = Marks()
        for step in self.steps:
            marks = Marks(marks.sea.union(step.sea), marks.land.union(step.land))
            yield marks

    _json_keys = "status solved grade score summary contradiction steps"
    to_json = as_json


def explain(
    puzzle: Puzzle, timeout: float | None = None, *, language: str | None = None
) -> Explanation:
    """Solves a puzzle as a person would, by steps of the easiest grade, as far as logic goes.

    No step assumes that there is only one solution: each holds in all that there are.
    """
    with speaking(language):
        derivation = derive(puzzle, timeout)
        grading = grading_of(derivation)
        return Explanation(
            puzzle,
            tuple(tell(puzzle, finding) for finding in derivation.findings),
            derivation.solved,
            derivation.status,
            grading.grade,
            grading.score,
            Marks.from_states(puzzle, derivation.states),
            derivation.broken and tell_broken_rule(puzzle, derivation.broken),
        )
