"""A server's worker processes, under limits of time, memory and queue length."""

from __future__ import annotations

import asyncio
import logging
import math
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from types import ModuleType
from typing import Any, TypeVar, cast

from nurikabe.game.errors import RefusedError
from nurikabe.model import NurikabeError
from nurikabe.words import current_language, say
from nurikabe.workers.fair_queue import Claimant as Claimant
from nurikabe.workers.fair_queue import FairQueue
from nurikabe.workers.jobs import in_language
from nurikabe.workers.pool_limits import PoolLimits as PoolLimits
from nurikabe.workers.pool_limits import prepare, within
from nurikabe.workers.pooled_process import PooledProcess
from nurikabe.workers.protocol import request

T = TypeVar("T")

_ORPHAN_SECONDS = 10  # past a job's limit, when no server is left to stop it

log = logging.getLogger(__name__)


class Pool:
    """Processes are started when they are first needed, and replaced when they die."""

    def __init__(
        self,
        limits: PoolLimits,
        modules: Iterable[ModuleType] = (),
        on_wait: Callable[[float], None] | None = None,
    ) -> None:
        """Each process imports the `modules` as it starts. `on_wait` is told each job's wait."""
        self._on_wait = on_wait
        first_job = partial(prepare, limits, [module.__name__ for module in modules])
        self.limits = limits
        self._workers = [PooledProcess(first_job) for _ in range(limits.processes)]
        self._idle = list(self._workers)  # a stack, so that the warmest is used first
        self.queue = FairQueue(limits.processes, limits.queue)
        self._stopping: set[asyncio.Task[None]] = set()

    async def run(
        self,
        job: Callable[[], T],
        on_item: Callable[[Any], None] | None = None,
        *,
        claimant: Claimant | None = None,
    ) -> T:
        """What `job` returns or refuses with, in a worker. Cancelling this stops the job.

        The job must be picklable: a module's function, or a `functools.partial` of one. If it
        returns an iterator, each item goes to `on_item` as it is made, and the result is None.
        A job without a `claimant` is a visitor of its own.
        """
        claimant = claimant or Claimant(object(), object())
        limited = partial(
            within, self.limits.memory_mb, partial(in_language, current_language(), job)
        )
        message = request(limited, math.ceil(self.limits.seconds) + _ORPHAN_SECONDS)
        worker = await self._acquire(claimant)
        try:
            try:
                return cast(T, await self._attempt(worker, message, on_item))
            except EOFError:
                status = await worker.exit_status()
                log.warning("A worker process ended with status %s; its job runs again.", status)
                await worker.kill()
                return cast(T, await self._attempt(worker, message, on_item))
        except EOFError:
            await worker.kill()
            raise RefusedError(
                "busy", say("The solver failed. Try again."), retry_seconds=1
            ) from None
        finally:
            stopping = asyncio.create_task(self._release(worker, claimant))
            self._stopping.add(stopping)
            stopping.add_done_callback(self._stopping.discard)

    async def warm(self) -> None:
        """Starts every process now, so that not even the first job waits for one."""
        await asyncio.gather(*(self.run(int) for _ in self._workers), return_exceptions=True)

    async def close(self) -> None:
        await asyncio.gather(*self._stopping)
        for worker in self._workers:
            await worker.kill()

    async def _acquire(self, claimant: Claimant) -> PooledProcess:
        start, admitted = time.monotonic(), False
        with suppress(TimeoutError):
            async with asyncio.timeout(self.limits.wait_seconds):
                admitted = await self.queue.enter(claimant)
        if self._on_wait is not None:
            self._on_wait(time.monotonic() - start)
        if admitted:
            return self._idle.pop()
        raise RefusedError(
            "busy", say("The solver is busy. Try again in a moment."), retry_seconds=2
        )

    async def _release(self, worker: PooledProcess, claimant: Claimant) -> None:
        try:
            await worker.stop_job()
        finally:
            self._idle.append(worker)
            self.queue.leave(claimant)

    async def _attempt(
        self, worker: PooledProcess, message: bytes, on_item: Callable[[Any], None] | None
    ) -> object:
        await worker.start()
        worker.send(message)
        try:
            async with asyncio.timeout(self.limits.seconds):
                reply, value = await worker.receive()
                while reply == "item":
                    if on_item is not None:
                        on_item(value)
                    reply, value = await worker.receive()
        except TimeoutError:
            seconds = f"{self.limits.seconds:g}"
            refusal = say(
                "This needs more than the server's limit of {seconds} seconds.", seconds=seconds
            )
            raise RefusedError("limit", refusal) from None
        if reply == "done":
            return value
        if isinstance(value, NurikabeError):
            raise value
        if isinstance(value, MemoryError):
            await worker.kill()
            refusal = say(
                "This needs more than the server's limit of {megabytes} MB of memory.",
                megabytes=self.limits.memory_mb,
            )
            raise RefusedError("limit", refusal)
        raise RuntimeError(f"A job failed in its worker: {value!r}") from value
