"""Many writes to SQLite for one flush of the disk.

SQLite has one writer at a time, and a flush takes some milliseconds, which alone would hold a
server to about 200 saves a second. PostgreSQL shares flushes by itself.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, exc

T = TypeVar("T")

LARGEST_GROUP = 32


class CommitGroups:
    """The writes that arrive during one transaction share the next, each within a savepoint.

    One that raises is undone alone. None is answered before all of its group are on disk.
    """

    def __init__(self, transaction: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._transaction = transaction
        self._thread = ThreadPoolExecutor(1, "write")
        self._waiting: deque[tuple[Callable[[Connection], Any], Future[Any]]] = deque()

    def submit(self, work: Callable[[Connection], T]) -> Future[T]:
        future: Future[T] = Future()
        self._waiting.append((work, future))
        self._thread.submit(self._commit_group)
        return future

    def shutdown(self) -> None:
        self._thread.shutdown()

    def _commit_group(self) -> None:
        taken = [self._waiting.popleft() for _ in range(min(len(self._waiting), LARGEST_GROUP))]
        group = [(work, future) for work, future in taken if future.set_running_or_notify_cancel()]
        if not group:
            return
        try:
            with self._transaction() as connection:
                answers = [_attempt(connection, work, future) for work, future in group]
        except Exception as error:
            answers = [partial(future.set_exception, error) for _, future in group]
        for answer in answers:
            answer()


def _attempt(
    connection: Connection, work: Callable[[Connection], T], future: Future[T]
) -> Callable[[], None]:
    """Does the work, and returns what will tell its outcome."""
    connection.exec_driver_sql("SAVEPOINT work")  # the commit releases them all
    try:
        return partial(future.set_result, work(connection))
    except Exception as error:
        # After a full disk or a corrupt page, SQLite may have rolled back the whole transaction.
        if type(error) in (exc.OperationalError, exc.DatabaseError):
            raise
        connection.exec_driver_sql("ROLLBACK TO work")
        return partial(future.set_exception, error)
