"""One visitor's share of the server: its processor, its pools and its stock."""

import asyncio
import gc
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

import httpx
import pytest
from fastapi import APIRouter
from fastapi.exceptions import RequestValidationError
from support.api import ok, paint
from support.deals import strip
from support.server import Clock, live_server
from support.waiting import PATIENCE

from nurikabe.store import puzzles
from nurikabe.store.puzzles import Count
from nurikabe.web.server import shares
from nurikabe.web.server.crowd import LONGEST_GAP_MS, Crowd
from nurikabe.web.server.shares import LIGHT_SECONDS, Share, Shares
from nurikabe.web.server.stock import DEMAND_MS, Stock
from nurikabe.web.server.streaming import json_lines
from nurikabe.web.server.visitor import Visit
from nurikabe.web.settings import HEAVY_WORK, LIGHT_WORK, Pace

router = APIRouter()
overlaps = []


def burn(*_):
    until = time.thread_time() + 1.5 * HEAVY_WORK.burst
    while time.thread_time() < until:
        pass


@router.post("/burn")
async def burn_somewhere(visitor: Visit, in_database: bool) -> None:
    await visitor.read(burn) if in_database else burn()


@router.post("/overlap")
async def overlap() -> int:
    overlaps.append(None)
    await asyncio.sleep(0.01)
    at_once = len(overlaps)
    overlaps.pop()
    return at_once


@router.post("/hold")
async def hold(visitor: Visit):
    job = partial(map, time.sleep, [0, 10 * PATIENCE])
    return json_lines(visitor.stream(visitor.services.brought, job))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with live_server(tmp_path_factory.mktemp("shares"), router=router, rate_factor=1) as server:
        yield server


def elsewhere(visit, number):
    return visit(headers={"X-Forwarded-For": f"127.0.1.{number}"})


def test_light_work_is_paced_gently_and_heavy_work_firmly():
    light, heavy = Share("light", 1), Share("heavy", 1)
    for _ in range(round((LIGHT_WORK.burst + 1) / LIGHT_SECONDS)):
        light.charge(LIGHT_SECONDS, now=0)
    heavy.charge(LIGHT_SECONDS + HEAVY_WORK.burst + 1, now=0)
    assert (light.pause(0), heavy.pause(0), heavy.pause(50)) == pytest.approx((1 / 0.3, 50, 0))


def test_someone_who_is_alone_is_never_paused():
    everyone = Shares(1)
    share = everyone.of(None, "home")
    everyone.charge(share, 100)
    assert share.pause(time.monotonic()) == 0
    everyone.of(None, "elsewhere")
    everyone.charge(share, 100)
    assert share.pause(time.monotonic()) > 0


def test_a_made_up_cookie_gets_no_share_of_its_own():
    everyone = Shares(1)
    everyone.note_player("phone", 7)
    everyone.note_player("laptop", 7)
    assert everyone.of("made up", "home") is everyone.of(None, "home")
    assert everyone.of("phone", "home") is everyone.of("laptop", "work")
    assert everyone.of("phone", "home") is not everyone.of(None, "home")


@pytest.mark.parametrize("in_database", [False, True])
def test_heavy_work_holds_back_its_visitor_and_no_other(server, visit, in_database, monkeypatch):
    monkeypatch.setattr(shares, "HEAVY_WORK", Pace(1e-6, HEAVY_WORK.burst))
    greedy, player = elsewhere(visit, int(in_database)), visit()
    game = player.begin()
    ok(greedy.post("/burn", params={"in_database": in_database}))
    monkeypatch.undo()
    with pytest.raises(httpx.ReadTimeout):
        greedy.get("/health", timeout=httpx.Timeout(PATIENCE, read=0.2))
    ok(player.save(game, 0, paint(sea=[3])))


def test_a_visitors_requests_take_turns(visit):
    clients = [elsewhere(visit, 2) for _ in range(4)]
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(lambda client: ok(client.post("/overlap")), clients)) == {1}


def test_endless_jobs_keep_no_hint_import_or_save_waiting(server, visit):
    greedy, player = elsewhere(visit, 3), visit()
    with ExitStack() as held:
        first, *_ = (held.enter_context(greedy.stream("POST", "/hold")) for _ in range(4))
        lines = first.iter_lines()
        next(lines)
        imported = player.begin()
        assert ok(greedy.get("/health")), "a request that waits for a job holds no turn"

        others = held.enter_context(elsewhere(visit, 4).stream("POST", "/hold")).iter_lines()
        next(others)
        assert server.services.brought.queue.is_taken
        dealt = player.begin("preset", preset="easy")
        ok(player.post(f"/api/games/{dealt['id']}/hint", json={"seq": 0}))
        ok(player.save(imported, 0, paint(sea=[3])))


def test_one_visitor_cannot_use_up_the_ranked_stock(server, visit, monkeypatch):
    with server.database.transaction() as connection:
        for size in (2, 3):
            puzzles.add_to_stock(connection, strip(size, grade="hard"), size)
    player = visit()
    player.begin()
    monkeypatch.setattr(shares, "RANKED_DEALS", Pace(1e-6, burst=0))
    greedy = [elsewhere(visit, 5).begin("preset", preset="hard") for _ in range(2)]
    assert [game["cols"] for game in greedy] == [3, 10]
    assert player.begin("preset", preset="hard")["cols"] == 4


def test_the_ranked_stock_follows_demand_and_comes_before_presets_with_spares():
    clock = Clock(ticking=False)
    stock = Stock(None, None, 2, clock)
    spares = dict.fromkeys(["easy", "medium", "expert"], Count(fresh=0, kept=2))
    assert stock.neediest({**spares, "hard": Count(7, 7)}) == "hard"
    assert stock.neediest({**spares, "hard": Count(7, 7), "expert": Count(0, 0)}) == "expert"
    assert (stock.neediest({**spares, "hard": Count(8, 8)}), stock.in_a_rush) == ("easy", False)
    for _ in range(20):
        stock.note_taken("hard")
    assert (stock.neediest({**spares, "hard": Count(19, 19)}), stock.in_a_rush) == ("hard", True)
    assert stock.neediest({**spares, "hard": Count(20, 20)}) is None
    clock.advance(milliseconds=DEMAND_MS + 1)
    assert (stock.wanted("hard"), stock.in_a_rush) == (8, False)


def test_only_a_crowd_is_asked_to_gather_strokes():
    crowd = Crowd()
    gaps = [crowd.gap_ms(player, now=100_000) for player in range(2000)]
    assert set(gaps[:199]) == {0}
    assert 2000 <= gaps[999] <= 6000
    assert min(gaps[1500:]) < LONGEST_GAP_MS / 2 < max(gaps) <= LONGEST_GAP_MS
    assert [crowd.gap_ms(0, now) > 0 for now in (106_000, 112_000)] == [True, False]


def test_a_large_body_is_let_go_once_it_is_refused(visit):
    gc.collect()
    client = elsewhere(visit, 6)
    assert client.post("/api/games", json=[0] * 100_000).status_code == 422
    ok(client.get("/health"))
    assert not any(type(each) is RequestValidationError for each in gc.get_objects())
