"""What the menu and the leaderboards cost with a thousand finished games, and with a million.

    python -m bench.million [--games 1000000] [--databases SMALL_URL LARGE_URL]

There is a player for every ten games, each on both boards, and the measured player holds a tenth
of all games and is last on the time board. The two databases are asked in turn, without HTTP,
whose fixed cost would only bring the ratio nearer to 1.
"""

from __future__ import annotations

import argparse
import datetime as dt
import itertools
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Table, insert

from bench.serving import require_empty
from nurikabe.game.deals import PRESET_SIZES, Deal
from nurikabe.game.play import Game
from nurikabe.generator import generate
from nurikabe.store import codec, players, schema
from nurikabe.store.database import Database
from nurikabe.store.players import Player
from nurikabe.web.server import views

SMALL = 1000
GAMES_A_PLAYER = 10
OWN_DAILIES = 30
OWN_OPEN_GAMES = 3
ROUNDS = 300
NOW = 1_800_000_000_000

PAGES: dict[str, Callable[[Connection, Player], object]] = {
    "menu": lambda connection, player: views.menu(connection, player, NOW, dt.UTC, featured=False),
    "leaderboards": views.leaderboards,
}


def fill(connection: Connection, count: int) -> str:
    """Stores `count` finished games, with the totals that go with them but without their logs.

    Returns the token of the measured player.
    """
    chance = random.Random(count)
    own, token = players.create(connection, NOW)
    others = range(own.id + 1, own.id + count // GAMES_A_PLAYER)
    made = generate(grade="easy", seed=1)
    game = Game.begin("", Deal("preset", made.puzzle, made.solution.states, "easy"), NOW)
    row = codec.game_columns(replace(game, finished_at=NOW))

    def add(table: Table, rows: Iterator[dict[str, Any]]) -> None:
        while batch := list(itertools.islice(rows, 10_000)):
            connection.execute(insert(table), batch)

    def game_rows() -> Iterator[dict[str, Any]]:
        for number in range(count + OWN_OPEN_GAMES):
            owner = own.id if number % 10 == 0 or number >= count else chance.choice(others)
            each = {**row, "id": chance.randbytes(8).hex(), "player_id": owner}
            if number >= count:
                each["finished_at"] = None
            elif owner == own.id and number < 10 * OWN_DAILIES:
                date = views.today(NOW) - dt.timedelta(days=number // 10)
                each |= {"kind": "daily", "date": date, "on_time": True}
            yield each

    def standing_rows() -> Iterator[dict[str, Any]]:
        for player in (own.id, *others):
            ms = 10**8 if player == own.id else chance.randrange(60_000, 3_600_000)
            for board, key in (("solved", -chance.randrange(1, 20)), ("fastest", ms)):
                yield {"player_id": player, "board": board, "sort_key": key, "at": NOW}

    visit = {"solved": GAMES_A_PLAYER, "created_at": NOW, "seen_at": NOW}
    add(schema.players, ({"id": each, "name": f"Player {each}", **visit} for each in others))
    add(
        schema.devices,
        ({"token_hash": f"{n:064}", "player_id": n, "created_at": 0} for n in others),
    )
    add(schema.games, game_rows())
    add(schema.standings, standing_rows())
    bests = itertools.product((own.id, *others), PRESET_SIZES)
    add(schema.bests, ({"player_id": n, "preset": name, "solved": 2} for n, name in bests))
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("ANALYZE")  # as autovacuum would have, long since
    return token


def seconds_for(page: str, database: Database, token: str) -> float:
    start = time.perf_counter()
    with database.transaction(write=False) as connection:
        PAGES[page](connection, players.find(connection, token))
    return time.perf_counter() - start


def compare(small: Database, large: Database, count: int) -> None:
    filled = []
    for database, games in ((small, SMALL), (large, count)):
        with database.transaction() as connection:
            filled.append((database, fill(connection, games)))
    print(f"{'median ms':14}{SMALL:>11,}{count:>11,}{'ratio':>8}")
    for page in PAGES:
        rounds = [[seconds_for(page, *each) for each in filled] for _ in range(ROUNDS)]
        few, many = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
        print(f"{page:14}{few:11.2f}{many:11.2f}{many / few:8.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=str(__doc__).partition("\n")[0])
    parser.add_argument("--games", type=int, default=1_000_000)
    parser.add_argument("--databases", nargs=2, help="two empty ones; by default, SQLite")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        urls = given.databases or [f"{folder}/{name}.sqlite3" for name in ("small", "large")]
        for url in urls:
            require_empty(url)
        with Database(urls[0]) as small, Database(urls[1]) as large:
            compare(small, large, given.games)


if __name__ == "__main__":
    main()
