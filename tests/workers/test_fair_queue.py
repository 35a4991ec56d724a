import asyncio

import pytest

from nurikabe.workers.fair_queue import Claimant, FairQueue

pytestmark = pytest.mark.anyio

GREEDY, PLAYER, OTHER = (Claimant(name, name) for name in ("greedy", "player", "other"))


@pytest.fixture
def anyio_backend():
    return "asyncio"


async def ask(queue, *claimants):
    tasks = [asyncio.create_task(queue.enter(each)) for each in claimants]
    await answers(tasks)
    return tasks


async def answers(tasks):
    for _ in range(3):
        await asyncio.sleep(0)
    return [task.result() if task.done() else "waits" for task in tasks]


async def test_no_visitor_holds_the_last_place():
    tasks = await ask(FairQueue(2, 9), GREEDY, GREEDY, PLAYER)
    assert await answers(tasks) == [True, "waits", True]


async def test_whoever_asks_for_least_goes_first():
    queue = FairQueue(1, 9)
    tasks = await ask(queue, GREEDY, GREEDY, GREEDY, PLAYER)
    queue.leave(GREEDY)
    assert await answers(tasks) == [True, "waits", "waits", True]


async def test_many_cookies_at_one_address_do_not_go_first():
    queue, cookies = FairQueue(1, 9), [Claimant("greedy", number) for number in range(3)]
    tasks = await ask(queue, *cookies, PLAYER)
    queue.leave(cookies[0])
    assert await answers(tasks) == [True, "waits", "waits", True]


async def test_a_full_queue_turns_away_whoever_asks_for_most():
    tasks = await ask(FairQueue(1, 2), OTHER, GREEDY, GREEDY, PLAYER, GREEDY)
    assert await answers(tasks) == [True, "waits", False, "waits", False]


@pytest.mark.parametrize("just_admitted", [False, True])
async def test_one_who_leaves_the_queue_keeps_no_place(just_admitted):
    queue = FairQueue(1, 9)
    _, leaving, last = await ask(queue, OTHER, GREEDY, PLAYER)
    leaving.cancel()
    if not just_admitted:
        await asyncio.wait([leaving])
    queue.leave(OTHER)
    await asyncio.wait([leaving])
    assert await answers([last]) == [True]
