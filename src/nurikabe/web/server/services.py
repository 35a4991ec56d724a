"""What one server process holds: the database, the worker pools, and its background chores."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from nurikabe.game import challenges, custom, dealing, hints, packs, saving, studying, weekly
from nurikabe.game.deals import Deal
from nurikabe.model import NurikabeError
from nurikabe.store import identity, upkeep
from nurikabe.store.database import Database
from nurikabe.web.server.crowd import Crowd
from nurikabe.web.server.shares import Shares
from nurikabe.web.server.stock import Stock
from nurikabe.web.settings import Settings
from nurikabe.workbench import editor_jobs
from nurikabe.workers.pool import Pool

_JOB_MODULES = (challenges, custom, dealing, hints, packs, saving, studying, weekly, editor_jobs)
_SWEEP_SECONDS = 600
_BETWEEN_PIECES_SECONDS = 0.5
_RETRY_SECONDS = 2

OnWait = Callable[[str, float], None]
"""Told of each job: its pool's name, and the seconds that it waited."""

log = logging.getLogger(__name__)


class Services:
    def __init__(
        self, settings: Settings, database: Database, site: str, on_wait: OnWait | None
    ) -> None:
        def pool(name: str) -> Pool:
            return Pool(getattr(settings, name), _JOB_MODULES, on_wait and partial(on_wait, name))

        self.site = site
        self.settings = settings
        self.database = database
        self.quick, self.brought = pool("quick"), pool("brought")
        self.slow, self.dealing = pool("slow"), pool("dealing")
        self.pictures = pool("pictures")
        self.crowd = Crowd()
        self.stock = Stock(database, self.dealing, settings.stock, settings.clock)
        self.shares = Shares(settings.rate_factor)
        self.channels: dict[str, asyncio.Task[Any]] = {}
        """The job in hand on each channel: see `Visitor.work`."""

    @classmethod
    @asynccontextmanager
    async def running(
        cls, settings: Settings, on_wait: OnWait | None = None
    ) -> AsyncIterator[Services]:
        with Database(settings.database) as database:
            self = cls(settings, database, await database.write(identity.site_id), on_wait)
            endless = (self.stock.refill, self.stock.hurry, self._sweep)
            chores = [asyncio.create_task(_keep(each)) for each in endless]
            if settings.warm:
                chores.append(asyncio.create_task(self._warm()))
            try:
                yield self
            finally:
                for chore in chores:
                    chore.cancel()
                await asyncio.wait(chores)
                pools = (self.quick, self.brought, self.slow, self.dealing, self.pictures)
                await asyncio.gather(*(pool.close() for pool in pools))

    def pool_for(self, deal: Deal) -> Pool:
        """Where help with a game is worked out."""
        return self.brought if deal.kind == "imported" else self.quick

    async def _warm(self) -> None:
        await self.quick.warm()
        await self.brought.warm()

    async def _sweep(self) -> None:
        found = await self.database.write(upkeep.sweep, self.settings.clock())
        await asyncio.sleep(_BETWEEN_PIECES_SECONDS if found else _SWEEP_SECONDS)


async def _keep(chore: Callable[[], Awaitable[None]]) -> None:
    """Does the chore again and again, through any failure, so that service resumes by itself."""
    while True:
        try:
            await chore()
        except Exception as error:
            expected = isinstance(error, NurikabeError)
            log.warning("A background task will be retried: %s", error, exc_info=not expected)
            await asyncio.sleep(_RETRY_SECONDS)
