"""The limits of a pool, and how a worker takes them on."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module


@dataclass(frozen=True, slots=True)
class PoolLimits:
    seconds: float
    """For one job, once it has begun."""
    queue: int
    """How many jobs may wait for a process."""
    wait_seconds: float
    processes: int = 2
    memory_mb: int = 1024
    niceness: int = 10
    """So that the server, and with it every save, comes first on a busy core."""


def prepare(limits: PoolLimits, modules: Iterable[str]) -> None:
    """A worker's first job. It imports the modules now, while no one is waiting."""
    if sys.platform != "win32":
        import resource

        os.nice(limits.niceness)
        with suppress(ValueError, OSError):  # a lower limit holds already, or macOS refuses
            resource.setrlimit(resource.RLIMIT_AS, (limits.memory_mb << 20,) * 2)
    for module in modules:
        import_module(module)
