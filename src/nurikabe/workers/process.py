"""A worker process as a batch's thread uses it: called like a function, and waited for."""

from __future__ import annotations

import pickle
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from nurikabe.workers.protocol import COMMAND, environment, read_frame, request
from nurikabe.workers.tasks import WorkerError

ATTEMPTS = 2


class WorkerProcess:
    """Calling it calls `work` in the process, which is started when needed and again if it dies."""

    def __init__(self, work: Callable[[Any], Any]) -> None:
        self._work = work
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._closed = False

    def __call__(self, item: Any) -> Any:
        for _ in range(ATTEMPTS):
            child = self._running_child()
            assert child.stdin is not None
            assert child.stdout is not None
            try:
                child.stdin.write(request(partial(self._work, item)))
                child.stdin.flush()
                reply, value = pickle.loads(read_frame(child.stdout))
            except (OSError, EOFError):
                self._end_child()
                continue
            if reply == "raised":
                raise value
            assert reply == "done", "a batch's work gives one value"
            return value
        code = child.returncode
        how = f"killed by signal {-code}" if code < 0 else f"exit status {code}"
        raise WorkerError(f"its worker died {ATTEMPTS} times ({how}); it may be out of memory")

    def close(self) -> None:
        self._closed = True
        self._end_child()

    def _running_child(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._closed:
                raise WorkerError("the batch was stopped")
            self._child = self._child or subprocess.Popen(
                COMMAND,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=environment(),
                start_new_session=True,  # out of the reach of Ctrl-C even while it starts
            )
            return self._child

    def _end_child(self) -> None:
        with self._lock:
            if child := self._child:
                self._child = None
                with suppress(OSError), child:  # leaving it closes the pipes and waits
                    child.kill()
