"""Many writes to SQLite for one flush of the disk.

SQLite has one writer at a time, and a flush takes some milliseconds, which alone would hold a
server to about 200 saves a second. PostgreSQL shares flushes by itself.
"""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from sqlalchemy import Connection, exc

T = TypeVar("T")
_Write = tuple[Callable[[Connection], Any], Future[Any]]

LARGEST_GROUP = 32


class CommitGroups:
    """The writes that arrive during one transaction share the next, each within a savepoint.

    One that raises is undone alone. None is answered before all of its group are on disk.
    """

    def __init__(self, transaction: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._transaction = transaction
        self._waiting: SimpleQueue[_Write | None] = SimpleQueue()
        self._thread = Thread(target=self._keep_writing, name="write", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Connection], T]) -> Future[T]:
        future: Future[T] = Future()
        self._waiting.put((work, future))
        return future

    def shutdown(self) -> None:
        self._waiting.put(None)
        self._thread.join()

    def _keep_writing(self) -> None:
        while True:
            taken = [self._waiting.get()]
            while len(taken) < LARGEST_GROUP and not self._waiting.empty():
                taken.append(self._waiting.get())
            self._commit_group([each for each in taken if each])
            if None in taken:
                return

    def _commit_group(self, taken: list[_Write]) -> None:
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
