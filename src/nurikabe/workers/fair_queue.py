"""Who gets a pool's next free process."""

from __future__ import annotations

import asyncio
from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple


class Claimant(NamedTuple):
    """Whom a job is for. Many visitors may have one address, as in a school."""

    address: Hashable
    visitor: Hashable


class FairQueue:
    """Of several places, no visitor holds the last. Whoever asks for least goes first.

    When the queue is full, it is whoever asks for most that is turned away.
    """

    def __init__(self, places: int, length: int) -> None:
        self._places = places
        self._length = length
        self._most_each = max(1, places - 1)
        self._holders: list[Claimant] = []
        self._waiting: dict[asyncio.Future[bool], Claimant] = {}

    @property
    def is_taken(self) -> bool:
        return len(self._holders) == self._places

    async def enter(self, claimant: Claimant) -> bool:
        """True once the claimant holds a place, which they must `leave`."""
        ticket: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting[ticket] = claimant
        self._admit()
        if len(self._waiting) > self._length:
            self._answer(self._in_order()[-1], admitted=False)
        try:
            return await asyncio.shield(ticket)
        except asyncio.CancelledError:
            if self._waiting.pop(ticket, None) is None and ticket.result():
                self.leave(claimant)
            raise

    def leave(self, claimant: Claimant) -> None:
        self._holders.remove(claimant)
        self._admit()

    def _admit(self) -> None:
        for ticket in [] if self.is_taken else self._in_order():
            claimant = self._waiting[ticket]
            held = sum(each.visitor == claimant.visitor for each in self._holders)
            if held < self._most_each and not self.is_taken:
                self._holders.append(claimant)
                self._answer(ticket, admitted=True)

    def _answer(self, ticket: asyncio.Future[bool], *, admitted: bool) -> None:
        del self._waiting[ticket]
        ticket.set_result(admitted)

    def _in_order(self) -> list[asyncio.Future[bool]]:
        """By address first, as a cookie costs nothing; of equals, the oldest first."""
        everyone = [*self._holders, *self._waiting.values()]
        addresses = Counter(each.address for each in everyone)
        visitors = Counter(each.visitor for each in everyone)

        def demand(ticket: asyncio.Future[bool]) -> tuple[int, int]:
            address, visitor = self._waiting[ticket]
            return addresses[address], visitors[visitor]

        return sorted(self._waiting, key=demand)
