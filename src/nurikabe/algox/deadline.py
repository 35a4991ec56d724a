# cython: language_level=3
"""How long loops see the time limit and Ctrl-C."""

from __future__ import annotations

from math import inf
from time import monotonic
from typing import Any, cast

import cython

if not cython.compiled:
    PyErr_CheckSignals = cast(Any, None)  # deadline.pxd cimports it

WORK_PER_CHECK = cython.declare(cython.longlong, 200_000 if cython.compiled else 2_000)


class Deadline:
    """A moment after which `check` and `spend` raise `TimeoutError`."""

    def __init__(self, seconds: float | None = None) -> None:
        self.end: float = inf if seconds is None else monotonic() + seconds
        self.unchecked_work: int = 0

    def seconds_left(self) -> cython.double:
        return max(0.0, self.end - monotonic())

    def check(self) -> None:
        if cython.compiled:
            PyErr_CheckSignals()
            with cython.nogil:  # gives other threads their turn
                pass
        if monotonic() >= self.end:
            raise TimeoutError("the time limit was reached")

    def spend(self, work: cython.longlong) -> None:
        """Counts turns of an inner loop, and checks about once in a millisecond's worth."""
        self.unchecked_work += work
        if self.unchecked_work >= WORK_PER_CHECK:
            self.unchecked_work = 0
            self.check()
