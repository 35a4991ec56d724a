"""The limits of a pool, and how a worker takes them on."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_CEILING = 1 << 30  # for a process, whatever its jobs have left behind
_DATA_FIELD = 5  # of statm: the pages that RLIMIT_DATA counts


@dataclass(frozen=True, slots=True)
class PoolLimits:
    seconds: float
    """For one job, once it has begun."""
    queue: int
    """How many jobs may wait for a process."""
    wait_seconds: float
    processes: int = 2
    memory_mb: int = 72
    """What a job may add to its process. Only Linux enforces it."""
    niceness: int = 10
    """So that the server, and with it every save, comes first on a busy core."""


def prepare(limits: PoolLimits, modules: Iterable[str]) -> None:
    """A worker's first job. It imports the modules now, while no one is waiting."""
    if sys.platform != "win32":
        os.nice(limits.niceness)
    for module in modules:
        import_module(module)


def within(memory_mb: int, job: Callable[[], T]) -> T:
    """Measured from now, so that no job pays for what earlier ones have imported."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError, OSError):  # a lower limit holds already
            pages = int(Path("/proc/self/statm").read_bytes().split()[_DATA_FIELD])
            most = min(pages * resource.getpagesize() + (memory_mb << 20), _CEILING)
            hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
            resource.setrlimit(resource.RLIMIT_DATA, (most, hard))
    return job()
