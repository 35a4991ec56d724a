"""Looks harder than an explanation does for a trial that a player can take in.

An explanation keeps to easy and medium steps inside a trial, easiest first. A harder step often
does the work of several, and leaving a technique out often makes the chain take a shorter way.
"""

from __future__ import annotations

from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.ladder import DIRECT, mask_of
from nurikabe.model import LAND, SEA, Marks, Puzzle

_LONGEST_CHAIN = 40
_WORK_TO_OPEN = 400_000


def trial_against(engine: Engine, index: int, state: int, techniques: int = 0) -> Finding | None:
    """By these techniques, or else by an explanation's. The engine does not take the step."""
    engine.push()
    trial = engine.refutation(index, state, _LONGEST_CHAIN, techniques)
    engine.pop()
    return trial


def shortened(puzzle: Puzzle, engine: Engine, trial: Finding) -> Finding:
    """Leaves out each technique of the chain in turn, for good unless that makes it longer."""
    [chain] = trial.chains
    techniques, tried = DIRECT, set[str]()
    while name := next((step.name for step in chain.findings if step.name not in tried), None):
        tried.add(name)
        fewer = techniques & ~mask_of([name])
        rival = trial_against(engine, puzzle.index(chain.cell), chain.state, fewer)
        if rival and len(rival.chains[0].findings) <= len(chain.findings):
            trial, techniques, [chain] = rival, fewer, rival.chains
    return trial


def cells_opened(puzzle: Puzzle, engine: Engine, move: Marks | Finding) -> int:
    """How many cells the move decides, with the direct steps that follow from it."""
    before = engine.undecided()
    engine.push()
    for state, cells in ((SEA, move.sea), (LAND, move.land)):
        for cell in cells:
            engine.mark(puzzle.index(cell), state)
    engine.run(DIRECT, _WORK_TO_OPEN)
    opened = before - engine.undecided()
    engine.pop()
    return opened
