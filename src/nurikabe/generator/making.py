"""Makes a puzzle from a seed: attempts within a budget of work, and the proof of the result."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count

from nurikabe.deduce.ladder import Grade
from nurikabe.generator.aim import aims
from nurikabe.generator.annealer import Annealer
from nurikabe.generator.draft import Draft
from nurikabe.generator.patchwork import PATIENCE, Patchwork
from nurikabe.generator.request import GenerationError, Request, Size
from nurikabe.generator.seeding import first_seed, random_for
from nurikabe.generator.style import PuzzleStyle
from nurikabe.model import Deadline, OutOfTimeError, Puzzle, Solution
from nurikabe.search import solve

STRICT_ATTEMPTS = 8  # after these, each attempt asks a little less of the style
LARGEST_WHOLE = 150  # in cells: a larger board is refined a patch at a time


@dataclass(frozen=True, slots=True)
class Generated:
    puzzle: Puzzle
    solution: Solution
    grade: Grade
    seed: int
    """With the same size, grade and options, it makes this puzzle again."""


def generate(
    size: Size | None = None,
    grade: str | None = None,
    seed: int | None = None,
    *,
    symmetry: str | None = None,
    max_island: int | None = None,
    technique: str | None = None,
    timeout: float | None = None,
) -> Generated:
    """A new puzzle with one solution, which the techniques of its grade finish and no easier do.

    `size` is `"10x12"`, `(10, 12)` or `10`, and `grade` is easy, medium, hard or expert. Either
    one alone gives its preset. A `seed`, which is any int, gives the same puzzle on every machine.

    `symmetry` (rotational or mirror) is of the clues' places, `max_island` bounds the clues, and
    `technique` names one that the puzzle must need.

    Raises `GenerationError` if no such puzzle is found, or none within `timeout` seconds.
    """
    request = Request.of(size, grade, symmetry, max_island, technique)
    return fulfil(request, first_seed(seed), timeout)


def fulfil(request: Request, seed: int, timeout: float | None) -> Generated:
    deadline = Deadline(timeout)
    try:
        solution = _search(request, seed, deadline)
        proof = solve(solution.puzzle, deadline.left())
        deadline.check()
    except OutOfTimeError:
        error = GenerationError(
            f"no puzzle was ready within {timeout:g} s; allow longer, or use a smaller grid"
        )
        error.timed_out = True
        raise error from None
    if proof.status != "unique" or proof.solution != solution:
        raise AssertionError(f"the solver and the techniques disagree on {solution.puzzle!r}")
    return Generated(solution.puzzle, solution, request.grade, seed)


def _search(request: Request, seed: int, deadline: Deadline) -> Solution:
    rows, cols, cells = request.rows, request.cols, request.rows * request.cols
    random = random_for(seed, f"{rows}x{cols} {request.grade}")
    ones = 2 if request.technique == "island-of-one" else 0
    budget = _budget(cells)
    for attempt in count():
        draft = Draft(rows, cols, random)
        draft.pair(request.images())
        draft.load(_lattice(rows, cols))
        looseness = max(attempt - STRICT_ATTEMPTS, 0)
        style = PuzzleStyle(cells, request.max_island, ones, looseness, random)
        annealer = Annealer(draft, style, deadline)
        if annealer.shade() and (
            _refine_whole(annealer, request)
            if cells <= LARGEST_WHOLE
            else _refine_by_patches(annealer, draft, request)
        ):
            return draft.solution()
        budget -= annealer.meter.work
        if budget < 0:
            break
    raise request.unmet()


def _refine_whole(annealer: Annealer, request: Request) -> bool:
    cells, stages = request.rows * request.cols, aims(request)
    patience = 300 + 4 * cells
    if not all(annealer.refine(aim, patience) for aim in stages):
        return False
    annealer.polish(stages[-1], cells // 2 if len(stages) > 1 else 5 * cells)
    return annealer.refine(stages[-1], patience)


def _refine_by_patches(annealer: Annealer, draft: Draft, request: Request) -> bool:
    """Polishes before it hardens: assessments are cheap then, and hardening changes little."""
    first, *later = aims(request)
    patchwork = Patchwork(annealer, draft, first)
    if not patchwork.refine():
        return False
    patchwork.polish()
    if later:
        return all(Patchwork(annealer, draft, aim).refine() for aim in later)
    return annealer.refine(first, PATIENCE)


def _budget(cells: int) -> int:
    """The work after which no new attempt is begun."""
    return 20_000_000 if cells < 16 else 400_000_000 + 2_000 * cells * cells


def _lattice(rows: int, cols: int) -> Solution:
    """A legal sea to start from, with an island on every other cell of every other row."""
    sea = [(row, col) for row in range(rows) for col in range(cols) if not (row % 2 and col % 2)]
    return Solution.from_sea(Puzzle(rows, cols, {}), sea)
