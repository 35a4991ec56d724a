"""What a batch asks of whatever does its work."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any, Protocol

from nurikabe.model import NurikabeError


class WorkerError(NurikabeError):
    """Work that could not be done because it has no worker."""


class Task:
    """An item and, in time, its outcome. (A `Future` would add `logging` to every start-up.)"""

    def __init__(self, item: Any) -> None:
        self.item = item
        self.done = threading.Event()
        self._outcome: Any = None
        self._fault: BaseException | None = None

    def run(self, work: Callable[[Any], Any]) -> None:
        try:
            self._outcome = attempt(work, self.item)
        except BaseException as fault:
            self._fault = fault
        self.done.set()

    def outcome(self) -> Any:
        """Waits for it. An exception that is no `NurikabeError` is raised again here."""
        self.done.wait()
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


def attempt(work: Callable[[Any], Any], item: Any) -> Any:
    """The item's value, or the `NurikabeError` that stands in for it."""
    if isinstance(item, NurikabeError):
        return item
    try:
        return work(item)
    except NurikabeError as error:
        return error
