"""A visitor's requests take turns, and wait while the visitor has had more than their share."""

from __future__ import annotations

import asyncio
import gc
import ipaddress
import time
import types
from collections.abc import AsyncIterator, Awaitable, Callable, Generator
from contextlib import asynccontextmanager
from functools import lru_cache
from typing import Any

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nurikabe.web.server.cookies import PlayerCookies
from nurikabe.web.server.services import Services
from nurikabe.workers.pool import Claimant

_LARGE_BODY = 100_000
_SECONDS_A_BYTE = 4e-9
"""For receiving a body, which is done before its turn and so is not timed."""


class Turn:
    """Whose a request is, and its hold on their share."""

    def __init__(self, request: HTTPConnection) -> None:
        self.services: Services = request.scope["state"]["services"]
        self.cookies = PlayerCookies(request, self.services.site)
        client = request.scope.get("client")
        self.address = network_of(client[0] if client else "")
        self.share = self.services.shares.of(self.cookies.token, self.address)
        self.paused_seconds = 0.0
        self._held = False

    @property
    def claimant(self) -> Claimant:
        return Claimant(self.address, self.share.visitor)

    async def take(self) -> None:
        await self.share.lock.acquire()
        self._held = True
        if pause := self.share.pause(time.monotonic()):
            self.paused_seconds += pause
            await asyncio.sleep(pause)

    def release(self) -> None:
        if self._held:
            self._held = False
            self.share.lock.release()

    @asynccontextmanager
    async def aside(self) -> AsyncIterator[None]:
        """For a wait that costs the server nothing, in which the visitor's next request may run."""
        self.release()
        try:
            yield
        except Exception:  # its answer is work too; a cancellation has none
            await self.take()
            raise
        await self.take()

    def charge(self, seconds: float) -> None:
        self.services.shares.charge(self.share, seconds)


class Turns:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        turn = scope["state"]["turn"] = Turn(HTTPConnection(scope))

        async def send_aside(message: Message) -> None:
            """A slow reader holds no turn, and each piece of a long answer takes a new one."""
            turn.release()
            if turn.cookies.headers and message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *turn.cookies.headers]
            await send(message)
            if message.get("more_body"):
                await turn.take()

        try:
            turn.charge(len(scope["state"].get("body", b"")) * _SECONDS_A_BYTE)
            await turn.take()
            await _metered(self._answer(scope, receive, send_aside), turn.charge)
        finally:
            turn.release()

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._app(scope, receive, send)
        # A refusal's traceback holds its body in a cycle, and collections go by count, not size.
        if len(scope["state"].pop("body", b"")) > _LARGE_BODY:
            gc.collect(1)


@types.coroutine
def _metered(work: Awaitable[None], charge: Callable[[float], None]) -> Generator[Any, Any, None]:
    """Awaits the work, and charges for the processor time of each stretch between its waits."""
    steps = work.__await__()
    resume: Callable[[Any], Any] = steps.send
    given: Any = None
    while True:
        start = time.thread_time()
        try:
            awaited = resume(given)
        except StopIteration:
            return
        finally:
            charge(time.thread_time() - start)
        try:
            resume, given = steps.send, (yield awaited)
        except BaseException as error:
            resume, given = steps.throw, error


@lru_cache(maxsize=4096)
def network_of(host: str) -> str:
    """An address for limits. With IPv6, one household has a whole /64."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)
