"""Shares one time limit among many questions to the solver."""

from __future__ import annotations

from collections.abc import Iterator

from nurikabe.model import Deadline

FIRST_EFFORT = 100


def efforts(deadline: Deadline) -> Iterator[int]:
    """Growing budgets for the solver, so that one hard question holds up no easy ones."""
    effort = FIRST_EFFORT
    while not deadline.is_past():
        yield effort
        effort *= 4
