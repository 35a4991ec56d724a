"""The cookies that say which player a browser is.

A browser sends a host's cookies to every port of it. So each site has a cookie of its own name.
The plain name, which is all that version 1.0 and its scripts know, is kept up as well, unless
another site on the host has taken it.
"""

from __future__ import annotations

from typing import Final

from starlette.requests import HTTPConnection
from starlette.responses import Response

from nurikabe.store import upkeep

COOKIE: Final = "nurikabe_player"
_SECONDS = upkeep.DAYS_IF_COOKIE_ONLY * upkeep.DAY_MS // 1000


class PlayerCookies:
    def __init__(self, request: HTTPConnection, site: str) -> None:
        self._secure = request.scope["scheme"] == "https"
        self.headers: list[tuple[bytes, bytes]] = []
        """For the answer."""
        self._own_name = f"{COOKIE}_{site}"
        own, plain = request.cookies.get(self._own_name), request.cookies.get(COOKIE)
        self.token = own or plain
        self._plain = plain
        self._holds_plain_name = plain in (None, own)

    def note_known(self) -> None:
        """The token has turned out to be one of this site's."""
        self._holds_plain_name |= self.token == self._plain

    def sign_in(self, token: str) -> None:
        self.token = token
        self._set(token, _SECONDS)

    def sign_out(self) -> None:
        self.token = None
        self._set("", 0)

    def _set(self, value: str, seconds: int) -> None:
        response = Response(status_code=204)  # which has no other headers
        for name in [COOKIE, self._own_name] if self._holds_plain_name else [self._own_name]:
            response.set_cookie(
                name, value, seconds, httponly=True, samesite="lax", secure=self._secure
            )
        self.headers = response.raw_headers
