"""What an operator can choose, and the limits that hold for every server."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from nurikabe.game.dealing import Import
from nurikabe.native import COMPILED
from nurikabe.words import Message, later
from nurikabe.workers.pool import PoolLimits

MAX_BODY_BYTES: Final = 1 << 20
MAX_BATCH: Final = 500
"""Strokes in one save."""
METRICS_FOLDER: Final = "PROMETHEUS_MULTIPROC_DIR"
"""The variable by which Prometheus's client finds the counts of a server's other processes."""


@dataclass(frozen=True, slots=True)
class Rate:
    """So many an hour from one address, which may be a whole school's."""

    what: str
    per_hour: int
    refusal: Message


NEW_PLAYERS: Final = Rate("new players", 1000, later("Too many new players from your address."))
NEW_GAMES: Final = Rate("new games", 10_000, later("Too many new games from your address."))
NEW_PACKS: Final = Rate("new packs", 200, later("Too many new packs from your address."))
RECOVERIES: Final = Rate(
    "recovery attempts", 200, later("Too many recovery attempts from your address.")
)


@dataclass(frozen=True, slots=True)
class Pace:
    """So much a second for one visitor, who may save up a `burst`."""

    per_second: float
    burst: float

    def times(self, factor: float) -> Pace:
        return Pace(self.per_second * factor, self.burst * factor)


# In seconds of the processor. The first burst is enough to load the game's files.
LIGHT_WORK: Final = Pace(0.3, burst=0.2)
HEAVY_WORK: Final = Pace(0.02, burst=0.1)
RANKED_DEALS: Final = Pace(0.2, burst=30)
"""From the stock. A visitor who wants them faster has them made to order."""

# Five pools, so that no kind of work can keep another kind waiting.
QUICK: Final = PoolLimits(seconds=10, queue=32, wait_seconds=10, niceness=5)
"""Work that is known to be short: help with a puzzle that the server dealt, and heavy saves."""
BROUGHT: Final = PoolLimits(seconds=10, queue=32, wait_seconds=10)
"""Work on a puzzle that a visitor brought, which may take all the time that it is given."""
SLOW: Final = PoolLimits(seconds=60, queue=8, wait_seconds=30, niceness=15)
"""Custom puzzles, repairs and the like."""
DEALING: Final = PoolLimits(
    seconds=60 if COMPILED else 600, queue=300, wait_seconds=60, niceness=15
)
"""The stock, the daily, practice puzzles, and a preset whose stock has run out."""
PICTURES: Final = PoolLimits(seconds=20, queue=8, wait_seconds=20, memory_mb=448, niceness=15)
"""Reading a picture. The first job of a process also loads OpenCV, within its memory."""


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


@dataclass(frozen=True, slots=True)
class Settings:
    database: str | None = None
    featured: Import | None = None
    """The puzzle that the root address opens."""
    rate_factor: float = 1.0
    """Multiplies every `Rate` and `Pace`."""
    metrics: bool = False
    stock: int = 20
    """Fresh puzzles kept for each preset."""
    warm: bool = True
    """Whether the pools for short jobs start with the server, and not with their first job."""
    clock: Callable[[], int] = wall_clock
    quick: PoolLimits = QUICK
    brought: PoolLimits = BROUGHT
    slow: PoolLimits = SLOW
    dealing: PoolLimits = DEALING
    pictures: PoolLimits = PICTURES
    engine: Path | None = None
    """The folder of a built engine, which players are offered for playing offline."""
