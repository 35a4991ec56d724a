"""Answers each request in the language that it asks for."""

from __future__ import annotations

import re
from functools import lru_cache

from starlette.types import ASGIApp, Receive, Scope, Send

from nurikabe.words import ENGLISH, LANGUAGES, PSEUDO, speaking

_RANGE = re.compile(r"([a-z]+)[-a-z0-9]*(?:\s*;\s*q=([01](?:\.\d*)?))?")
_LONGEST = 200


class Spoken:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = (value for name, value in scope.get("headers", ()) if name == b"accept-language")
        with speaking(best_language(next(asked, b"")[:_LONGEST].decode("latin-1"))):
            await self._app(scope, receive, send)


@lru_cache(maxsize=256)
def best_language(header: str) -> str:
    if header == PSEUDO:
        return PSEUDO
    weighed = [(code, float(weight or 1)) for code, weight in _RANGE.findall(header.lower())]
    known = [(code, weight) for code, weight in weighed if weight and code in LANGUAGES]
    return max(known, key=lambda each: each[1], default=(ENGLISH, 0))[0]
