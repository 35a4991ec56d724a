import asyncio
import threading
from contextlib import contextmanager

import pytest
from sqlalchemy import select

from nurikabe.game.errors import RefusedError
from nurikabe.store import players, schema
from nurikabe.store.commit_group import CommitGroups

pytestmark = pytest.mark.parametrize("backend", ["sqlite"], indirect=True)


def add(connection):
    return players.create(connection, 0)[0].id


def add_and_refuse(connection):
    add(connection)
    raise RefusedError("invalid", "No.")


def outgrow_the_disk(connection):
    most = connection.exec_driver_sql("PRAGMA max_page_count").scalar()
    connection.exec_driver_sql("PRAGMA max_page_count = 1")
    try:
        players.rename(connection, players.create(connection, 0)[0], "x" * 10**7)
    finally:
        connection.exec_driver_sql(f"PRAGMA max_page_count = {most}")


def as_one_group(database, *works):
    """The outcome of each, and the players who are stored in the end."""
    holding, all_sent, futures, answered_early = threading.Event(), threading.Event(), [], []

    @contextmanager
    def transaction():
        with database.transaction() as connection:
            yield connection
            if futures:  # so that the loop has done whatever it has been told so far
                asyncio.run_coroutine_threadsafe(asyncio.sleep(0), futures[0].get_loop()).result()
            answered_early.append(any(future.done() for future in futures))

    async def write():
        groups.submit(lambda _: (holding.set(), all_sent.wait()))
        holding.wait()
        futures.extend(groups.submit(work) for work in works)
        all_sent.set()
        await asyncio.wait(futures)

    groups = CommitGroups(transaction)
    asyncio.run(write())
    groups.shutdown()
    assert not any(answered_early)
    with database.transaction() as connection:
        stored = connection.scalars(select(schema.players.c.id)).all()
    return [
        each.exception().code if each.exception() else each.result() for each in futures
    ], stored


def test_a_refused_write_is_undone_alone(database):
    (first, refused, last), stored = as_one_group(database, add, add_and_refuse, add)
    assert (refused, sorted(stored)) == ("invalid", [first, last])


def test_when_the_disk_fills_no_write_of_the_group_is_acknowledged(database):
    assert as_one_group(database, add, outgrow_the_disk, add) == (["unavailable"] * 3, [])
