"""Opening a database, and running functions in its transactions."""

from __future__ import annotations

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from functools import cache
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, Self, TypeVar

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from nurikabe.game.errors import SharedRefusedError
from nurikabe.model import InputError
from nurikabe.store.commit_group import CommitGroups
from nurikabe.store.migrations import upgrade
from nurikabe.store.prepared import Prepared
from nurikabe.words import later

P = ParamSpec("P")
T = TypeVar("T")

WAIT_SECONDS = 10
"""For a lock or a connection. After that the request is refused, and the browser tries again."""
THREADS = 4
"""Transactions at once in each server process. More only contend for the interpreter's lock."""

_INSERTS: dict[str, Callable[[Table], postgresql.Insert | sqlite.Insert]] = {
    "postgresql": postgresql.insert,
    "sqlite": sqlite.insert,
}
_OUT_OF_REACH = (exc.OperationalError, exc.InterfaceError, exc.TimeoutError)
_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_POSTGRESQL_DAMAGE = ("XX001", "XX002")  # of data, and of an index

log = logging.getLogger(__name__)


class Database:
    """A migrated database. `url` is a URL or a SQLite file's path; None is the user's own file."""

    def __init__(self, url: str | None = None, *, create: bool = True) -> None:
        self.url = _parse(url)
        self.damaged = False
        """Whether any transaction has met a corrupt page. Others may still succeed."""
        self._sqlite = self.url.get_backend_name() == "sqlite"
        if self._sqlite and not create and not Path(str(self)).exists():
            raise InputError(f"there is no database at {self}")
        self._engine = _sqlite_engine(self.url) if self._sqlite else _postgresql_engine(self.url)
        self._threads = ThreadPoolExecutor(THREADS, "database")
        self._commit_groups = CommitGroups(self.transaction)
        try:
            with self._transaction(write=True) as connection:
                if not self._sqlite:
                    _require_utf8(connection)
                upgrade(connection)
        except (exc.DBAPIError, InputError) as error:
            self.close()
            raise InputError(f"cannot open the database {self}: {_cause(error)}") from error

    def __str__(self) -> str:
        """Its place, without any password."""
        return str(self.url.database if self._sqlite else self.url.set(query={}))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._threads.shutdown()
        self._commit_groups.shutdown()
        self._engine.dispose()

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[Connection]:
        """Commits to disk at the end of the block. A read sees the data of one instant."""
        try:
            with self._transaction(write=write) as connection:
                yield connection
        except exc.SQLAlchemyError as error:
            if _is_damage(error):
                self.damaged = True
                log.error("The database is damaged; restore a backup: %s", _cause(error))
                raise damaged_storage() from error
            if not isinstance(error, _OUT_OF_REACH):
                raise
            log.error("The database failed: %s", _cause(error))
            message = later("The server cannot reach its storage just now. Try again shortly.")
            raise SharedRefusedError("unavailable", message, retry_seconds=2) from error

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(lambda connection: work(connection, *args, **kwargs), write=False)

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        return await self._run(lambda connection: work(connection, *args, **kwargs), write=True)

    async def _run(self, work: Callable[[Connection], T], *, write: bool) -> T:
        # A refusal is worded in another thread, which must know the request's language.
        context = copy_context()

        def run() -> T:
            with self.transaction(write=write) as connection:
                return work(connection)

        if write and self._sqlite:
            return await self._commit_groups.submit(
                lambda connection: context.run(work, connection)
            )
        return await asyncio.wrap_future(self._threads.submit(context.run, run))

    @contextmanager
    def _transaction(self, *, write: bool) -> Iterator[Connection]:
        with self._engine.connect() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if write else "BEGIN")
            else:
                if not write:
                    connection.execution_options(isolation_level="REPEATABLE READ")
                connection.begin()  # SQLAlchemy does not see a `Prepared` statement begin one
            yield connection
            connection.commit()


def damaged_storage() -> SharedRefusedError:
    message = later("The server's storage is damaged, and its operator has to restore it.")
    return SharedRefusedError("unavailable", message, retry_seconds=60)


def put(connection: Connection, table: Table, row: Mapping[str, Any]) -> None:
    """Adds a whole row, in the place of any that has its key."""
    _putting(connection.dialect.name, table).write(connection, row)


@cache
def _putting(dialect: str, table: Table) -> Prepared:
    new = _INSERTS[dialect](table)
    rest = {each.name: new.excluded[each.name] for each in table.c if not each.primary_key}
    return Prepared(new.on_conflict_do_update(index_elements=table.primary_key, set_=rest))


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that takes an ON CONFLICT clause."""
    return _INSERTS[connection.dialect.name](table)


def _parse(url: str | None) -> URL:
    if not url or "://" not in url:
        return URL.create("sqlite", database=str(_path(url)))
    try:
        parsed = make_url(url)
    except (exc.ArgumentError, ValueError):
        raise InputError("the database URL is malformed") from None
    backend = parsed.get_backend_name()
    if backend in ("postgres", "postgresql"):
        return parsed.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise InputError(f"a database URL begins with sqlite:// or postgresql://, not {backend}://")
    if parsed.host or parsed.database in (None, "", ":memory:"):
        raise InputError("a SQLite URL names a file, as in sqlite:///games.sqlite3")
    return _parse(parsed.database)


def _path(name: str | None) -> Path:
    try:
        path = Path(name).expanduser() if name else user_data_path("nurikabe") / "nurikabe.sqlite3"
        return path.absolute()
    except RuntimeError:
        raise InputError(f"cannot open the database {name}: there is no such home folder") from None


def _sqlite_engine(url: URL) -> Engine:
    path = Path(str(url.database))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # it holds the solutions
    except OSError as error:
        raise InputError(f"cannot create the database {path}: {error.strerror}") from error
    options = {"timeout": WAIT_SECONDS, "isolation_level": None}  # `_transaction` says BEGIN
    engine = create_engine(url, pool_size=THREADS + 1, connect_args=options)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA synchronous = FULL")  # acknowledged means on disk
        connection.execute("PRAGMA fullfsync = ON")  # on macOS too, whose fsync stops at a cache
        connection.execute("PRAGMA foreign_keys = ON")

    return engine


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """Tries until it can: for this change, SQLite itself does not wait for another server."""
    deadline = time.monotonic() + WAIT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _postgresql_engine(url: URL) -> Engine:
    try:
        engine = create_engine(
            url,
            pool_size=THREADS,
            pool_pre_ping=True,
            connect_args={"connect_timeout": WAIT_SECONDS, "client_encoding": "utf8"},
        )
    except ImportError:
        advice = "run pip install '.[postgres]' in a clone of Nurikabe"
        raise InputError(f"PostgreSQL needs its driver: {advice}") from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # A server that hangs or vanishes while it holds a player's lock must not hold up the rest.
        connection.execute(f"SET lock_timeout = '{WAIT_SECONDS}s'")
        connection.execute(f"SET idle_in_transaction_session_timeout = '{6 * WAIT_SECONDS}s'")
        connection.commit()

    return engine


def _require_utf8(connection: Connection) -> None:
    """Names and titles are in any script."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding != "UTF8":
        raise InputError(
            f"its encoding is {encoding}; make one with `createdb --encoding UTF8 --template "
            "template0`, and move any games there with pg_dump"
        )


def _is_damage(error: exc.SQLAlchemyError) -> bool:
    cause = getattr(error, "orig", None)
    primary_code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
    return primary_code in _SQLITE_DAMAGE or getattr(cause, "sqlstate", None) in _POSTGRESQL_DAMAGE


def _cause(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0]
