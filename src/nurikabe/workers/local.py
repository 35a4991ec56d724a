"""A batch's work on this machine's cores."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from nurikabe.workers.process import WorkerProcess
    from nurikabe.workers.tasks import Task

# A batch is worked on in this process until it has lasted about as long as starting another takes.
WARM_UP_SECONDS = 0.25


class LocalWorkers:
    """A thread per job takes tasks from one queue, and passes each to a process of its own."""

    def __init__(self, work: Callable[[Any], Any], count: int) -> None:
        self.count = count
        self._work = work
        self._tasks: SimpleQueue[Task | None] = SimpleQueue()
        self._processes: list[WorkerProcess] = []
        self._closed = threading.Event()
        self._lanes = 0
        self._warm_at = 0.0

    def submit(self, task: Task) -> None:
        self._tasks.put(task)
        if self._lanes == 0:
            self._warm_at = time.monotonic() + WARM_UP_SECONDS
        if self._lanes < self.count:
            threading.Thread(target=self._lane, args=[self._lanes == 0], daemon=True).start()
            self._lanes += 1

    def close(self) -> None:
        self._closed.set()
        for _ in range(self.count):
            self._tasks.put(None)
        for process in self._processes:
            process.close()

    def _lane(self, first: bool) -> None:
        if not first:
            self._closed.wait(self._warm_at - time.monotonic())
        process: WorkerProcess | None = None
        while (task := self._tasks.get()) and not self._closed.is_set():
            if process is None and time.monotonic() >= self._warm_at:
                process = self._new_process()
            task.run(process or self._work)

    def _new_process(self) -> WorkerProcess:
        from nurikabe.workers.process import WorkerProcess

        process = WorkerProcess(self._work)
        self._processes.append(process)
        if self._closed.is_set():  # while it was being made
            process.close()
        return process
