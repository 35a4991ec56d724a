"""A worker process: reads pickled jobs from standard input, and writes back what they give.

Run by `pool` as `python -m nurikabe.web.worker NICENESS MEMORY_BYTES SECONDS`.
"""

from __future__ import annotations

import faulthandler
import os
import pickle
import pkgutil
import signal
import struct
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from importlib import import_module
from typing import BinaryIO, Literal

from nurikabe import web
from nurikabe.model import NurikabeError

Reply = Literal["item", "done", "refused", "stopped", "out-of-memory", "crashed"]
"""A job gives any number of items, and then one of the others."""

LENGTH = struct.Struct("!I")
POSIX = os.name == "posix"
_ORPHAN_SECONDS = 10


class _Stop(BaseException):
    """Ends the job in hand. No `except Exception` within the job can swallow it."""


def frame(message: object) -> bytes:
    data = pickle.dumps(message)
    return LENGTH.pack(len(data)) + data


class _Jobs:
    def __init__(self, replies: BinaryIO, seconds: int) -> None:
        self._replies = replies
        self._seconds = seconds
        self._stoppable = False
        if POSIX:
            signal.signal(signal.SIGUSR1, self._stop)

    def serve(self, requests: BinaryIO) -> None:
        self._send("done", None)  # ready
        while header := requests.read(LENGTH.size):
            request = requests.read(*LENGTH.unpack(header))
            self._die_in(self._seconds + _ORPHAN_SECONDS)
            try:
                self._run(pickle.loads(request))
            except _Stop:
                self._send("stopped", None)
            except NurikabeError as error:
                self._send("refused", error)
            except MemoryError:
                self._send("out-of-memory", None)
            except Exception:
                self._send("crashed", traceback.format_exc())
            self._die_in(0)

    def _run(self, job: Callable[[], object]) -> None:
        value = self._stoppably(job)
        if isinstance(value, Iterator):
            items, value = value, None
            while (item := self._stoppably(lambda: next(items, _Stop))) is not _Stop:
                self._send("item", item)
        self._send("done", value)

    def _stoppably(self, work: Callable[[], object]) -> object:
        """Only the job itself can be stopped, never an import or half of a reply."""
        try:
            self._stoppable = True
            return work()
        finally:
            self._stoppable = False

    def _stop(self, *_: object) -> None:
        if self._stoppable:
            self._stoppable = False
            raise _Stop

    def _send(self, reply: Reply, value: object) -> None:
        self._replies.write(frame((reply, value)))
        self._replies.flush()

    @staticmethod
    def _die_in(seconds: int) -> None:
        """The server stops a job that overruns. This ends one whose server has been killed."""
        if POSIX:
            signal.alarm(seconds)


def _confine(niceness: int, memory_bytes: int) -> None:
    if POSIX:
        import resource

        os.nice(niceness)
        with suppress(ValueError, OSError):  # a lower limit holds already, or macOS refuses
            resource.setrlimit(resource.RLIMIT_AS, (memory_bytes, memory_bytes))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us
    faulthandler.enable()  # a crash in a kernel leaves its traceback in the server's log
    niceness, memory_bytes, seconds = map(int, sys.argv[1:])
    _confine(niceness, memory_bytes)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    jobs = _Jobs(replies, seconds)
    for module in pkgutil.iter_modules(web.__path__):
        if module.name.endswith("jobs"):  # now, while no one is waiting
            import_module(f"{web.__name__}.{module.name}")
    try:
        jobs.serve(sys.stdin.buffer)
    except BrokenPipeError:  # the server has gone
        os._exit(0)


if __name__ == "__main__":
    main()
