"""What passes between a worker process and its parent, over the worker's standard streams.

Each message is a pickle after its length. The parent sends a job, and the worker answers with any
number of items and then one other reply. `STOP_SIGNAL` ends the job in hand.
"""

from __future__ import annotations

import os
import pickle
import signal
import struct
import sys
from collections.abc import Callable
from typing import IO, Literal

Reply = Literal["item", "done", "raised", "stopped"]
"""Sent with a value: what the job yielded, returned or raised."""

COMMAND = (sys.executable, "-P", "-m", "nurikabe.workers.worker")
LENGTH = struct.Struct("!I")
STOP_SIGNAL = getattr(signal, "SIGUSR1", None)


def environment() -> dict[str, str]:
    """A worker imports what its parent can, and its second thread reserves no memory to spare."""
    return {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path), "MALLOC_ARENA_MAX": "1"}


def request(job: Callable[[], object], lifetime: int = 0) -> bytes:
    """The worker dies if the job takes `lifetime` seconds. With 0 it may take any time."""
    return frame((job, lifetime))


def frame(message: object) -> bytes:
    data = pickle.dumps(message)
    return LENGTH.pack(len(data)) + data


def read_frame(pipe: IO[bytes]) -> bytes:
    """The next pickle. Raises `EOFError` if the other end has gone."""
    return _read(pipe, *LENGTH.unpack(_read(pipe, LENGTH.size)))


def _read(pipe: IO[bytes], size: int) -> bytes:
    if len(data := pipe.read(size)) < size:
        raise EOFError
    return data
