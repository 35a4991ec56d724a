"""Keeping puzzles of each preset, and the dailies, ready, so that a new game opens at once."""

from __future__ import annotations

import asyncio
import datetime as dt
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from nurikabe.game import dealing, weekly
from nurikabe.game.deals import PRESET_SIZES, RANKED_PRESET, Deal, Preset
from nurikabe.game.errors import RefusedError, SharedRefusedError
from nurikabe.store import puzzles
from nurikabe.store.database import Database
from nurikabe.words import later
from nurikabe.workers.pool import Claimant, Pool

RANKED_DEPTH = 4
"""The ranked preset's stock is at least this many times deeper."""
DEMAND_MS = 30_000
"""It holds as many as this server has dealt in this time, up to `DEEPEST`."""
DEEPEST = 1000
RUSH_DEALS, RUSH_MS = 20, 10_000
QUICK_CHARACTER = "classic"
"""For a rush, or a player who is waiting. Most others take several times as long to make."""
_HURRY_RECOUNT_SECONDS = 1
_GIVING_WAY = (0.05,) * 40
_RECOUNT_SECONDS = 10  # other servers deal from the same stock, and cannot tell this one


class Stock:
    def __init__(self, database: Database, pool: Pool, size: int, clock: Callable[[], int]) -> None:
        self._database = database
        self._pool = pool
        self._clock = clock
        self._size = size
        self._ranked_deals: deque[int] = deque(maxlen=DEEPEST)
        self._failed: set[Preset] = set()
        """These go last, so that on a slow machine the large presets cannot starve the small."""
        self._taken = asyncio.Event()
        self._in_hand: dict[tuple[object, dt.date], asyncio.Task[Deal]] = {}

    def note_taken(self, preset: Preset) -> None:
        if preset == RANKED_PRESET:
            self._ranked_deals.append(self._clock())
        self._taken.set()

    def wanted(self, preset: Preset) -> int:
        """The ranked stock follows demand, as its puzzles are dealt only once."""
        if preset != RANKED_PRESET or not self._size:
            return self._size
        while self._ranked_deals and self._ranked_deals[0] < self._clock() - DEMAND_MS:
            self._ranked_deals.popleft()
        return max(self._size * RANKED_DEPTH, len(self._ranked_deals))

    @property
    def in_a_rush(self) -> bool:
        """Whether ranked games are begun about as fast as one process can make them."""
        deals = self._ranked_deals
        return len(deals) >= RUSH_DEALS and deals[-RUSH_DEALS] >= self._clock() - RUSH_MS

    def job(self, preset: Preset, *, hurried: bool) -> Callable[[], Deal]:
        character = QUICK_CHARACTER if hurried else None
        seconds = self._pool.limits.seconds
        return partial(dealing.make, "preset", seconds, grade=preset, character=character)

    async def refill(self) -> None:
        """Adds one puzzle where it is most needed; or, if the stock is full, waits for a deal."""
        self._taken.clear()
        if (preset := self.neediest(await self._database.read(puzzles.counts))) is None:
            await self._until_taken()
        else:
            await self._add(preset)

    async def hurry(self) -> None:
        """Beside `refill`, in a second process, while a rush keeps the ranked stock under half."""
        wanted = self.wanted(RANKED_PRESET)
        if self.in_a_rush and 2 * await self._fresh_ranked() < wanted:
            await self._add(RANKED_PRESET)
        else:
            await asyncio.sleep(_HURRY_RECOUNT_SECONDS)

    async def _fresh_ranked(self) -> int:
        return (await self._database.read(puzzles.fresh_counts)).get(RANKED_PRESET, 0)

    def neediest(self, counts: dict[str, puzzles.Count]) -> Preset | None:
        """No one waits for a preset with spares, so it comes later, and in a rush not at all."""

        def need(preset: Preset) -> tuple[bool, float, float]:
            count, wanted = counts.get(preset, none), self.wanted(preset)
            return preset in self._failed, min(1, count.kept / wanted), count.fresh / wanted

        def is_short(preset: Preset) -> bool:
            count, wanted = counts.get(preset, none), self.wanted(preset)
            return (count.kept if self.in_a_rush else count.fresh) < wanted

        none = puzzles.Count(0, 0)
        short = filter(is_short, PRESET_SIZES)
        return min(short, key=need, default=None)

    async def _add(self, preset: Preset) -> None:
        for seconds in _GIVING_WAY:  # to players who are waiting, but not for ever
            if not self._pool.queue.is_taken:
                break
            await asyncio.sleep(seconds)
        try:
            deal = await self._pool.run(self.job(preset, hurried=self.in_a_rush))
        except Exception:
            self._failed.add(preset)
            raise
        self._failed.discard(preset)
        await self._database.write(puzzles.add_to_stock, deal, self._clock())

    async def _until_taken(self) -> None:
        with suppress(TimeoutError):
            await asyncio.wait_for(self._taken.wait(), _RECOUNT_SECONDS)

    async def daily(self, date: dt.date, address: str) -> Deal:
        return await self._once(dealing.make_daily, puzzles.settle_daily, date, address)

    async def weekly(self, monday: dt.date, address: str) -> Deal:
        return await self._once(weekly.make_weekly, puzzles.settle_weekly, monday, address)

    async def _once(
        self,
        make: Callable[[dt.date, float], Deal],
        settle: Callable[[Connection, dt.date, Deal], Deal],
        date: dt.date,
        address: str,
    ) -> Deal:
        """Makes and stores a date's puzzle: once, however many ask at midnight."""

        async def make_and_store() -> Deal:
            try:
                job = partial(make, date, self._pool.limits.seconds)
                offer = await self._pool.run(job, claimant=Claimant(address, ("daily", address)))
            except RefusedError as error:
                message = later("That puzzle could not be made just now. Try again in a moment.")
                raise SharedRefusedError(error.code, message, error.retry_seconds) from error
            else:
                return await self._database.write(settle, date, offer)
            finally:
                del self._in_hand[make, date]

        if (make, date) not in self._in_hand:
            self._in_hand[make, date] = asyncio.create_task(make_and_store())
        return await asyncio.shield(self._in_hand[make, date])
