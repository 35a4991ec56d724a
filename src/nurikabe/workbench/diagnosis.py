"""What a setter wants to know of a draft: whether it works, and if not, where the fault lies."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from nurikabe.deduce import grade
from nurikabe.deduce.ladder import Grade
from nurikabe.model import Cell, Deadline, Puzzle, Solution
from nurikabe.search import Status, solve
from nurikabe.workbench.ambiguity import ambiguous_cells
from nurikabe.workbench.conflict import conflicts, unreached_cells
from nurikabe.workbench.diagnosis_words import summary_of


@dataclass(frozen=True, slots=True)
class Diagnosis:
    puzzle: Puzzle
    status: Status
    complete: bool
    """False if the details below are not all in: what is there is true, but there may be more."""
    solution: Solution | None = None
    other: Solution | None = None
    """A second solution, if there are several."""
    grade: Grade | None = None
    ambiguous: frozenset[Cell] = frozenset()
    """The cells that are sea in one solution and land in another."""
    conflict: frozenset[Cell] = frozenset()
    """Clues that leave no solution, whatever the numbers on the others. Each one is needed."""
    cause: Literal["numbers", "places"] | None = None
    """What is wrong with the conflict's clues. With `places`, no numbers on them would do."""
    unreached: frozenset[Cell] = frozenset()
    """Cells too far from every clue, which could only be a pool."""

    @property
    def text(self) -> str:
        return summary_of(self)


def diagnose(puzzle: Puzzle, timeout: float | None = None) -> Diagnosis:
    """Whether there are no, one or several solutions, and the conflict, grade or ambiguous cells.

    If time runs out, the result holds what was proved so far, and is not `complete`.
    """
    return deque(diagnoses(puzzle, timeout), maxlen=1)[0]


def diagnoses(puzzle: Puzzle, timeout: float | None = None) -> Iterator[Diagnosis]:
    """Ever fuller diagnoses, the status first. The last is that of `diagnose`."""
    deadline = Deadline(timeout)
    result = solve(puzzle, deadline.left())
    solution = None if result.status == "timeout" else result.solution
    first = Diagnosis(
        puzzle,
        result.status,
        False,
        solution,
        result.other,
        ambiguous=result.differences,
        unreached=unreached_cells(puzzle) if result.status == "none" else frozenset(),
    )
    yield first
    if result.status == "unique":
        grading = grade(puzzle, deadline.left())
        yield replace(first, grade=grading.grade, complete=grading.solved)
    elif solution and result.other:
        for cells, complete in ambiguous_cells(solution, result.other, deadline):
            yield replace(first, ambiguous=cells, complete=complete)
    elif first.unreached:  # a clue is missing or too small: none is at odds with another
        yield replace(first, complete=True)
    elif result.status == "none":
        for found in conflicts(puzzle, deadline):
            yield replace(first, conflict=found.clues, cause=found.cause, complete=found.minimal)
