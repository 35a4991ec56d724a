"""Each visitor's share of a server process. A visitor is a player, or else an address."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Hashable
from functools import lru_cache
from typing import Final

from nurikabe.web.settings import HEAVY_WORK, LIGHT_WORK, RANKED_DEALS, Pace

LIGHT_SECONDS: Final = 0.002
"""Work that goes on for longer without a break is heavy: every save waits for it."""
_COMPANY_SECONDS = 10
_REMEMBERED = 20_000


class Bucket:
    """A token bucket that may be overdrawn, since a cost is known only afterwards."""

    __slots__ = ("_even_at", "_pace")

    def __init__(self, pace: Pace) -> None:
        self._pace = pace
        self._even_at = float("-inf")

    def spend(self, amount: float, now: float) -> None:
        full = now - self._pace.burst / self._pace.per_second
        self._even_at = max(self._even_at, full) + amount / self._pace.per_second

    def wait(self, now: float) -> float:
        """The seconds until it is no longer overdrawn."""
        return max(0.0, self._even_at - now)


class Share:
    def __init__(self, visitor: Hashable, factor: float) -> None:
        self.visitor = visitor
        self.lock = asyncio.Lock()
        self._light = Bucket(LIGHT_WORK.times(factor))
        self._heavy = Bucket(HEAVY_WORK.times(factor))
        self._ranked_deals = Bucket(RANKED_DEALS.times(factor))

    def charge(self, seconds: float, now: float) -> None:
        """For one unbroken stretch of work."""
        self._light.spend(min(seconds, LIGHT_SECONDS), now)
        if seconds > LIGHT_SECONDS:
            self._heavy.spend(seconds - LIGHT_SECONDS, now)

    def pause(self, now: float) -> float:
        return max(self._light.wait(now), self._heavy.wait(now))

    def may_take_ranked(self, now: float) -> bool:
        """Counts a deal from the ranked stock, unless they are using it up."""
        if self._ranked_deals.wait(now):
            return False
        self._ranked_deals.spend(1, now)
        return True


class Shares:
    def __init__(self, factor: float) -> None:
        self._share_of = lru_cache(_REMEMBERED)(lambda visitor: Share(visitor, factor))
        self._players: dict[str | None, int] = {}
        self._latest: Share | None = None
        self._company_until = float("-inf")

    def note_player(self, token: str, player_id: int) -> None:
        """Until a cookie has proved to be a player's, it counts to its address."""
        self._players[token] = player_id
        if len(self._players) > _REMEMBERED:
            del self._players[next(iter(self._players))]

    def of(self, token: str | None, address: str) -> Share:
        share = self._share_of(self._players.get(token, address))
        if self._latest not in (None, share):
            self._company_until = time.monotonic() + _COMPANY_SECONDS
        self._latest = share
        return share

    def charge(self, share: Share, seconds: float) -> None:
        """Someone who has the server to themselves may have all of it."""
        if (now := time.monotonic()) < self._company_until:
            share.charge(seconds, now)
