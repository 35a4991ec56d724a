"""Keeping puzzles of each preset ready, so that a new game opens at once."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from nurikabe.game import dealing
from nurikabe.game.deals import PRESET_SIZES, RANKED_PRESET, Deal, Preset
from nurikabe.store import puzzles
from nurikabe.store.database import Database
from nurikabe.workers.pool import Pool

RANKED_DEPTH = 4
"""The ranked preset's stock is this many times deeper, as its puzzles are dealt only once."""
_RECOUNT_SECONDS = 10  # other servers deal from the same stock, and cannot tell this one


class Stock:
    def __init__(self, database: Database, pool: Pool, size: int, clock: Callable[[], int]) -> None:
        self._database = database
        self._pool = pool
        self._clock = clock
        self._wanted = {preset: size for preset in PRESET_SIZES if size}
        if size:
            self._wanted[RANKED_PRESET] *= RANKED_DEPTH
        self._failed: set[Preset] = set()
        """These go last, so that on a slow machine the large presets cannot starve the small."""
        self._taken = asyncio.Event()

    def note_taken(self) -> None:
        self._taken.set()

    async def make(self, preset: Preset) -> Deal:
        job = partial(dealing.make, "preset", self._pool.limits.seconds, grade=preset)
        return await self._pool.run(job)

    async def refill(self) -> None:
        """Adds one puzzle where the stock is lowest; or, if it is full, waits for a deal."""
        self._taken.clear()
        fresh = await self._database.read(puzzles.fresh_counts)
        shares = {preset: fresh.get(preset, 0) / wanted for preset, wanted in self._wanted.items()}
        if short := [preset for preset, share in shares.items() if share < 1]:
            preset = min(short, key=lambda each: (each in self._failed, shares[each]))
            self._failed.add(preset)  # unless the next line returns
            deal = await self.make(preset)
            self._failed.remove(preset)
            await self._database.write(puzzles.add_to_stock, deal, self._clock())
        else:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._taken.wait(), _RECOUNT_SECONDS)
