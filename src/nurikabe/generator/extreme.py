"""Practice puzzles for the extreme techniques, which `generate` stops short of.

A medium puzzle's clues are moved about within their islands, which keeps its solution. A move
stays if that is still the only solution and the puzzle is no easier, until it needs the technique.
"""

from __future__ import annotations

from random import Random

from nurikabe.deduce import grade
from nurikabe.deduce.ladder import NAMES
from nurikabe.generator.making import generate
from nurikabe.generator.request import GenerationError
from nurikabe.model import Deadline, Puzzle, Solution
from nurikabe.model.grid import piece_at
from nurikabe.search import solve

_SIDE = 7
_MOVES_A_PUZZLE = 150
_SLACK = 0.1
"""How much of its score a puzzle may lose by a move, so that it does not stick on a low peak."""


def extreme_practice(technique: str, seconds: float, seed: int | None = None) -> Solution:
    """The only solution of a puzzle of which `technique` is the hardest that it needs."""
    random, deadline = Random(seed), Deadline(seconds)
    while not deadline.is_past():
        try:
            start = generate(_SIDE, "medium", random.getrandbits(53), timeout=deadline.left())
        except GenerationError:
            continue
        if puzzle := _harden(start.solution, technique, random, deadline):
            return Solution(puzzle, start.solution.states)
    raise GenerationError(f"No such puzzle was ready within {seconds:g} seconds. Try again.")


def _harden(start: Solution, technique: str, random: Random, deadline: Deadline) -> Puzzle | None:
    places, score = list(start.puzzle.clues), 0.0
    islands = [piece_at(clue, set(start.land)) for clue in places]
    for _ in range(_MOVES_A_PUZZLE):
        moved, which = places.copy(), random.randrange(len(places))
        moved[which] = random.choice(islands[which])
        puzzle = Puzzle(_SIDE, _SIDE, dict(zip(moved, map(len, islands), strict=True)))
        if moved == places or solve(puzzle, deadline.left()).status != "unique":
            continue
        grading = grade(puzzle, deadline.left())
        if grading.score is None:
            continue
        hardest = max(map(NAMES.index, grading.techniques))
        if NAMES[hardest] == technique:
            return puzzle
        if hardest < NAMES.index(technique) and grading.score >= score - _SLACK:
            places, score = moved, grading.score
    return None
