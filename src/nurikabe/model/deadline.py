"""The one way to keep a time limit.

It is no kernel, on purpose. Python sees Ctrl-C and switches threads only while it runs code of its
own, so a kernel that asks a deadline also lets those through.
"""

from __future__ import annotations

from math import inf
from time import monotonic

from nurikabe.model.errors import InputError


class OutOfTimeError(TimeoutError):
    """Has a class of its own, so that catching it hides no `TimeoutError` of the caller's."""


class Deadline:
    """The moment `timeout` seconds from now, or never."""

    def __init__(self, timeout: float | None = None) -> None:
        if timeout is not None and not timeout >= 0:  # written so that NaN fails too
            raise InputError(f"a timeout is a number of seconds, 0 or more, not {timeout}")
        self._at = inf if timeout is None else monotonic() + timeout

    def left(self) -> float | None:
        """The seconds that are left, as a timeout."""
        return None if self._at == inf else max(self._at - monotonic(), 0)

    def is_past(self) -> bool:
        return monotonic() >= self._at

    def check(self) -> None:
        if monotonic() >= self._at:
            raise OutOfTimeError("the time limit was reached")

    def part(self, share: float, most: float = inf) -> Deadline:
        """An earlier deadline: after a share of the time that is left, or `most` seconds."""
        left = self.left()
        return Deadline(most if left is None else min(left * share, most))
