import asyncio
import colorsys
import os
import signal
import time
from contextlib import asynccontextmanager, closing
from functools import partial

import pytest
from support import chores
from support.waiting import PATIENCE

from nurikabe import InputError, parse
from nurikabe.game.errors import RefusedError
from nurikabe.workers.pool import Pool, PoolLimits

pytestmark = pytest.mark.anyio

FOR_EVER = partial(time.sleep, 10 * PATIENCE)


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


@asynccontextmanager
async def pool_of_one(**limits):
    limits = {"seconds": PATIENCE, "queue": 1, "wait_seconds": PATIENCE, "niceness": 1, **limits}
    pool = Pool(PoolLimits(processes=1, **limits))
    try:
        yield pool
    finally:
        await pool.close()


@pytest.fixture(scope="module")
async def pool():
    async with pool_of_one() as pool:
        yield pool


async def begun(pool):
    """A task whose job has begun in the worker, and will not end."""
    started = asyncio.Event()
    job = partial(map, time.sleep, [0, 10 * PATIENCE])
    task = asyncio.create_task(pool.run(job, lambda _: started.set()))
    await started.wait()
    return task


async def test_a_job_runs_in_another_process_at_a_lower_priority(pool):
    assert await pool.run(os.getpid) != os.getpid()
    assert await pool.run(partial(os.nice, 0)) == min(19, os.nice(0) + 1)


async def test_an_iterators_items_arrive_in_order(pool):
    items = []
    await pool.run(partial(reversed, "abc"), items.append)
    assert items == ["c", "b", "a"]


async def test_errors_come_back_and_the_worker_lives_on(pool):
    pid = await pool.run(os.getpid)
    with pytest.raises(InputError):
        await pool.run(partial(parse, ""))
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        await pool.run(partial(divmod, 1, 0))
    assert await pool.run(os.getpid) == pid


async def test_an_error_that_cannot_be_unpickled_is_still_reported(pool):
    with pytest.raises(RuntimeError, match="OddError") as caught:
        await pool.run(chores.raise_odd_error)
    assert "in raise_odd_error" in caught.value.__cause__.__notes__[0]


async def test_a_worker_imports_its_modules_before_its_first_job():
    pool = Pool(PoolLimits(PATIENCE, 1, PATIENCE, niceness=0), [colorsys])
    try:
        assert await pool.run(partial(chores.is_imported, "colorsys"))
    finally:
        await pool.close()


async def test_a_full_queue_refuses_and_cancelling_frees_the_same_worker(pool):
    pid = await pool.run(os.getpid)
    running = await begun(pool)
    waiting = asyncio.create_task(pool.run(os.getpid))
    await asyncio.sleep(0)
    with pytest.raises(RefusedError, match="busy"):
        await pool.run(os.getpid)
    running.cancel()
    assert await waiting == pid


async def test_a_job_that_will_not_stop_is_killed(pool):
    pid = await pool.run(os.getpid)
    await pool.run(partial(signal.pthread_sigmask, signal.SIG_BLOCK, [signal.SIGUSR1]))
    (await begun(pool)).cancel()
    assert await pool.run(os.getpid) != pid


async def test_a_dead_worker_is_replaced_unnoticed(pool):
    pid = await pool.run(os.getpid)
    os.kill(pid, signal.SIGKILL)
    assert await pool.run(os.getpid) != pid


async def test_a_job_that_kills_each_worker_is_refused(pool, caplog):
    with pytest.raises(RefusedError, match="failed"):
        await pool.run(partial(os._exit, 7))
    assert "ended with status 7" in caplog.text
    assert await pool.run(partial(abs, -1)) == 1


async def test_memory_is_limited(pool):
    with pytest.raises(RefusedError, match="72 MB"):
        await pool.run(partial(bytearray, 75 << 20))
    assert await pool.run(partial(chores.hold_megabytes, 64)) == 64


async def test_the_time_of_a_job_and_of_a_wait_is_limited():
    async with pool_of_one(seconds=0.2, wait_seconds=0.01) as pool:
        first, second = await asyncio.gather(
            pool.run(FOR_EVER), pool.run(FOR_EVER), return_exceptions=True
        )
    assert (first.code, second.code) == ("limit", "busy")
    assert "0.2 seconds" in str(first)


def test_a_pool_needs_no_loop_that_can_start_processes():
    class AsOnWindows(asyncio.SelectorEventLoop):
        _make_subprocess_transport = asyncio.BaseEventLoop._make_subprocess_transport

    async def work():
        with pytest.raises(NotImplementedError):
            await asyncio.create_subprocess_exec("true")
        async with pool_of_one() as pool:
            return await pool.run(partial(abs, -1))

    with closing(AsOnWindows()) as loop:
        assert loop.run_until_complete(work()) == 1
