"""What the progress page costs for a player with 50 won games, and for one with 5,000.

    python -m bench.progress [--games 5000] [--database URL]

The 50 games are of a fortnight, and the 5,000 of five years with their dailies. A third player's
5,000 are of 200 sizes and grades. All are asked in turn, over HTTP on loopback. The first look
is timed apart, because it goes through the logs of the latest 50 games.
"""

from __future__ import annotations

import argparse
import asyncio
import itertools
import json
import statistics
import tempfile
import time
from collections.abc import Sequence

from bench import serving
from bench.careers import add_career, career, some_deals
from nurikabe.game import dealing
from nurikabe.game.deals import Deal
from nurikabe.store import players
from nurikabe.store.database import Database
from nurikabe.web.server.cookies import COOKIE
from nurikabe.web.settings import wall_clock

FEW = 50
ROUNDS = 100
BETWEEN_SECONDS = 0.1
"""So that no player goes over their share, and is made to wait."""


def enrol(database: Database, deals: Sequence[Deal], games: int, days: int) -> str:
    """A new player's token."""
    with database.transaction() as connection:
        player, token = players.create(connection, wall_clock())
        add_career(connection, player, career(deals, games, days, wall_clock(), player.id))
    return token


async def measure(port: int, tokens: dict[str, str], counts: dict[str, int]) -> None:
    async def milliseconds(name: str) -> float:
        await asyncio.sleep(BETWEEN_SECONDS)
        connection = await serving.Connection(f"{COOKIE}={tokens[name]}").open(port)
        start = time.perf_counter()
        unstudied = True
        while unstudied:
            _, body = await connection.send("GET", "/api/progress")
            unstudied = b'"unstudied":0' not in body
        spent = time.perf_counter() - start
        connection.close()
        assert json.loads(body)["finished"] == counts[name]
        return 1000 * spent

    warming, *names = tokens
    await asyncio.sleep(5)  # for the workers to start
    await milliseconds(warming)
    firsts = [await milliseconds(name) for name in names]
    rounds = [[await milliseconds(name) for name in names] for _ in range(ROUNDS)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    print(f"{'':26}{'first ms':>10}{'ratio':>7}{'median ms':>11}{'ratio':>7}")
    for name, first, median in zip(names, firsts, medians, strict=True):
        at_first = f"{first:10.1f}{first / firsts[0]:7.2f}"
        print(f"{name:26}{at_first}{median:11.2f}{median / medians[0]:7.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=str(__doc__).partition("\n")[0])
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--database", help="an empty one; by default, SQLite")
    given = parser.parse_args()
    kinds = itertools.product(range(5, 15), range(5, 15), ("easy", "medium"))
    varied = [
        dealing.make("custom", 60, (rows, cols), grade, seed=1) for rows, cols, grade in kinds
    ]
    presets = some_deals(("easy", "medium", "hard", "expert"))
    careers = {
        "warming up": (presets, FEW, 14),
        f"{FEW} games": (presets, FEW, 14),
        f"{given.games:,} games": (presets, given.games, 5 * 365),
        f"{given.games:,} games of {len(varied)} kinds": (varied, given.games, 5 * 365),
    }
    with tempfile.TemporaryDirectory() as folder:
        url = given.database or f"{folder}/games.sqlite3"
        serving.require_empty(url)
        with Database(url) as database:
            tokens = {name: enrol(database, *each) for name, each in careers.items()}
        with serving.server(url) as (port, _):
            asyncio.run(measure(port, tokens, {name: each[1] for name, each in careers.items()}))


if __name__ == "__main__":
    main()
