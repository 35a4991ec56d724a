"""Practice puzzles for the extreme techniques, which the generator stops short of.

A medium puzzle's clues are moved about within their islands, which keeps its solution. A move
stays if that is still the only solution and the puzzle is no easier, until it needs the technique.
"""

from __future__ import annotations

import random
from time import monotonic

from nurikabe.deduce import grade
from nurikabe.deduce.ladder import NAMES, TITLE_OF
from nurikabe.game.deals import Deal
from nurikabe.game.errors import RefusedError
from nurikabe.generator import GenerationError, generate
from nurikabe.model import Puzzle, Solution
from nurikabe.model.grid import piece_at
from nurikabe.search import solve

_SIDE = 7
_MOVES_A_PUZZLE = 150
_SLACK = 0.1
"""How much of its score a puzzle may lose by a move, so that it does not stick on a low peak."""


def practice(technique: str, seconds: float, seed: int | None = None) -> Deal:
    """A puzzle with one solution, of which `technique` is the hardest that it needs."""
    dice, deadline = random.Random(seed), monotonic() + seconds
    while (left := deadline - monotonic()) > 0:
        try:
            start = generate(_SIDE, "medium", dice.getrandbits(53), timeout=left).solution
        except GenerationError:
            continue
        if puzzle := _harden(start, technique, dice, deadline):
            return Deal("practice", puzzle, start.states, "extreme", TITLE_OF[technique], technique)
    raise RefusedError("limit", f"No such puzzle was ready within {seconds:g} seconds. Try again.")


def _harden(start: Solution, technique: str, dice: random.Random, deadline: float) -> Puzzle | None:
    places, score = list(start.puzzle.clues), 0.0
    islands = [piece_at(clue, set(start.land)) for clue in places]
    for _ in range(_MOVES_A_PUZZLE):
        moved, which = places.copy(), dice.randrange(len(places))
        moved[which] = dice.choice(islands[which])
        puzzle = Puzzle(_SIDE, _SIDE, dict(zip(moved, map(len, islands), strict=True)))
        left = max(0.0, deadline - monotonic())
        if moved == places or solve(puzzle, left).status != "unique":
            continue
        grading = grade(puzzle, left)
        if grading.score is None:
            continue
        hardest = max(map(NAMES.index, grading.techniques))
        if NAMES[hardest] == technique:
            return puzzle
        if hardest < NAMES.index(technique) and grading.score >= score - _SLACK:
            places, score = moved, grading.score
    return None
