"""The start of one attempt: a plan, and a legal board that is bound to it."""

from __future__ import annotations

from dataclasses import replace
from itertools import product
from math import isqrt

from nurikabe.generator.characters import CHARACTERS, LARGEST_WHOLE, SMALL, Plan, Planner, image_of
from nurikabe.generator.draft import BARRED, Draft
from nurikabe.generator.keep import Keep
from nurikabe.generator.request import Request
from nurikabe.generator.style import PuzzleStyle
from nurikabe.model import LAND, SEA, Puzzle, Solution
from nurikabe.model.grid import pieces
from nurikabe.native.random_source import RandomSource
from nurikabe.rules import check
from nurikabe.search import solve

STRICT_ATTEMPTS = 8  # after these, each attempt asks a little less of the wish list
TIDY_ATTEMPTS = 4  # in these, what is kept gets no more clues around it than usual
SPARING_ATTEMPTS = 12  # in these, a drawing made of `?` gets no other clue
_CELLS_PER_DRAWN_CLUE = 13  # with fewer `?` than that, it cannot do without
_START_EFFORT = 300  # dead ends


def set_out(
    request: Request, character: str, attempt: int, random: RandomSource
) -> tuple[Draft, PuzzleStyle]:
    rows, cols, keep = request.rows, request.cols, request.keep
    cells = list(product(range(rows), range(cols)))
    plan, largest = _plan(request, character, attempt, random)
    symmetry = request.symmetry or plan.symmetry
    images = [image_of(cell, symmetry, rows, cols) for cell in cells]
    clues = [BARRED * bool(plan.may_hold_clue and not plan.may_hold_clue(cell)) for cell in cells]
    if keep:
        if attempt < SPARING_ATTEMPTS and _is_drawing(keep) and not symmetry:
            clues = [BARRED] * len(cells)
        clues = [kept or planned for kept, planned in zip(keep.puzzle.values, clues, strict=True)]
    draft = Draft(rows, cols, random)
    draft.pair([row * cols + col for row, col in images])
    draft.bind(keep.states() if keep else bytes(len(cells)), clues)
    draft.load((keep and attempt % 3 < 2 and _start_from(keep)) or _lattice(rows, cols))
    return draft, PuzzleStyle(plan, largest)


def _plan(request: Request, character: str, attempt: int, random: RandomSource) -> tuple[Plan, int]:
    """Also the largest island that is allowed."""
    cells, keep = request.rows * request.cols, request.keep
    first = [clue for clue in keep.clues.values() if clue] if keep else []
    first += [1, 1] * (request.technique == "island-of-one")
    largest = max([min(2 * isqrt(cells), 28), *first])
    if keep:
        largest = max([largest, *map(len, pieces(keep.marks.land))]) + attempt
    largest = max(request.values) if request.values else min(largest, cells)
    largest = min(largest, request.max_island or cells)
    planner = Planner(request.rows, request.cols, largest, request.grade, random)
    plan = CHARACTERS[character].plan(planner)
    if not (keep or request.technique) and attempt < STRICT_ATTEMPTS:
        plan = planner.with_tastes(plan)
    if request.values:
        sizes = planner.of_values(request.values, first).sizes
        plan = replace(plan, sizes=sizes, values=request.values)
    elif first:
        plan = replace(plan, sizes=planner.mixed(first).sizes)
    if plan.slack and not keep:
        largest = min(largest, max(plan.sizes) + 2)
    if keep or request.values or largest < 3:  # these leave the sizes little choice
        is_sparse = keep and 3 * sum(map(bool, keep.states())) < cells and not _is_drawing(keep)
        more = attempt + cells // 100 if is_sparse and attempt < TIDY_ATTEMPTS else cells
        return replace(plan, slack=cells, more_islands=more), largest
    return _eased(plan, cells, attempt, bool(request.symmetry)) if plan.slack else plan, largest


def _eased(plan: Plan, cells: int, attempt: int, is_symmetric: bool) -> Plan:
    slack = max(attempt - STRICT_ATTEMPTS, 0) * (1 + cells // 100) + 3 * (cells < SMALL)
    more = slack // 3
    if cells > LARGEST_WHOLE:  # where each patch takes its share
        slack += cells // (7 if is_symmetric else 12)
        more += cells // (27 if is_symmetric else 60)
    return replace(plan, slack=plan.slack + slack, more_islands=plan.more_islands + more)


def _is_drawing(keep: Keep) -> bool:
    enough = len(keep.clues) * _CELLS_PER_DRAWN_CLUE >= len(keep.puzzle.values)
    return enough and None in keep.clues.values()


def _start_from(keep: Keep) -> Solution | None:
    """A legal sea that fits what is kept, if one is easily had."""
    puzzle, states = keep.puzzle, keep.states()
    for rest in LAND, SEA:
        board = Solution(puzzle, bytes(state or rest for state in states))
        if board.sea and all(
            each.rule not in ("pool", "split-sea") for each in check(puzzle, board)
        ):
            if 2 * len(board.land) <= len(states) + len(keep.marks.land):
                return board
    return solve(puzzle, marks=keep.marks, effort=_START_EFFORT).solution


def _lattice(rows: int, cols: int) -> Solution:
    """A legal sea, with an island on every other cell of every other row."""
    sea = [(row, col) for row in range(rows) for col in range(cols) if not (row % 2 and col % 2)]
    return Solution.from_sea(Puzzle(rows, cols, {}), sea)
