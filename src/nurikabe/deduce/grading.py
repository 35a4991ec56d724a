"""How hard a puzzle is."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass

from nurikabe.deduce.derivation import Derivation, derive
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.ladder import DEFINITIONS, GRADE_OF, GRADES, NAMES, Grade
from nurikabe.deduce.steps import Json
from nurikabe.model import Puzzle
from nurikabe.search import Status

_EFFORT_OF_STEP: dict[Grade, int] = {"easy": 1, "medium": 3, "hard": 8, "expert": 16, "extreme": 32}
_EFFORT_OF_COUNTING = 2  # more, where a step counts how far an island can get
# The effort that puts a puzzle in the middle of its grade's scores: about a published one's.
_MIDDLE: dict[Grade, int] = {"easy": 65, "medium": 80, "hard": 140, "expert": 320, "extreme": 700}


@dataclass(frozen=True, slots=True)
class Grading:
    grade: Grade | None
    """The lowest grade whose techniques finish the puzzle; None if none do."""
    score: float | None
    """From 1 to 5.99. The whole part is the grade's rank, and the rest grows with the effort."""
    techniques: dict[str, int]
    """How many of the explanation's steps use each, easiest first."""
    solved: bool
    status: Status

    def to_json(self) -> Json:
        return asdict(self)


def grade(puzzle: Puzzle, timeout: float | None = None) -> Grading:
    """Grades a puzzle by the hardest technique that it needs, whatever its size."""
    return grading_of(derive(puzzle, timeout, to_tell=False))


def grading_of(derivation: Derivation) -> Grading:
    counts = Counter(finding.name for finding in derivation.findings)
    techniques = {name: counts[name] for name in NAMES if name in counts}
    if not derivation.solved:
        return Grading(None, None, techniques, False, derivation.status)
    hardest = GRADE_OF[max(counts, key=NAMES.index, default=NAMES[0])]
    effort = sum(map(_effort, derivation.findings))
    hundredths = 100 * (GRADES.index(hardest) + 1) + 100 * effort // (effort + _MIDDLE[hardest])
    return Grading(hardest, hundredths / 100, techniques, True, derivation.status)


def _effort(finding: Finding) -> int:
    """A trial costs its own grade's effort, and that of every step that must be held in mind."""
    chained = sum(_effort(step) for chain in finding.chains for step in chain.findings)
    finder = DEFINITIONS[finding.name].finder
    counting = _EFFORT_OF_COUNTING if finder and finder.needs_reaches else 0
    return _EFFORT_OF_STEP[GRADE_OF[finding.name]] + counting + chained
