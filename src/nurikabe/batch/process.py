"""A process that calls one function for its parent. Both ends of their pipe are here."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any

from nurikabe.batch.workers import WorkerError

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
                _send((self._work, item), child.stdin)
                value, error = pickle.load(child.stdout)
            except (OSError, EOFError, pickle.UnpicklingError):
                self._end_child()
                continue
            if error is not None:
                raise error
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
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                start_new_session=True,  # Ctrl-C is for the parent to handle
            )
            return self._child

    def _end_child(self) -> None:
        with self._lock:
            if child := self._child:
                self._child = None
                with suppress(OSError), child:  # leaving it closes the pipes and waits
                    child.kill()


def _send(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _serve() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr  # a stray print must not reach the pipe
    tasks: SimpleQueue[tuple[Callable[[Any], Any], Any]] = SimpleQueue()
    threading.Thread(target=_listen, args=[tasks], daemon=True).start()
    while True:
        work, item = tasks.get()
        try:
            answer: tuple[Any, Exception | None] = (work(item), None)
        except Exception as error:
            error.add_note(f"In a worker:\n{traceback.format_exc()}")
            answer = (None, error)
        with suppress(BrokenPipeError):
            _send(answer, answers)


def _listen(tasks: SimpleQueue[Any]) -> None:
    """Ends the process, even in the middle of long work, as soon as its parent is gone."""
    try:
        while True:
            tasks.put(pickle.load(sys.stdin.buffer))
    except (EOFError, pickle.UnpicklingError):
        os._exit(0)
    except Exception:
        traceback.print_exc()
        os._exit(1)


if __name__ == "__main__":
    _serve()
