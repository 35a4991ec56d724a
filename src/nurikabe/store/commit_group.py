"""Many writes to SQLite for one flush of the disk.

SQLite has one writer at a time, and a flush takes some milliseconds, which alone would hold a
server to about 200 saves a second. PostgreSQL shares flushes by itself.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from sqlalchemy import Connection, exc

T = TypeVar("T")
_Write = tuple[Callable[[Connection], Any], asyncio.Future[Any]]
_Answer = Callable[[], None]

LARGEST_GROUP = 64


class CommitGroups:
    """The writes that arrive during one transaction share the next, each within a savepoint.

    One that raises is undone alone. None is answered before all of its group are on disk.
    They all come from one event loop, which is woken once for a group.
    """

    def __init__(self, transaction: Callable[[], AbstractContextManager[Connection]]) -> None:
        self._transaction = transaction
        self._waiting: SimpleQueue[_Write | None] = SimpleQueue()
        self._thread = Thread(target=self._keep_writing, name="write", daemon=True)
        self._thread.start()

    def submit(self, work: Callable[[Connection], T]) -> asyncio.Future[T]:
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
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
            if group := [each for each in taken if each and not each[1].cancelled()]:
                self._commit(group)
            if None in taken:
                return

    def _commit(self, group: list[_Write]) -> None:
        futures = [future for _, future in group]
        try:
            with self._transaction() as connection:
                answers = [_attempt(connection, work, future) for work, future in group]
        except Exception as error:
            answers = [partial(future.set_exception, error) for future in futures]
        futures[0].get_loop().call_soon_threadsafe(_tell, futures, answers)


def _tell(futures: list[asyncio.Future[Any]], answers: list[_Answer]) -> None:
    for future, answer in zip(futures, answers, strict=True):
        if not future.cancelled():
            answer()


def _attempt(
    connection: Connection, work: Callable[[Connection], T], future: asyncio.Future[T]
) -> _Answer:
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
