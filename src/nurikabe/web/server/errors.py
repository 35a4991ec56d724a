"""Every failure as `{"error": code, "message": sentence}`, with a fitting status."""

from __future__ import annotations

from typing import Any, Final

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from nurikabe.game.errors import STATUS, Code, ConflictError, RefusedError, problem_of
from nurikabe.model import NurikabeError
from nurikabe.web import pages
from nurikabe.web.schemas.answers import Problem
from nurikabe.web.server import views
from nurikabe.web.server.raw_json import RawJson, spliced
from nurikabe.web.server.visitor import Visitor
from nurikabe.words import say_as

DOCUMENTED: Final[dict[int | str, dict[str, Any]]] = {
    "4XX": {"model": Problem, "description": "Refused; `error` names the cause."},
    503: {"model": Problem, "description": "Nothing was lost. Try again after `Retry-After`."},
}


def response_to(error: NurikabeError, game_json: str | None = None) -> Response:
    problem = Problem(**problem_of(error))
    plain = problem.model_dump_json(exclude={"game"})
    response = RawJson(spliced(problem, "game", game_json) if game_json else plain)
    response.status_code = STATUS[problem.error]
    if isinstance(error, RefusedError) and error.retry_seconds is not None:
        response.headers["Retry-After"] = str(error.retry_seconds)
    return response


async def answer_refusal(request: Request, error: NurikabeError) -> Response:
    if not isinstance(error, ConflictError):
        return response_to(error)
    try:
        return response_to(error, await Visitor(request).read(views.load_game, error.game_id))
    except RefusedError as other:
        return response_to(other)


def handle_errors(app: FastAPI) -> None:
    app.exception_handler(NurikabeError)(answer_refusal)

    @app.exception_handler(RequestValidationError)
    async def malformed(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        # The validator's own words are English, and for a programmer.
        message = say_as(
            "a malformed request", "{place}: {fault}.", place=place, fault=first["msg"]
        )
        return response_to(RefusedError("invalid", message))

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        code: Code = "not-found" if error.status_code == STATUS["not-found"] else "invalid"
        if code == "not-found" and pages.wants_page(request):
            return pages.page(request)
        response = response_to(RefusedError(code, f"{error.detail}."))
        response.status_code = error.status_code
        response.headers.update(error.headers or {})
        return response
