"""Many players at once, against a server of the benchmark's own on loopback.

    python -m bench.load [--players 1000] [--seconds 60] [--eager] [--workers N] [--database URL]

Each player makes a stroke a second, and saves as the browser does. They win games and begin
others, open the menu and the leaderboards, and at the end read back every log. The stock starts
empty. Before and after, each sends a stroke a second to a bare FastAPI echo, so that a slow spell
of the machine shows.
"""

from __future__ import annotations

import argparse
import asyncio
import gc
import json
import random
import resource
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field

import psutil
import uvloop

from bench import serving
from bench.harness import percentile
from bench.serving import Connection, Json, require_empty
from nurikabe.formats import parse
from nurikabe.search import solve

PRESET_SHARES = {"easy": 30, "medium": 30, "hard": 15, "expert": 5, "daily": 20}
UNDO_SHARE = 0.05
BROWSE_SHARE = 0.03
ARRIVAL_SECONDS = (4, 8)
PATIENCE_SECONDS = 180
ECHO_SECONDS = 10
SETTLING_SECONDS = 5
"""Not measured: all make their first stroke in the same second, as no real players do."""


@dataclass
class Tally:
    seconds: defaultdict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    errors: Counter[str] = field(default_factory=Counter)
    measuring: bool = False
    strokes: int = 0
    wins: int = 0
    acknowledged: int = 0
    lost: int = 0


class Player:
    def __init__(self, seed: int, tally: Tally, gathers: bool = False) -> None:
        self.gathers = gathers
        self.gather_until = 0.0
        self.unsent = 0
        self.random = random.Random(seed)
        self.tally = tally
        self.connection = Connection()
        self.logs: dict[str, list[Json]] = {}
        self.game = ""
        self.plan: list[Json] = []
        self.had_daily = False

    async def arrive(self, port: int) -> None:
        # Connections that are waiting when the first process starts would all go to that one.
        await asyncio.sleep(self.random.uniform(*ARRIVAL_SECONDS))
        await self.connection.open(port)
        await self.call("menu", "GET", "/api/menu")
        await self.begin_game()
        # They are found at any point of a game, so that wins and new games come at a steady rate.
        self.unsent = self.random.randrange(len(self.plan))
        await self.save()

    async def each_second(self, until: float) -> AsyncIterator[None]:
        due = time.monotonic() + self.random.random()
        while due < until:
            await asyncio.sleep(due - time.monotonic())
            yield
            due = max(due + 1, time.monotonic())

    async def echo(self, name: str, until: float) -> None:
        body = {"seq": 0, "strokes": [{"kind": "paint", "ms": 0, "sea": [1]}]}
        async for _ in self.each_second(until):
            await self.call(name, "POST", "/api/games/0123456789abcdef/strokes", body)

    async def play(self, until: float) -> None:
        """As the browser does, it sends what it has gathered when it wins or looks elsewhere."""
        async for _ in self.each_second(until):
            self.unsent += 1
            browsing = self.unsent == len(self.plan) or self.random.random() < BROWSE_SHARE
            if browsing or time.monotonic() >= self.gather_until:
                await self.save()
            elif self.gather_until < time.monotonic() + 1:  # before the next stroke
                await asyncio.sleep(self.gather_until - time.monotonic())
                await self.save()
            if browsing:
                await self.call("leaderboards", "GET", "/api/leaderboards")
                await self.call("menu", "GET", "/api/menu")
            if not self.plan:
                await self.begin_game()

    async def read_back(self) -> None:
        for game, sent in self.logs.items():
            stored = (await self.call("load", "GET", f"/api/games/{game}"))["strokes"]
            self.tally.acknowledged += len(sent)
            self.tally.lost += sum(stored[at : at + 1] != [each] for at, each in enumerate(sent))
        self.connection.close()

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

    async def save(self) -> None:
        count, self.unsent = self.unsent, 0
        log, strokes, self.plan = self.logs[self.game], self.plan[:count], self.plan[count:]
        body = {"seq": len(log), "strokes": strokes}
        saved = await self.call("save", "POST", f"/api/games/{self.game}/strokes", body)
        log += strokes
        self.tally.strokes += count * self.tally.measuring
        self.gather_until = time.monotonic() + self.gathers * saved["gather_ms"] / 1000
        self.tally.wins += saved["result"] is not None

    async def call(self, name: str, method: str, path: str, body: Json | None = None) -> Json:
        """Any failure is counted as an error, and tried again."""
        while True:
            start = time.perf_counter()
            status, answer = await self.connection.send(method, path, body or b"")
            if self.tally.measuring:
                self.tally.seconds[name].append(time.perf_counter() - start)
            if status == 200:
                return dict(json.loads(answer))
            self.tally.errors[f"{name}: {answer.decode()[:80]}"] += 1
            await asyncio.sleep(1)


async def run(port: int, server: psutil.Process, players: list[Player], seconds: float) -> None:
    tally = players[0].tally
    async with asyncio.timeout(seconds + 2 * PATIENCE_SECONDS):
        start = time.monotonic()
        await asyncio.gather(*(player.arrive(port) for player in players))
        print(f"All had arrived, and had a game within {time.monotonic() - start:.1f} s.")
        until = time.monotonic() + SETTLING_SECONDS + seconds
        playing = asyncio.gather(*(player.play(until) for player in players))
        await asyncio.sleep(SETTLING_SECONDS)
        tally.measuring, used = True, cpu_seconds(server)
        await playing
        tally.measuring = False
        cores = (
            f"{who} {(now - used[who]) / seconds:.2f}" for who, now in cpu_seconds(server).items()
        )
        print(f"{tally.strokes / seconds:.0f} strokes a second. Cores used:", ", ".join(cores))
        await asyncio.gather(*(player.read_back() for player in players))


def cpu_seconds(server: psutil.Process) -> dict[str, float]:
    used = {"players": time.process_time(), "server": 0.0, "solvers": 0.0}
    for each in [server, *server.children(recursive=True)]:
        who = "solvers" if "nurikabe.workers.worker" in each.cmdline() else "server"
        used[who] += sum(each.cpu_times()[:2])
    return used


async def run_echo(name: str, port: int, count: int, tally: Tally) -> None:
    players = [Player(seed, tally) for seed in range(count)]
    async with asyncio.timeout(PATIENCE_SECONDS):
        await asyncio.gather(*(player.connection.open(port) for player in players))
        await players[0].echo(name, time.monotonic() + 1)  # once it has started
        tally.measuring, until = True, time.monotonic() + ECHO_SECONDS
        await asyncio.gather(*(player.echo(name, until) for player in players))
        tally.measuring = False
    for player in players:
        player.connection.close()


def report(tally: Tally) -> None:
    print(f"{'':14}{'requests':>9}{'median':>9}{'99th':>9}{'slowest':>9}  (ms)")
    for name, seconds in sorted(tally.seconds.items(), key=lambda item: -len(item[1])):
        times = "".join(f"{1000 * percentile(seconds, share):9.1f}" for share in (0.5, 0.99, 1))
        print(f"{name:14}{len(seconds):9}{times}")
    print(f"{tally.wins} wins; {tally.acknowledged} strokes acknowledged, {tally.lost} lost.")
    print(f"{tally.errors.total()} errors.", *tally.errors.most_common(5), sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=str(__doc__).partition("\n")[0])
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--database", help="an empty one, which it fills; by default, SQLite")
    parser.add_argument("--eager", action="store_true", help="save each stroke, gathering none")
    given = parser.parse_args()
    tally = Tally()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    gc.disable()  # a collection here would count as the server's delay
    with tempfile.TemporaryDirectory() as folder, serving.process("bench.echo") as (echo_port, _):
        database = given.database or f"{folder}/load.sqlite3"
        require_empty(database)
        uvloop.run(run_echo("echo, before", echo_port, given.players, tally))
        with serving.server(database, given.workers) as (port, server):
            players = [Player(seed, tally, not given.eager) for seed in range(given.players)]
            uvloop.run(run(port, server, players, given.seconds))
        uvloop.run(run_echo("echo, after", echo_port, given.players, tally))
    report(tally)
    sys.exit(bool(tally.errors or tally.lost))


if __name__ == "__main__":
    main()
