"""Feeds items to workers through a window of fixed size, and hands back the results in order."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Iterator
from queue import SimpleQueue
from typing import Generic, Self, TypeVar

from nurikabe.model import NurikabeError
from nurikabe.workers.affinity import cores
from nurikabe.workers.local import LocalWorkers
from nurikabe.workers.tasks import Task, Workers, attempt, receive

Item = TypeVar("Item")
Value = TypeVar("Value")

# How far the work may run ahead of one slow item. This is what bounds the memory.
WINDOW_PER_WORKER = 128


class Batch(Generic[Item, Value]):
    """Iterates over `(item, work(item))`, in the order of `items`.

    A `NurikabeError` stands in for the value where `work` raised one, where the item is one, and
    where the item's worker kept dying. With one job, `work` runs in the calling thread; otherwise
    it, the items and the values must pickle. Leaving the `with` block stops the workers.
    """

    def __init__(
        self,
        work: Callable[[Item], Value],
        items: Iterable[Item | NurikabeError],
        jobs: int | None = None,
        scheduler: str | None = None,
    ) -> None:
        self._work = work
        self._items = items
        self._workers = _workers_for(work, jobs or cores(), scheduler)
        self._window: SimpleQueue[Task | Exception | None] = SimpleQueue()
        self._room: SimpleQueue[None] = SimpleQueue()  # a token for each free place
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._closed = True
        self._room.put(None)
        if self._workers:
            self._workers.close()

    def __iter__(self) -> Iterator[tuple[Item | NurikabeError, Value | NurikabeError]]:
        if self._workers is None:
            for item in self._items:
                yield item, attempt(self._work, item)
            return
        # Reading has its own thread, so that a slow producer never holds back a finished result.
        for _ in range(WINDOW_PER_WORKER * self._workers.count):
            self._room.put(None)
        threading.Thread(target=self._feed, args=[self._workers], daemon=True).start()
        while (slot := receive(self._window)) is not None:
            if isinstance(slot, Exception):
                raise slot
            yield slot.item, slot.outcome()
            self._room.put(None)

    def finished_early(self) -> Iterator[tuple[Item | NurikabeError, Value | NurikabeError]]:
        """After an interruption: the results that were done, and waiting for a slower one."""
        for _ in range(self._window.qsize()):
            slot = self._window.get()
            if isinstance(slot, Task) and slot.done:
                yield slot.item, slot.outcome()

    def _feed(self, workers: Workers) -> None:
        try:
            for item in self._items:
                self._room.get()
                if self._closed:
                    return
                task = Task(item)
                if isinstance(item, NurikabeError):
                    task.run(self._work)  # which only passes the error on
                else:
                    workers.submit(task)
                self._window.put(task)
        except Exception as error:  # raised again in the caller's thread, in its turn
            self._window.put(error)
        finally:
            self._window.put(None)


def _workers_for(work: Callable[[Item], Value], jobs: int, scheduler: str | None) -> Workers | None:
    if scheduler is not None:
        from nurikabe.workers.cluster import ClusterWorkers

        return ClusterWorkers(work, scheduler)
    return LocalWorkers(work, jobs) if jobs > 1 else None
