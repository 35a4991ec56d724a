"""Keeps each server process on one core, where the system allows it.

A process runs Python on one core at a time anyway. Left free, its event loop and database threads
hand the interpreter's lock from core to core at every query, which under load made the slowest
saves several times slower.
"""

from __future__ import annotations

import multiprocessing
import os
import re
import sys
from contextlib import suppress

if sys.platform == "linux":
    _ALLOWED = sorted(os.sched_getaffinity(0))

    def keep_to_one_core() -> None:
        """For this thread and all that it starts. A server's processes take the cores in turn."""
        number = re.search(r"\d+$", multiprocessing.current_process().name)
        turn = os.getppid() + int(number[0]) if number else os.getpid()
        with suppress(OSError):
            os.sched_setaffinity(0, {_ALLOWED[turn % len(_ALLOWED)]})

    def allow_every_core(pid: int) -> None:
        """For a solver process, which would otherwise share its parent's one core."""
        with suppress(OSError):
            os.sched_setaffinity(pid, _ALLOWED)

else:

    def keep_to_one_core() -> None:
        """Other systems place threads by themselves."""

    def allow_every_core(pid: int) -> None:
        """Nothing was restricted."""
