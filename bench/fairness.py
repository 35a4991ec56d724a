"""One visitor sends the worst request of each route in a loop, while another plays.

    python -m bench.fairness [--seconds 5] [--only WORD] [--memory]

It prints the player's times as multiples of their quiet ones, which are taken between the loops.
Each loop has four connections, and is a visitor that the server has not met. With `--memory` it
sends each request once, to a server of its own, and prints what the processes' peaks add up to
over their sizes before (Linux only).
"""

from __future__ import annotations

import argparse
import asyncio
import itertools
import json
import multiprocessing
import re
import shutil
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import uvloop

from bench import serving
from bench.harness import percentile
from bench.serving import Connection, Json
from bench.worst_requests import CONNECTIONS, Worst, furnish, worst_requests
from nurikabe.store.database import Database

QUIET_SECONDS = 1
BETWEEN_MOVES_SECONDS = 0.015
PATIENCE_SECONDS = 600
KINDS = ("save", "hint", "new game")
SHARES = (0.5, 0.95)
MOST_TIMES_SLOWER = 3
MOST_MEGABYTES = 100

Times = defaultdict[str, list[float]]


@dataclass(frozen=True)
class Greedy:
    worst: Worst
    address: str
    cookie: str
    game_ids: list[str]

    async def ask(self, port: int, turns: Iterable[int], statuses: Counter[int]) -> None:
        request = self.worst.sender(self.game_ids)
        connection = await Connection(self.cookie, self.address).open(port)
        try:
            for turn in turns:
                connection.cookie = self.cookie
                statuses[(await connection.send(*request(turn)))[0]] += 1
        finally:
            connection.close()

    def loop(self, port: int, until: float) -> Counter[int]:
        """In a process of its own, so that its long answers do not delay the player's timing."""

        async def ask_on_each() -> None:
            with suppress(TimeoutError):
                async with asyncio.timeout(until - time.time()):
                    await asyncio.gather(*(self.ask(port, each, statuses) for each in turns))

        statuses: Counter[int] = Counter()
        turns = [itertools.count(first, CONNECTIONS) for first in range(CONNECTIONS)]
        uvloop.run(ask_on_each())
        return statuses


async def play(port: int, until: float, times: Times) -> None:
    """A new player, far quicker than any person. Any refusal ends the benchmark."""

    async def call(kind: str, path: str, body: Json) -> Json:
        await asyncio.sleep(BETWEEN_MOVES_SECONDS)
        start = time.perf_counter()
        status, answer = await connection.send("POST", path, body)
        times[kind].append(time.perf_counter() - start)
        if status != 200:
            raise SystemExit(f"the player's {kind} failed: {answer.decode()}")
        return dict(json.loads(answer))

    connection = await Connection().open(port)
    presets = itertools.cycle(["easy"] * 7 + ["hard"])
    while time.time() < until:
        game = await call("new game", "/api/games", {"kind": "preset", "preset": next(presets)})
        path, cell = f"/api/games/{game['id']}", " ".join(game["grid"]).split().index(".")
        for seq in range(8):
            stroke = {"kind": "paint", ("dot", "empty")[seq % 2]: [cell]}
            await call("save", f"{path}/strokes", {"seq": seq, "strokes": [stroke]})
            if seq % 4 == 3:
                await call("hint", f"{path}/hint", {"seq": seq + 1})
    connection.close()


def family(server: psutil.Process) -> list[psutil.Process]:
    return [server, *server.children(recursive=True)]


def until_idle(server: psutil.Process, seconds: float = 0.5) -> None:
    """The stock is full then, and no job is left."""
    used, deadline = -1.0, time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with suppress(psutil.NoSuchProcess):
            before, used = used, sum(sum(each.cpu_times()[:2]) for each in family(server))
            running = any(each.status() == psutil.STATUS_RUNNING for each in family(server))
            if abs(used - before) < 0.02 and not running:
                return
        time.sleep(seconds)
    raise SystemExit("the server never came to rest")


def compare_times(database: str, visitors: list[Greedy], seconds: float) -> bool:
    quiet: Times = defaultdict(list)
    loops = []
    context = multiprocessing.get_context("fork")
    with serving.server(database) as (port, server), ProcessPoolExecutor(1, context) as pool:
        until_idle(server)
        for greedy in visitors:
            uvloop.run(play(port, time.time() + QUIET_SECONDS, quiet))
            times: Times = defaultdict(list)
            until = time.time() + seconds
            looping = pool.submit(greedy.loop, port, until)
            uvloop.run(play(port, until, times))
            loops.append((greedy.worst.name, times, looping.result()))
            until_idle(server, 0.2)

    columns = list(itertools.product(KINDS, SHARES))
    usual = [percentile(quiet[kind], share) for kind, share in columns]
    print(f"{'median, 95th':42}", *(f"{kind:>11}" for kind in KINDS), " the loop's answers")
    print(f"{'quiet, in ms':42}", *(f"{1000 * each:5.1f}" for each in usual))
    worst_median = 0.0
    for name, times, statuses in loops:
        ratios = [
            percentile(times[kind], share) / base
            for (kind, share), base in zip(columns, usual, strict=True)
        ]
        print(f"{name:42}", *(f"{each:5.1f}" for each in ratios), "", dict(statuses))
        worst_median = max(worst_median, *ratios[:: len(SHARES)])
    return worst_median <= MOST_TIMES_SLOWER and not any(500 in each for *_, each in loops)


def megabytes(processes: list[psutil.Process], field: str) -> float:
    statuses = (Path(f"/proc/{each.pid}/status").read_text() for each in processes)
    return (
        sum(int(size) for each in statuses for size in re.findall(rf"{field}:\s+(\d+)", each))
        / 1024
    )


async def peak_of(greedy: Greedy, port: int, server: psutil.Process) -> tuple[float, int]:
    """A worker may be gone by the end, so the peaks are read throughout."""
    for each in family(server):
        Path(f"/proc/{each.pid}/clear_refs").write_text("5")  # resets the peak
    before = peak = megabytes(family(server), "VmRSS")
    statuses: Counter[int] = Counter()
    asking = asyncio.create_task(greedy.ask(port, [0], statuses))
    while not asking.done():
        await asyncio.wait([asking], timeout=0.01)
        with suppress(OSError):
            peak = max(peak, megabytes(family(server), "VmHWM"))
    asking.result()
    return peak - before, next(iter(statuses))


def compare_memory(stocked: str, chosen: list[Worst]) -> bool:
    with serving.server(stocked) as (_, server):
        until_idle(server)
    most = 0.0
    for worst in chosen:
        database = shutil.copy(stocked, f"{stocked}.copy")
        [greedy] = furnished(database, [worst])
        with serving.server(database) as (port, server):
            until_idle(server, 0.2)
            added, status = uvloop.run(peak_of(greedy, port, server))
        print(f"{worst.name:42} {added:5.0f} MB  {status}", flush=True)
        most = max(most, added)
    return most <= MOST_MEGABYTES


def furnished(path: str, chosen: list[Worst]) -> list[Greedy]:
    with Database(path) as database, database.transaction() as connection:
        return [
            Greedy(worst, f"127.0.1.{number}", *furnish(connection, worst.needs))
            for number, worst in enumerate(chosen)
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=str(__doc__).partition("\n")[0])
    parser.add_argument("--seconds", type=float, default=5, help="of each loop")
    parser.add_argument("--only", default="", help="the requests whose names match this pattern")
    parser.add_argument("--memory", action="store_true")
    given = parser.parse_args()
    chosen = [each for each in worst_requests() if re.search(given.only, each.name)]
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/fairness.sqlite3"
        if given.memory:
            sys.exit(not compare_memory(path, chosen))
        sys.exit(not compare_times(path, furnished(path, chosen), given.seconds))


if __name__ == "__main__":
    main()
