"""A worker process: runs the jobs that its parent sends, and ends when its parent does."""

from __future__ import annotations

import faulthandler
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import BinaryIO

from nurikabe.workers.protocol import STOP_SIGNAL, Reply, frame, read_frame


class _Stop(BaseException):
    """Ends the job in hand. No `except Exception` within the job can swallow it."""


class _Worker:
    def __init__(self, replies: BinaryIO) -> None:
        self._replies = replies
        self._stoppable = False
        if STOP_SIGNAL:
            signal.signal(STOP_SIGNAL, self._stop)

    def answer(self, request: bytes) -> None:
        try:
            job, lifetime = pickle.loads(request)
            _die_in(lifetime)
            value = self._stoppably(job)
            if isinstance(value, Iterator):
                items, value = value, None
                while (item := self._stoppably(lambda: next(items, _Stop))) is not _Stop:
                    self._send("item", item)
            self._send("done", value)
        except _Stop:
            self._send("stopped", None)
        except MemoryError:  # there may be none to spare for a traceback
            self._send("raised", MemoryError())
        except Exception as error:
            self._send("raised", _portable(error))
        _die_in(0)

    def _stoppably(self, work: Callable[[], object]) -> object:
        """Only the job itself can be stopped, never its import or half of a reply."""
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
        try:
            self._replies.write(frame((reply, value)))
            self._replies.flush()
        except BrokenPipeError:
            os._exit(0)


def _portable(error: Exception) -> Exception:
    """The error, or a stand-in if it would not survive pickling, with its traceback as a note."""
    note = f"In a worker:\n{traceback.format_exc()}"
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        error = RuntimeError(repr(error))
    error.add_note(note)
    return error


def _die_in(seconds: int) -> None:
    """Ends even a job that holds Python's lock, and so keeps `_listen` from running."""
    if sys.platform != "win32":
        signal.alarm(seconds)


def _listen(requests: SimpleQueue[bytes]) -> None:
    """Ends the process, even in the middle of long work, as soon as its parent is gone."""
    try:
        while True:
            requests.put(read_frame(sys.stdin.buffer))
    finally:
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which then ends this
    faulthandler.enable()  # a crash in a kernel leaves its traceback in the parent's log
    worker, sys.stdout = _Worker(sys.stdout.buffer), sys.stderr  # a stray print is no reply
    requests: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=[requests], daemon=True).start()
    while True:
        worker.answer(requests.get())


if __name__ == "__main__":
    main()
