"""Shares one time limit among many questions to the solver."""

from __future__ import annotations

from collections.abc import Iterator

from nurikabe.deduce.derivation import Deadline

FIRST_EFFORT = 100


def efforts(deadline: Deadline) -> Iterator[int]:
    """Growing budgets for the solver, so that one hard question holds up no easy ones."""
    effort = FIRST_EFFORT
    while not is_past(deadline):
        yield effort
        effort *= 4


def is_past(deadline: Deadline) -> bool:
    return deadline.left() == 0


def part_of(deadline: Deadline, share: float, most: float) -> Deadline:
    """An earlier deadline: after a share of the time that is left, or `most` seconds."""
    left = deadline.left()
    return Deadline(most if left is None else min(left * share, most))
