"""Which cores a process runs on, where the system lets it choose."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress

_ALLOWED = sorted(
    os.sched_getaffinity(0) if sys.platform == "linux" else range(os.cpu_count() or 1)
)


def cores() -> int:
    """How many the process was started with."""
    return len(_ALLOWED)


def keep_to_one_core() -> None:
    """For this thread and all that it starts. A server's processes take the cores in turn.

    A process runs Python on one core at a time anyway. Left free, its event loop and database
    threads hand the interpreter's lock from core to core at every query, which under load made the
    slowest saves several times slower.
    """
    from multiprocessing import current_process

    number = re.search(r"\d+$", current_process().name)
    turn = os.getppid() + int(number[0]) if number else os.getpid()
    _keep_to([_ALLOWED[turn % len(_ALLOWED)]], 0)


def allow_every_core(pid: int) -> None:
    """For a worker, which would otherwise share its parent's one core."""
    _keep_to(_ALLOWED, pid)


def _keep_to(allowed: Iterable[int], pid: int) -> None:
    if sys.platform == "linux":
        with suppress(OSError):
            os.sched_setaffinity(pid, allowed)
