"""The player's records, as far as the page has brought them for one request."""

from __future__ import annotations

import datetime as dt
import json
from collections.abc import Iterable, Mapping
from typing import Any


class NotBrought(BaseException):
    """Ends a route, which is run again once these records have been brought."""

    def __init__(self, keys: Iterable[str] = (), prefixes: Iterable[str] = ()) -> None:
        self.wanted = {"keys": list(keys), "prefixes": list(prefixes)}


class Shelf:
    """JSON values by key. What is put here is stored only if the whole request succeeds."""

    def __init__(self) -> None:
        self._brought: dict[str, str | None] = {}
        self._whole: tuple[str, ...] = ()
        self.changes: dict[str, str | None] = {}

    def take(self, records: Mapping[str, str | None], prefixes: Iterable[str]) -> None:
        """`records` holds every one that starts with any of `prefixes`."""
        self._brought.update(records)
        self._whole += tuple(prefixes)

    def need(self, *keys: str) -> None:
        """Saves a round trip for each, before many are read."""
        if missing := [key for key in keys if not self._knows(key)]:
            raise NotBrought(missing)

    def get(self, key: str, default: Any = None) -> Any:
        self.need(key)
        text = self.changes[key] if key in self.changes else self._brought.get(key)
        return default if text is None else json.loads(text)

    def keys(self, prefix: str) -> list[str]:
        if not prefix.startswith(self._whole):
            raise NotBrought(prefixes=[prefix])
        records = self._brought | self.changes
        return sorted(key for key, text in records.items() if key.startswith(prefix) and text)

    def values(self, prefix: str) -> list[Any]:
        return [self.get(key) for key in self.keys(prefix)]

    def put(self, key: str, value: object) -> None:
        self.changes[key] = to_json(value)

    def remove(self, key: str) -> None:
        self.changes[key] = None

    def _knows(self, key: str) -> bool:
        return key in self.changes or key in self._brought or key.startswith(self._whole)


def to_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), default=dt.date.isoformat)
