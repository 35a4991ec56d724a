"""Makes a puzzle from a seed: attempts within a budget of work, and the proof of the result."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice

from nurikabe.deduce import grade as grade_of
from nurikabe.deduce.ladder import Grade
from nurikabe.generator import characters
from nurikabe.generator.aim import Aim, aims
from nurikabe.generator.annealer import Annealer
from nurikabe.generator.errors import GenerationError
from nurikabe.generator.keep import Keepable
from nurikabe.generator.patchwork import Patchwork
from nurikabe.generator.request import Request, Score, Size
from nurikabe.generator.seeding import first_seed, random_for
from nurikabe.generator.setting_out import set_out
from nurikabe.model import Deadline, OutOfTimeError, Puzzle, Solution
from nurikabe.search import solve

# A character that nobody asked for gives way to the classic one after so many attempts, or after
# this part of the budget.
DRAWN_ATTEMPTS, DRAWN_SHARE = 8, 24
_ANY_GRADE: tuple[Grade, ...] = ("medium", "hard", "hard", "expert")


@dataclass(frozen=True, slots=True)
class Generated:
    puzzle: Puzzle
    solution: Solution
    grade: Grade
    seed: int
    """With the same size, grade and options, it makes this puzzle again."""
    character: str = "classic"


def generate(
    size: Size | None = None,
    grade: str | None = None,
    seed: int | None = None,
    *,
    symmetry: str | None = None,
    max_island: int | None = None,
    technique: str | None = None,
    character: str | None = None,
    values: Iterable[int] | None = None,
    max_trials: int | None = None,
    score: Score | None = None,
    keep: Keepable | None = None,
    timeout: float | None = None,
) -> Generated:
    """A new puzzle with one solution, which the techniques of its grade finish and no easier do.

    `size` is `"10x12"`, `(10, 12)` or `10`, and `grade` is easy, medium, hard or expert. Either
    one alone gives its preset. A `seed`, which is any int, gives the same puzzle on every machine.

    `symmetry` (rotational or mirror) is of the clues' places, `max_island` bounds the clues, and
    `technique` names one that the puzzle must need. `character`, such as `"giant"`, is
    drawn if left out. `values` are the only clues allowed, `max_trials` bounds the trials in its
    explanation, and `score`, such as `(3.2, 3.5)`, its difficulty.

    `keep` is a grid to build around, as text, an `Entry` or a `Puzzle`. Its clues stay, each `?`
    becomes a clue, and its sea and dots are so in the solution. Without `grade`, any will do.

    Raises `GenerationError` if no such puzzle is found, or none within `timeout` seconds.
    """
    request = Request.of(
        size, grade, symmetry, max_island, technique, character, values, max_trials, score, keep
    )
    return fulfil(request, first_seed(seed), timeout)


def fulfil(request: Request, seed: int, timeout: float | None) -> Generated:
    deadline = Deadline(timeout)
    try:
        solution, character = _search(request, seed, deadline)
        proof = solve(solution.puzzle, deadline.left())
        deadline.check()
    except OutOfTimeError:
        advice = request.advice() if request.keep or request.score else "use a smaller grid"
        error = GenerationError(
            f"no puzzle was ready within {timeout:g} s; allow longer, or {advice}"
        )
        error.timed_out = True
        raise error from None
    if proof.status != "unique" or proof.solution != solution:
        raise AssertionError(f"the solver and the techniques disagree on {solution.puzzle!r}")
    grade = request.grade or grade_of(solution.puzzle).grade
    assert grade
    return Generated(solution.puzzle, solution, grade, seed, character)


def _search(request: Request, seed: int, deadline: Deadline) -> tuple[Solution, str]:
    """Each character has a random stream of its own, so naming the one drawn changes nothing."""
    budget = _budget(request.rows * request.cols) * (2 if request.keep else 1)
    drawn = request.character or characters.draw(request.characters(), random_for(seed, "idea"))
    chances: list[tuple[str, int | None, int]] = [(drawn, None, budget)]
    if drawn not in (request.character, "classic"):
        chances = [(drawn, DRAWN_ATTEMPTS, budget // DRAWN_SHARE), ("classic", None, budget)]
    for character, most, work_left in chances:
        for solution, work in islice(_attempts(request, character, seed, deadline), most):
            if solution:
                return solution, character
            if (work_left := work_left - work) < 0:
                break
    raise request.unmet()


def _attempts(
    request: Request, character: str, seed: int, deadline: Deadline
) -> Iterator[tuple[Solution | None, int]]:
    """What each made, and its work."""
    cells = request.rows * request.cols
    random = random_for(seed, f"{request.rows}x{request.cols} {request.grade} {character}")
    for attempt in count():
        draft, style = set_out(request, character, attempt, random)
        annealer = Annealer(draft, style, deadline)
        stages = aims(request, request.grade or _ANY_GRADE[attempt % len(_ANY_GRADE)], random)
        done = annealer.shade() and (
            _refine_whole(annealer, stages, cells, attempt)
            if cells <= characters.LARGEST_WHOLE
            else all(Patchwork(annealer, draft, aim).refine() for aim in stages)
        )
        yield draft.solution() if done else None, annealer.meter.work


def _refine_whole(annealer: Annealer, stages: list[Aim], cells: int, attempt: int) -> bool:
    """Polishes before it hardens: assessments are cheap then, and hardening changes little."""
    # Most plans that resist are better dropped, until it seems that any plan will.
    patience = 2 * cells * min(1 + attempt // DRAWN_ATTEMPTS, 4) + 20
    # What is left for the harder techniques is little, and so is quick to assess.
    if not annealer.refine(stages[0], patience, spare=cells // 6 * (len(stages) > 1)):
        return False
    small = cells < characters.SMALL
    annealer.polish(stages[0], 2 * cells if small else cells // 4, wander=small)
    # Hardening is the costly part, so it too is dropped sooner while there are plans to try.
    is_hurried = len(stages) > 1 and not small and attempt < DRAWN_ATTEMPTS
    return annealer.refine(stages[-1], patience if is_hurried else 2 * patience)


def _budget(cells: int) -> int:
    """The work after which no new attempt is begun."""
    return 20_000_000 if cells < 16 else 400_000_000 + 2_000 * cells * cells
