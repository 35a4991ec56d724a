"""What a route is given, and how it is found."""

from __future__ import annotations

import datetime as dt
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeVar

from nurikabe.game import daily
from nurikabe.game.errors import RefusedError
from nurikabe.local.shelf import Shelf
from nurikabe.words import say

T = TypeVar("T")
Route = Callable[..., object]

ROUTES: list[tuple[str, re.Pattern[str], Route]] = []


def route(method: str, path: str) -> Callable[[Route], Route]:
    """Registers a function of a `Visit` and of the path's `{parts}`.

    It returns what becomes JSON, a `File`, an iterator for an answer that streams, or None. It may
    be run several times for one request, and so changes nothing but the shelf.
    """

    def register(function: Route) -> Route:
        pattern = re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", f"/api{path}")
        ROUTES.append((method, re.compile(pattern), function))
        return function

    return register


@dataclass(frozen=True, slots=True)
class File:
    content: bytes
    headers: dict[str, str]


@dataclass
class Visit:
    """Bodies are trusted to have the API's shapes, since only the game's pages send them."""

    query: dict[str, str]
    content: bytes
    now: int
    shelf: Shelf = field(default_factory=Shelf)
    jobs_done: list[Any] = field(default_factory=list)
    jobs_asked: int = 0

    @cached_property
    def body(self) -> dict[str, Any]:
        body: dict[str, Any] = json.loads(self.content or "{}")
        return body

    @property
    def zone(self) -> dt.tzinfo:
        return daily.zone_named(self.query.get("zone") or self.body.get("zone") or "UTC")

    @property
    def today(self) -> dt.date:
        return daily.local_date(self.now, self.zone)

    def work(self, job: Callable[[], T]) -> T:
        """The result of a costly job, which is done once however often the route is run.

        Jobs are told apart by their order, so a route must come to them in the same one each time.
        """
        if self.jobs_asked == len(self.jobs_done):
            self.jobs_done.append(job())
        self.jobs_asked += 1
        result: T = self.jobs_done[self.jobs_asked - 1]
        return result


def date_in(text: str) -> dt.date:
    """For a date that came from the address bar."""
    try:
        return dt.date.fromisoformat(text)
    except ValueError:
        raise RefusedError("invalid", say("There is no such date.")) from None
