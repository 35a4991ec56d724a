# cython: language_level=3
"""How a kernel counts its work, and sees deadlines and Ctrl-C."""

from __future__ import annotations

from collections.abc import Callable

import cython

WORK_PER_POLL = cython.declare(cython.int, 200_000 if cython.compiled else 2_000)


class Meter:
    """Counts work, alike on every machine, and calls `poll` every millisecond or so.

    A unit is about one turn of an inner loop. Code that cannot raise adds to `work` directly.
    To abandon the work, `poll` raises, as `Deadline.check` does. To have it wound up instead, it
    returns True, as `Deadline.is_past` does, and the kernel asks `spent`.
    """

    def __init__(self, poll: Callable[[], bool | None], work_per_poll: cython.int = 0) -> None:
        self.poll = poll
        self.work_per_poll = work_per_poll or WORK_PER_POLL
        self.work = 0
        self.allow(-1)

    def spend(self, work: cython.longlong) -> cython.int:
        self.work += work
        if self.work >= self.next_poll:
            self.next_poll: int = self.work + self.work_per_poll
            if self.poll():
                self.stopped = True
        return 0

    def allow(self, budget: cython.longlong) -> None:
        """Starts afresh, with this much more work to do; with any amount, if it is negative."""
        self.last_work = self.work + budget if budget >= 0 else -1
        self.next_poll = self.work + self.work_per_poll
        self.stopped = False

    def spent(self) -> cython.int:
        """Whether the budget is used up, or `poll` has said to stop."""
        self.spend(0)
        self.stopped |= 0 <= self.last_work < self.work
        return self.stopped
