"""Work in other processes: a command's `Batch`, and a server's `pool`.

The pool is imported by its own name, as it needs `asyncio`, which would slow every command's start.
"""

from nurikabe.workers.affinity import cores, keep_to_one_core
from nurikabe.workers.batch import Batch
from nurikabe.workers.tasks import WorkerError

__all__ = ["Batch", "WorkerError", "cores", "keep_to_one_core"]
