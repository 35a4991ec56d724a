"""Whoever made a request: their cookie, their transactions, their rate limits and their jobs."""

from __future__ import annotations

import asyncio
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from functools import partial
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

from fastapi import Depends, Request
from sqlalchemy import Connection

from nurikabe.game.errors import RefusedError
from nurikabe.store import players, upkeep
from nurikabe.store.players import NOBODY, Player
from nurikabe.web.server.raw_json import RawJson
from nurikabe.web.server.services import Services
from nurikabe.web.server.turns import Turn
from nurikabe.web.settings import NEW_PLAYERS, Rate
from nurikabe.words import paragraph, say, say_now
from nurikabe.workers.jobs import as_json
from nurikabe.workers.pool import Pool

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Connection, Player, P], T]


class Visitor:
    def __init__(self, request: Request) -> None:
        self._request = request
        self.turn: Turn = request.scope["state"]["turn"]
        self.services: Services = self.turn.services
        self.cookies = self.turn.cookies
        self._found = NOBODY

    @property
    def now(self) -> int:
        return self.services.settings.clock()

    async def read(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `work(connection, player, ...)` in a transaction that only reads."""

        def run(connection: Connection) -> T:
            return work(connection, self._player(connection), *args, **kwargs)

        return await self._charged(self.services.database.read, run)

    async def write(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The same with the player's row locked. On return, it is on disk."""

        def run(connection: Connection) -> T:
            return work(connection, self._locked_player(connection), *args, **kwargs)

        return await self._charged(self.services.database.write, run)

    async def enrol(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `write`, but a visitor who is not a player yet becomes one, if `work` succeeds."""

        def run(connection: Connection) -> tuple[T, str | None]:
            player, token = self._locked_player(connection), None
            if player is NOBODY:
                self._count(connection, NEW_PLAYERS)
                player, token = players.create(connection, self.now)
            return work(connection, player, *args, **kwargs), token

        result, token = await self._charged(self.services.database.write, run)
        if token is not None:
            self.cookies.sign_in(token)
        return result

    async def _charged(
        self,
        transact: Callable[[Callable[[Connection], T]], Awaitable[T]],
        work: Callable[[Connection], T],
    ) -> T:
        """Counts a database thread's time to the visitor's share."""
        seconds = 0.0

        def timed(connection: Connection) -> T:
            nonlocal seconds
            start = time.thread_time()
            try:
                return work(connection)
            finally:
                seconds = time.thread_time() - start

        try:
            return await transact(timed)
        finally:
            self.turn.charge(seconds)
            if self._found is not NOBODY and self.cookies.token is not None:
                self.services.shares.note_player(self.cookies.token, self._found.id)

    async def note_visit(self, player: Player) -> None:
        """Keeps the cookie, and the player's data, from expiring."""
        if player is not NOBODY and self.cookies.token is not None:
            self.cookies.sign_in(self.cookies.token)
            if self._last_seen_long_ago(player):
                await self.services.database.write(players.note_visit, player, self.now)

    def _player(self, connection: Connection, *, lock: bool = False) -> Player:
        player = self._found = players.find(connection, self.cookies.token, lock=lock)
        if player is not NOBODY:
            self.cookies.note_known()
        return player

    def _locked_player(self, connection: Connection) -> Player:
        player = self._player(connection, lock=True)
        if self._last_seen_long_ago(player):
            players.note_visit(connection, player, self.now)
        return player

    def _last_seen_long_ago(self, player: Player) -> bool:
        return player is not NOBODY and self.now - player.seen_at > upkeep.DAY_MS

    async def spend(self, rate: Rate) -> None:
        """Counts an attempt, whatever becomes of it, and refuses those past the limit."""
        await self.services.database.write(self._count, rate)

    def _count(self, connection: Connection, rate: Rate) -> None:
        now = self.now
        used, ends_at = upkeep.count_use(connection, f"{rate.what} from {self.turn.address}", now)
        if used > rate.per_hour * self.services.settings.rate_factor:
            seconds = math.ceil((ends_at - now) / 1000)
            wait = say("Try again in {minutes} min.", minutes=seconds // 60 + 1)
            message = paragraph(say_now(rate.refusal), wait)
            raise RefusedError("rate-limited", message, seconds)

    async def work(self, pool: Pool, job: Callable[[], T], channel: str | None = None) -> T:
        """Runs `job` in a worker, and stops it if the visitor leaves.

        A later job on the same `channel` stops it too. A channel is a name that only one tab or
        player knows, such as a game's id or a random string.
        """
        running = asyncio.create_task(pool.run(job, claimant=self.turn.claimant))
        async with self.turn.aside():
            return await self._attend(running, channel)

    async def relay(
        self, pool: Pool, job: Callable[[], object], channel: str | None = None
    ) -> RawJson:
        """As `work`, for a job whose result is the answer, and may be long."""
        return RawJson(await self.work(pool, partial(as_json, job), channel))

    async def stream(
        self, pool: Pool, job: Callable[[], Iterator[T]], channel: str | None = None
    ) -> AsyncIterator[T]:
        """As `work`, for a job that returns an iterator: its items, as they are made."""
        items: asyncio.Queue[Any] = asyncio.Queue()
        running = asyncio.create_task(pool.run(job, items.put_nowait, claimant=self.turn.claimant))
        attended = asyncio.create_task(self._attend(running, channel))
        attended.add_done_callback(items.put_nowait)
        try:
            while True:
                async with self.turn.aside():
                    item = await items.get()
                if item is attended:
                    break
                yield item
            attended.result()
        finally:
            running.cancel()
            attended.cancel()

    async def _attend(self, task: asyncio.Task[T], channel: str | None) -> T:
        """The task's result, unless the visitor leaves or supersedes it: then it is cancelled."""
        channels = self.services.channels
        if channel is not None:
            if earlier := channels.get(channel):
                earlier.cancel()
            channels[channel] = task
        gone = asyncio.create_task(self._until_gone())
        try:
            await asyncio.wait([task, gone], return_when=asyncio.FIRST_COMPLETED)
            if not task.done() or task.cancelled():
                raise RefusedError("superseded", say("A newer request has replaced this one."))
            return task.result()
        finally:
            gone.cancel()
            task.cancel()
            if channel is not None and channels.get(channel) is task:
                del channels[channel]

    async def _until_gone(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


async def _visitor(request: Request) -> Visitor:
    return Visitor(request)  # FastAPI would call a class on another thread


Visit = Annotated[Visitor, Depends(_visitor)]
