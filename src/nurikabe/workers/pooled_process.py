"""A worker process as a server's event loop uses it."""

from __future__ import annotations

import asyncio
import pickle
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from subprocess import PIPE, Popen
from typing import Any, TypeVar, cast

from nurikabe.workers.affinity import allow_every_core
from nurikabe.workers.protocol import COMMAND, STOP_SIGNAL, Reply, environment, read_frame, request

T = TypeVar("T")

_GRACE_SECONDS = 2.0
_REMINDER_SECONDS = 0.05


class PooledProcess:
    """A thread works its pipes: on Windows, a loop that can share a port can start no process."""

    def __init__(self, first_job: Callable[[], None]) -> None:
        self._first_job = first_job
        self._thread = ThreadPoolExecutor(1, "pipes")
        self._process: Popen[bytes] | None = None
        self._reading: asyncio.Future[tuple[Reply, Any]] | None = None
        self.has_job = False

    async def start(self) -> None:
        """Makes sure of a live process that is ready for a job."""
        if self._process is not None and self._process.poll() is not None:
            await self.kill()
        if self._process is None:
            self._process = Popen(COMMAND, stdin=PIPE, stdout=PIPE, env=environment())
            allow_every_core(self._process.pid)
            self._reading = self._in_thread(_exchange, request(self._first_job))
        if self._reading is not None:
            await self.receive()

    def send(self, message: bytes) -> None:
        self._reading = self._in_thread(_exchange, message)
        self.has_job = True

    async def receive(self) -> tuple[Reply, Any]:
        """Safe to cancel: the reply that was being read is there for the next call."""
        self._reading = self._reading or self._in_thread(_exchange, b"")
        await asyncio.wait([self._reading])
        read, self._reading = self._reading, None
        reply, value = read.result()
        self.has_job = reply == "item"
        return reply, value

    async def stop_job(self) -> None:
        """Asks first, since a process that obeys is ready again at once; then kills."""
        with suppress(TimeoutError, EOFError):
            async with asyncio.timeout(_GRACE_SECONDS):
                while STOP_SIGNAL and self.has_job and self._process is not None:
                    self._process.send_signal(STOP_SIGNAL)
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self.receive(), _REMINDER_SECONDS)
        if self.has_job:
            await self.kill()

    async def exit_status(self) -> int | None:
        """Of a process that has closed its pipe."""
        return await self._in_thread(Popen.wait) if self._process else None

    async def kill(self) -> None:
        if self._process is not None:
            self._process.kill()
            if self._reading is not None and not self._reading.cancel():
                self._reading.exception()  # or asyncio would log that no one had looked
            buried = self._in_thread(_bury)
            self._process, self._reading, self.has_job = None, None, False
            await asyncio.shield(buried)

    def _in_thread(self, work: Callable[..., T], *args: object) -> asyncio.Future[T]:
        return asyncio.wrap_future(self._thread.submit(work, self._process, *args))


def _exchange(process: Popen[bytes], message: bytes) -> tuple[Reply, Any]:
    assert process.stdin and process.stdout  # noqa: PT018
    with suppress(OSError):  # the read then tells that it is dead
        process.stdin.write(message)
        process.stdin.flush()
    return cast("tuple[Reply, Any]", pickle.loads(read_frame(process.stdout)))


def _bury(process: Popen[bytes]) -> None:
    with suppress(OSError), process:  # leaving it closes the pipes
        process.wait()
