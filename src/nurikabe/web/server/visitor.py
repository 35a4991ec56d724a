"""Whoever made a request: their cookie, their transactions, their rate limits and their jobs."""

from __future__ import annotations

import asyncio
import ipaddress
import math
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Annotated, Any, Concatenate, ParamSpec, TypeVar

from fastapi import Depends, Request, Response
from sqlalchemy import Connection

from nurikabe.game.errors import RefusedError
from nurikabe.store import players, upkeep
from nurikabe.store.players import NOBODY, Player
from nurikabe.web.server.cookies import PlayerCookies
from nurikabe.web.server.services import Services
from nurikabe.web.settings import NEW_PLAYERS, Rate
from nurikabe.workers.pool import Pool

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Connection, Player, P], T]


class Visitor:
    def __init__(self, request: Request, response: Response) -> None:
        self.services: Services = request.state.services
        self._request = request
        self.cookies = PlayerCookies(request, response, self.services.site)

    @property
    def now(self) -> int:
        return self.services.settings.clock()

    async def read(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs `work(connection, player, ...)` in a transaction that only reads."""

        def run(connection: Connection) -> T:
            return work(connection, self._player(connection), *args, **kwargs)

        return await self.services.database.read(run)

    async def write(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The same with the player's row locked. On return, it is on disk."""

        def run(connection: Connection) -> T:
            return work(connection, self._locked_player(connection), *args, **kwargs)

        return await self.services.database.write(run)

    async def enrol(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """As `write`, but a visitor who is not a player yet becomes one, if `work` succeeds."""

        def run(connection: Connection) -> tuple[T, str | None]:
            player, token = self._locked_player(connection), None
            if player is NOBODY:
                self._count(connection, NEW_PLAYERS)
                player, token = players.create(connection, self.now)
            return work(connection, player, *args, **kwargs), token

        result, token = await self.services.database.write(run)
        if token is not None:
            self.cookies.sign_in(token)
        return result

    async def note_visit(self, player: Player) -> None:
        """Keeps the cookie, and the player's data, from expiring."""
        if player is not NOBODY and self.cookies.token is not None:
            self.cookies.sign_in(self.cookies.token)
            if self._last_seen_long_ago(player):
                await self.services.database.write(players.note_visit, player, self.now)

    def _player(self, connection: Connection, *, lock: bool = False) -> Player:
        player = players.find(connection, self.cookies.token, lock=lock)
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
        now, client = self.now, self._request.client
        key = f"{rate.what} from {network_of(client.host if client else '')}"
        used, ends_at = upkeep.count_use(connection, key, now)
        if used > rate.per_hour * self.services.settings.rate_factor:
            seconds = math.ceil((ends_at - now) / 1000)
            message = (
                f"Too many {rate.what} from your address. Try again in {seconds // 60 + 1} min."
            )
            raise RefusedError("rate-limited", message, seconds)

    async def work(self, pool: Pool, job: Callable[[], T], channel: str | None = None) -> T:
        """Runs `job` in a worker, and stops it if the visitor leaves.

        A later job on the same `channel` stops it too. A channel is a name that only one tab or
        player knows, such as a game's id or a random string.
        """
        return await self.attend(asyncio.create_task(pool.run(job)), channel)

    async def stream(
        self, pool: Pool, job: Callable[[], Iterator[T]], channel: str | None = None
    ) -> AsyncIterator[T]:
        """As `work`, for a job that returns an iterator: its items, as they are made."""
        items: asyncio.Queue[Any] = asyncio.Queue()
        running = asyncio.create_task(pool.run(job, items.put_nowait))
        attended = asyncio.create_task(self.attend(running, channel))
        attended.add_done_callback(items.put_nowait)
        try:
            while (item := await items.get()) is not attended:
                yield item
            attended.result()
        finally:
            running.cancel()
            attended.cancel()

    async def attend(self, task: asyncio.Task[T], channel: str | None = None) -> T:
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
                raise RefusedError("superseded", "A newer request has replaced this one.")
            return task.result()
        finally:
            gone.cancel()
            task.cancel()
            if channel is not None and channels.get(channel) is task:
                del channels[channel]

    async def _until_gone(self) -> None:
        while (await self._request.receive())["type"] != "http.disconnect":
            pass


def network_of(host: str) -> str:
    """An address for rate limits. With IPv6, one household has a whole /64."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


async def _visitor(request: Request, response: Response) -> Visitor:
    return Visitor(request, response)  # FastAPI would call a class on another thread


Visit = Annotated[Visitor, Depends(_visitor)]
