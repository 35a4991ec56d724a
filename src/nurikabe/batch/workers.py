"""What a batch asks of whatever does its work."""

from __future__ import annotations

from concurrent.futures import Future
from typing import Any, Protocol

from nurikabe.model import NurikabeError


class WorkerError(NurikabeError):
    """Work that could not be done because its worker, or the whole cluster, was lost."""


class Workers(Protocol):
    count: int
    """How many items can be worked on at once."""

    def submit(self, item: Any) -> Future[Any]: ...

    def close(self) -> None:
        """Abandons whatever is unfinished."""
