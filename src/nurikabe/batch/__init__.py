"""One function over many items, in order and in constant memory, on cores or on a cluster."""

from nurikabe.batch.ordered import Batch
from nurikabe.batch.workers import WorkerError

__all__ = ["Batch", "WorkerError"]
