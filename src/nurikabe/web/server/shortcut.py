"""A way past FastAPI's routing and dependencies for a plain save: they are a third of its cost.

It calls the route's own function. Whatever is unusual or malformed goes the usual way.
"""

from __future__ import annotations

import re

from fastapi import Request, Response
from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from nurikabe.model import NurikabeError
from nurikabe.web.routes.games import save_strokes
from nurikabe.web.schemas import requests
from nurikabe.web.server.errors import answer_refusal
from nurikabe.web.server.raw_json import RawJson
from nurikabe.web.server.visitor import Visitor

_PATH = re.compile(r"/api/games/([0-9a-f]{16})/strokes")
_JSON = (b"content-type", b"application/json")
_LONGEST_BODY = 4096  # so that no long one is parsed twice


class SaveShortcut:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("method") == "POST" and _PATH.fullmatch(scope["path"])
        if not (path and (body := _plain_body(scope))):
            await self._app(scope, receive, send)
            return
        scope["endpoint"] = save_strokes
        request = Request(scope, receive)
        try:
            saved = await save_strokes(Visitor(request), path[1], body)
            response: Response = RawJson(saved.model_dump_json())
        except NurikabeError as error:
            response = await answer_refusal(request, error)
        await response(scope, receive, send)


def _plain_body(scope: Scope) -> requests.Save | None:
    body = scope["state"]["body"]
    if len(body) > _LONGEST_BODY or _JSON not in scope["headers"]:
        return None
    try:
        return requests.Save.model_validate_json(body)
    except ValidationError:
        return None
