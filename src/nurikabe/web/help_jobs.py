"""What hints and walk-throughs ask of the worker processes."""

from __future__ import annotations

from nurikabe.deduce import explain
from nurikabe.deduce.steps import Json
from nurikabe.model import Puzzle

SECONDS = 6.0
"""Less than a worker allows, so that what was found by then is still told."""


def explanation(puzzle: Puzzle) -> Json:
    return explain(puzzle, SECONDS).to_json()
