"""Many players at once, against a server of the benchmark's own on loopback.

    python -m bench.load [--players 300] [--seconds 60] [--workers N] [--database URL]

Each player makes a stroke a second. They win games and begin others, open the menu and the
leaderboards, and at the end read back every log. The stock starts empty, and refills throughout.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import select

from bench.harness import percentile
from nurikabe.formats import parse
from nurikabe.search import solve
from nurikabe.store import schema
from nurikabe.store.database import Database

PRESET_SHARES = {"easy": 30, "medium": 30, "hard": 15, "expert": 5, "daily": 20}
UNDO_SHARE = 0.05
BROWSE_SHARE = 0.03
ARRIVAL_SECONDS = (4, 8)
PATIENCE_SECONDS = 180

Json = dict[str, Any]


@dataclass
class Tally:
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: Counter[str] = field(default_factory=Counter)
    measuring: bool = False
    wins: int = 0
    acknowledged: int = 0
    lost: int = 0


class Player:
    """Speaks HTTP itself: a full client would take more of the cores than the server does."""

    def __init__(self, seed: int, tally: Tally) -> None:
        self.random = random.Random(seed)
        self.tally = tally
        self.cookie = ""
        self.logs: dict[str, list[Json]] = {}
        self.game = ""
        self.plan: list[Json] = []
        self.had_daily = False

    async def arrive(self, port: int) -> None:
        # Connections that are waiting when the first process starts would all go to that one.
        await asyncio.sleep(self.random.uniform(*ARRIVAL_SECONDS))
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        await self.call("menu", "GET", "/api/menu")
        await self.begin_game()
        # They are found at any point of a game, so that wins and new games come at a steady rate.
        await self.save(self.random.randrange(len(self.plan)))

    async def play(self, until: float) -> None:
        due = time.monotonic() + self.random.random()
        while due < until:
            await asyncio.sleep(due - time.monotonic())
            await self.save(1)
            if not self.plan or self.random.random() < BROWSE_SHARE:
                await self.call("leaderboards", "GET", "/api/leaderboards")
                await self.call("menu", "GET", "/api/menu")
            if not self.plan:
                await self.begin_game()
            due = max(due + 1, time.monotonic())

    async def read_back(self) -> None:
        for game, sent in self.logs.items():
            stored = (await self.call("load", "GET", f"/api/games/{game}"))["strokes"]
            self.tally.acknowledged += len(sent)
            self.tally.lost += sum(stored[at : at + 1] != [each] for at, each in enumerate(sent))
        self.writer.close()

    async def begin_game(self) -> None:
        [choice] = self.random.choices(list(PRESET_SHARES), list(PRESET_SHARES.values()))
        if choice == "daily" and not self.had_daily:
            wish, self.had_daily = {"kind": "daily"}, True
        else:
            wish = {"kind": "preset", "preset": "medium" if choice == "daily" else choice}
        game = await self.call("new game", "POST", "/api/games", wish)
        self.game, self.logs[game["id"]] = game["id"], []
        self.plan = list(self.strokes_that_win(game["grid"]))

    def strokes_that_win(self, grid: list[str]) -> Iterator[Json]:
        puzzle = parse("\n".join(grid))
        solution = solve(puzzle).solution
        assert solution is not None
        for cell in sorted(map(puzzle.index, solution.sea)):
            if self.random.random() < UNDO_SHARE:
                yield from ({"kind": "paint", "ms": 0, "dot": [cell]}, {"kind": "undo", "ms": 0})
            yield {"kind": "paint", "ms": 0, "sea": [cell]}

    async def save(self, count: int) -> None:
        log, strokes, self.plan = self.logs[self.game], self.plan[:count], self.plan[count:]
        body = {"seq": len(log), "strokes": strokes}
        saved = await self.call("save", "POST", f"/api/games/{self.game}/strokes", body)
        log += strokes
        self.tally.wins += saved["result"] is not None

    async def call(self, name: str, method: str, path: str, body: Json | None = None) -> Json:
        """Any failure is counted as an error, and tried again."""
        data = json.dumps(body) if body else ""
        request = (
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {self.cookie}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n{data}"
        )
        while True:
            start = time.perf_counter()
            self.writer.write(request.encode())
            status, *lines = (await self.reader.readuntil(b"\r\n\r\n")).decode().splitlines()
            headers = dict(line.partition(": ")[::2] for line in lines)
            answer = await self.reader.readexactly(int(headers["content-length"]))
            if self.tally.measuring:
                self.tally.seconds[name].append(time.perf_counter() - start)
            self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
            if " 200 " in status:
                return dict(json.loads(answer))
            self.tally.errors[f"{name}: {answer.decode()[:80]}"] += 1
            await asyncio.sleep(1)


async def run(port: int, count: int, seconds: float) -> Tally:
    tally = Tally()
    players = [Player(seed, tally) for seed in range(count)]
    async with asyncio.timeout(seconds + 2 * PATIENCE_SECONDS):
        start = time.monotonic()
        await asyncio.gather(*(player.arrive(port) for player in players))
        print(f"All had arrived, and had a game within {time.monotonic() - start:.1f} s.")
        tally.measuring, until = True, time.monotonic() + seconds
        await asyncio.gather(*(player.play(until) for player in players))
        tally.measuring = False
        await asyncio.gather(*(player.read_back() for player in players))
    return tally


@contextmanager
def server(database: str, workers: int) -> Iterator[int]:
    """The port of a `nurikabe serve` that lasts for the block."""
    options = ["--port", "0", "--database", database, "--workers", str(workers)]
    command = [sys.executable, "-m", "nurikabe", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        try:
            if not (port := re.search(r":(\d+)/", process.stdout.readline())):
                raise SystemExit("the server did not start")
            yield int(port[1])
        finally:
            process.send_signal(signal.SIGINT)


def report(tally: Tally) -> None:
    print(f"{'':14}{'requests':>9}{'median':>9}{'99th':>9}{'slowest':>9}  (ms)")
    for name, seconds in sorted(tally.seconds.items(), key=lambda item: -len(item[1])):
        times = "".join(f"{1000 * percentile(seconds, share):9.1f}" for share in (0.5, 0.99, 1))
        print(f"{name:14}{len(seconds):9}{times}")
    print(f"{tally.wins} wins; {tally.acknowledged} strokes acknowledged, {tally.lost} lost.")
    print(f"{tally.errors.total()} errors.", *tally.errors.most_common(5), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=str(__doc__).partition("\n")[0])
    parser.add_argument("--players", type=int, default=300)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--database", help="an empty one, which it fills; by default, SQLite")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        database = given.database or f"{folder}/load.sqlite3"
        require_empty(database)
        with server(database, given.workers) as port:
            tally = asyncio.run(run(port, given.players, given.seconds))
    report(tally)
    sys.exit(bool(tally.errors or tally.lost))


def require_empty(url: str) -> None:
    """So that no benchmark puts its players on a real leaderboard."""
    with Database(url) as database, database.transaction(write=False) as connection:
        if connection.execute(select(schema.players).limit(1)).first():
            raise SystemExit(f"{database} has players; a benchmark needs an empty database")


if __name__ == "__main__":
    main()
