"""Jobs on behalf of a request, through routes of the test's own whose jobs never end."""

import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import httpx
import pytest
from fastapi import APIRouter
from support.api import Client, ok, paint, refusal
from support.server import live_server
from support.waiting import PATIENCE, eventually

from nurikabe.store import puzzles
from nurikabe.web.server.streaming import json_lines
from nurikabe.web.server.visitor import Visit
from nurikabe.workers.pool import PoolLimits

ONE_AT_A_TIME = PoolLimits(10 * PATIENCE, queue=1, wait_seconds=PATIENCE, processes=1, niceness=0)
router = APIRouter()


@router.post("/sleep")
async def sleep(visitor: Visit, seconds: int, channel: str | None = None) -> None:
    await visitor.work(visitor.services.slow, partial(time.sleep, seconds), channel)


@router.post("/stream")
async def stream(visitor: Visit, seconds: int, channel: str | None = None):
    job = partial(map, time.sleep, [0, seconds])
    return json_lines(visitor.stream(visitor.services.slow, job, channel))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with live_server(tmp_path_factory.mktemp("work"), router=router, slow=ONE_AT_A_TIME) as server:
        yield server


def endless(**query):
    return {"seconds": 10 * PATIENCE, **query}


def test_a_later_job_supersedes_and_saves_go_on_meanwhile(server, visit):
    with ThreadPoolExecutor() as threads:
        first = threads.submit(visit().post, "/sleep", params=endless(channel="tab"))
        eventually(lambda: "tab" in server.services.channels)
        player = visit()
        ok(player.save(player.begin(), 0, paint(sea=[3])))
        ok(visit().post("/sleep", params={"seconds": 0, "channel": "tab"}))
        assert refusal(first.result()) == (409, "superseded")
    assert server.services.channels == {}


def test_a_job_stops_when_its_client_goes(visit):
    with pytest.raises(httpx.ReadTimeout):
        visit().post("/sleep", params=endless(), timeout=httpx.Timeout(PATIENCE, read=0.2))
    ok(visit().post("/sleep", params={"seconds": 0}))


def test_a_stream_arrives_as_it_is_made_and_stops_when_its_client_goes(visit):
    with visit().stream("POST", "/stream", params=endless()) as response:
        assert next(response.iter_lines()) == "null"
    assert visit().post("/stream", params={"seconds": 0}).text == "null\nnull\n"


def test_a_stream_that_is_superseded_says_so(visit):
    with visit().stream("POST", "/stream", params=endless(channel="tab")) as response:
        lines = response.iter_lines()
        next(lines)
        ok(visit().post("/sleep", params={"seconds": 0, "channel": "tab"}))
        assert [json.loads(line)["error"] for line in lines] == ["superseded"]


def test_the_stock_fills_deals_and_refills_with_every_preset(tmp_path, monkeypatch):
    def fresh():
        with server.database.transaction(write=False) as connection:
            return puzzles.fresh_counts(connection)

    monkeypatch.setattr("nurikabe.web.server.stock.RANKED_DEPTH", 1)
    full = {"easy": 1, "medium": 1, "hard": 1, "expert": 1}
    with live_server(tmp_path, stock=1) as server, Client(server.url) as client:
        eventually(lambda: fresh() == full)
        client.begin("preset", preset="easy")
        eventually(lambda: fresh() == full)
        monkeypatch.setattr(server.services.dealing, "run", lambda job, **_: asyncio.Event().wait())
        for preset in client.menu()["presets"]:
            game = client.begin("preset", preset=preset["id"])
            assert all(game[name] == preset[name] for name in ("rows", "cols", "grade"))
            assert client.win(server, game)["best"]
