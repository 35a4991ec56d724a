"""The logic of the `starting` and `expansion` stages.

It takes the techniques' steps unchecked, because a run of their engine also tests the sea's rules
as it goes, and these stages leave those to the finished covers.
"""

from __future__ import annotations

from nurikabe.deduce.engine import Engine
from nurikabe.deduce.kernel.codes import BROKEN
from nurikabe.model import UNDECIDED, Deadline, Puzzle

STARTING = ("island-of-one", "between-clues", "diagonal-clues")
EXPANSION = (*STARTING, "finished-island", "island-exit", "dot-exit", "sea-exit")


def early_logic(puzzle: Puzzle, states: bytes, expansion: bool, deadline: Deadline) -> bytes | None:
    """The board once nothing more changes, or None if the islands cannot be right."""
    engine = Engine(puzzle.rows, puzzle.cols)
    engine.load_puzzle(puzzle.values)
    for index, state in enumerate(states):
        if state != UNDECIDED:
            engine.mark(index, state)
            engine.overlook_pool()
    while engine.outcome() != BROKEN:
        deadline.check()
        if not any(map(engine.step_unchecked, EXPANSION if expansion else STARTING)):
            return engine.states()
        engine.overlook_pool()
    return None
