"""Practice puzzles for the extreme techniques, which `generate` stops short of.

A medium puzzle's clues are moved about within their islands, which keeps its solution. A move
stays if that is still the only solution and the puzzle is no easier, until it needs the technique.
"""

from __future__ import annotations

from random import Random

from nurikabe.deduce import grade
from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.codes import STUCK
from nurikabe.deduce.ladder import NAMES, mask_of
from nurikabe.generator.errors import GenerationError
from nurikabe.generator.making import generate
from nurikabe.model import Deadline, Puzzle, Solution
from nurikabe.model.grid import piece_at
from nurikabe.search import solve
from nurikabe.words import say

_SIDE = 8  # on a smaller grid, a need for nested trials takes several times as long to find
_MOVES_A_PUZZLE = 60
_KEPT = 0.3
"""How much of the engine's work a move must keep: not all, or it would stick on a low peak."""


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
    limit = f"{seconds:g}"
    raise GenerationError(
        say("No such puzzle was ready within {seconds} seconds. Try again.", seconds=limit)
    )


def _harden(start: Solution, technique: str, random: Random, deadline: Deadline) -> Puzzle | None:
    places, effort = list(start.puzzle.clues), 0
    islands = [piece_at(clue, set(start.land)) for clue in places]
    engine, easier = Engine(_SIDE, _SIDE, deadline), mask_of(NAMES[: NAMES.index(technique)])
    engine.hasty = True
    for _ in range(_MOVES_A_PUZZLE):
        moved, which = places.copy(), random.randrange(len(places))
        moved[which] = random.choice(islands[which])
        puzzle = Puzzle(_SIDE, _SIDE, dict(zip(moved, map(len, islands), strict=True)))
        if moved == places or solve(puzzle, deadline.left()).status != "unique":
            continue
        engine.load_puzzle(puzzle.values)
        for index, state in enumerate(start.states):
            engine.expect(index, state)
        if engine.run(easier, -1) == STUCK:
            grading = grade(puzzle, deadline.left())
            if grading.solved and max(grading.techniques, key=NAMES.index) == technique:
                return puzzle
        elif engine.work() >= effort * _KEPT:
            places, effort = moved, engine.work()
    return None
