"""What holds for every request: security headers, no cross-site writes, and a bounded body."""

from __future__ import annotations

from typing import Final

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nurikabe.game.errors import RefusedError
from nurikabe.web.server.errors import response_to
from nurikabe.web.server.turns import Turns
from nurikabe.web.settings import MAX_BODY_BYTES
from nurikabe.words import grouped, say

CONTENT_SECURITY_POLICY: Final = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", CONTENT_SECURITY_POLICY.encode()),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
]
_PRIVATE = [*_HEADERS, (b"cache-control", b"no-store")]
_REVALIDATED = [*_HEADERS, (b"cache-control", b"no-cache")]
# A worker has the policy of its own script, so no page is allowed to compile WebAssembly.
_ENGINE_WORKER = "/static/engine/worker.js"
_COMPILING = f"{CONTENT_SECURITY_POLICY}; script-src 'self' 'wasm-unsafe-eval'".encode()
_FOR_ENGINE_WORKER = [(b"content-security-policy", _COMPILING), *_REVALIDATED[1:]]
_UNCACHED = ("/api/", "/health", "/metrics")
_READING = ("GET", "OPTIONS")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        added = _PRIVATE if scope["path"].startswith(_UNCACHED) else _REVALIDATED
        if scope["path"] == _ENGINE_WORKER:
            added = _FOR_ENGINE_WORKER

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)

        app = self._app
        if scope["method"] == "HEAD":  # FastAPI's routes lack it; the server leaves out the body
            scope = {**scope, "method": "GET"}
        if scope["method"] not in _READING:
            try:
                _require_same_origin(Headers(scope=scope))
                receive = await _with_whole_body(scope, receive)
            except RefusedError as error:
                app = Turns(response_to(error))
        await app(scope, receive, send_with_headers)


def _require_same_origin(headers: Headers) -> None:
    """A browser says where a write comes from. A request that does not say is no browser's."""
    if site := headers.get("sec-fetch-site"):
        same = site in ("same-origin", "none")
    elif origin := headers.get("origin"):
        same = origin.partition("://")[2] == headers.get("host")
    else:
        same = True
    if not same:
        raise RefusedError("cross-site", say("Only the game's own pages may change anything."))


async def _with_whole_body(scope: Scope, receive: Receive) -> Receive:
    """Counts what arrives, since a chunked body declares no length."""
    body = bytearray()
    while True:
        message = await receive()
        body += message.get("body", b"")
        if len(body) > MAX_BODY_BYTES:
            scope["state"]["body"] = body  # for which the visitor is charged
            refusal = say("A request holds {most} bytes at most.", most=grouped(MAX_BODY_BYTES))
            raise RefusedError("too-large", refusal)
        if not message.get("more_body"):
            break
    whole = scope["state"]["body"] = bytes(body)
    unread = [{**message, "body": whole}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
