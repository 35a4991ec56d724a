"""What a batch asks of whatever does its work."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, Protocol, TypeVar

from nurikabe.model import NurikabeError

Message = TypeVar("Message")

_WAKE_SECONDS = 0.1


class WorkerError(NurikabeError):
    """Work that could not be done because it has no worker."""


class Task:
    """An item and, in time, its outcome. (A `Future` would add `logging` to every start-up.)"""

    def __init__(self, item: Any) -> None:
        self.item = item
        self.done = False
        self._bell: SimpleQueue[None] = SimpleQueue()
        self._outcome: Any = None
        self._fault: BaseException | None = None

    def run(self, work: Callable[[Any], Any]) -> None:
        try:
            self._outcome = attempt(work, self.item)
        except BaseException as fault:
            self._fault = fault
        self.done = True
        self._bell.put(None)

    def outcome(self) -> Any:
        """Waits for it. An exception that is no `NurikabeError` is raised again here."""
        if not self.done:
            receive(self._bell)
        if self._fault:
            raise self._fault
        return self._outcome


class Workers(Protocol):
    count: int
    """How many tasks can be worked on at once."""

    def submit(self, task: Task) -> None:
        """Sees to it that the task is run, and returns at once."""

    def close(self) -> None:
        """Abandons whatever is unfinished."""


def receive(queue: SimpleQueue[Message]) -> Message:
    """The main thread's way to wait, which Ctrl-C always ends.

    Python sleeps through a signal that comes just before an endless wait, and an interruption can
    leave the lock inside an `Event` or a `Semaphore` held.
    """
    while True:
        with suppress(Empty):
            return queue.get(timeout=_WAKE_SECONDS)


def attempt(work: Callable[[Any], Any], item: Any) -> Any:
    """The item's value, or the `NurikabeError` that stands in for it."""
    if isinstance(item, NurikabeError):
        return item
    try:
        return work(item)
    except NurikabeError as error:
        return error
