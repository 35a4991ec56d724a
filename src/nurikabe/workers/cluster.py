"""Work on a Dask cluster, which itself runs again whatever a lost worker was doing."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError
from functools import partial
from queue import SimpleQueue
from typing import Any

from nurikabe.workers.tasks import Task, WorkerError

try:
    import distributed
except ImportError:
    raise WorkerError(
        "--scheduler needs Dask: run pip install '.[cluster]' in a clone of Nurikabe"
    ) from None

CONNECT_SECONDS = 10


class ClusterWorkers:
    _client: Any

    def __init__(self, work: Callable[[Any], Any], address: str) -> None:
        self._work = work
        self._address = address
        # Dask logs a traceback for each failure that is reported here in one line.
        for name in ("distributed", "distributed.client", "tornado.application", "asyncio"):
            logging.getLogger(name).setLevel(logging.CRITICAL)
        if not address:  # to Dask this means "start a cluster"
            raise WorkerError("the scheduler's address is empty")
        try:
            self._client = distributed.Client(  # type: ignore[no-untyped-call]
                address, timeout=CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise WorkerError(f"no Dask scheduler answers at {address}: {error}") from None
        self.count = max(1, sum(self._client.nthreads().values()))
        self._finished: SimpleQueue[tuple[Task, distributed.Future[Any]] | None] = SimpleQueue()
        threading.Thread(target=self._fetch_values, daemon=True).start()

    def submit(self, task: Task) -> None:
        if self._client.status != "running":  # or Dask would hold the task while it tries again
            raise self._lost()
        try:
            # Bound, so that Dask does not look for tasks of its own inside the item.
            future = self._client.submit(partial(self._work, task.item), pure=False)
        except Exception:
            if self._client.status == "running":
                raise
            raise self._lost() from None
        future.add_done_callback(lambda done: self._finished.put((task, done)))

    def close(self) -> None:
        self._finished.put(None)
        self._client.close()

    def _fetch_values(self) -> None:
        """Not done in Dask's callbacks: a fetch from a lost cluster would hang Python's exit."""
        while finished := self._finished.get():
            task, future = finished
            task.run(partial(self._value, future))

    def _value(self, future: distributed.Future[Any], item: object) -> Any:
        try:
            return future.result()
        except distributed.KilledWorker:
            raise WorkerError("every worker that took it died") from None
        except (CancelledError, OSError):
            raise self._lost() from None

    def _lost(self) -> ConnectionError:
        """No `NurikabeError`, which would fail one item: this ends the batch."""
        return ConnectionError(f"the Dask scheduler at {self._address} was lost")
