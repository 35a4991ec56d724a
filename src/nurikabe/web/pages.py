"""The browser's files, the one page that they share, and the API's own page."""

from __future__ import annotations

import hashlib
import mimetypes
from functools import cache
from pathlib import Path
from typing import Final

from fastapi import APIRouter, FastAPI, Request, Response
from fastapi.responses import FileResponse, HTMLResponse, RedirectResponse
from starlette.middleware.gzip import GZipMiddleware
from starlette.staticfiles import StaticFiles

from nurikabe.client import STATIC
from nurikabe.client.release import service_worker_for

PAGES: Final = frozenset(
    {"", "menu", "game", "daily", "custom", "leaderboards", "how-to-play", "settings", "open"}
    | {"learn", "editor", "progress"}
    | {"more", "weekly", "pack", "challenge"}
)
"""The first segment of each address that the browser's router knows."""

_NOT_PAGES = ("/api/", "/static/", "/engine/")
_SCRIPT = "text/javascript"
# Python would ask Windows' registry, where `.js` is often text/plain: a browser will not run that.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": _SCRIPT,
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
# FastAPI's own page loads Swagger UI from a CDN and starts it inline; the policy forbids both.
_API_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Nurikabe API</title>
<link rel="stylesheet" href="/docs/swagger/swagger-ui.css">
<main id="api"></main>
<script src="/docs/swagger/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>"""
_API_PAGE_SCRIPT = 'SwaggerUIBundle({url: "/openapi.json", dom_id: "#api", validatorUrl: null});'

router = APIRouter(include_in_schema=False)


def serve_pages(app: FastAPI, engine: Path | None) -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
    swagger = StaticFiles(packages=[("fastapi_offline", "static")])
    app.mount("/docs/swagger", GZipMiddleware(swagger, compresslevel=4))
    app.mount("/static", GZipMiddleware(StaticFiles(directory=STATIC), compresslevel=4))
    if engine is not None:  # its large files are compressed already
        app.mount("/engine", StaticFiles(directory=engine))
    app.include_router(router)


@cache
def _assets() -> tuple[str, list[str]]:
    """A hash of the static files, and their addresses."""
    files = sorted(path for path in STATIC.rglob("[!.]*") if path.is_file())
    addresses = [f"/static/{path.relative_to(STATIC).as_posix()}" for path in files]
    digest = hashlib.sha256("\n".join(addresses).encode())
    for path in files:
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16], addresses


@router.get("/assets.json")
def list_assets() -> dict[str, object]:
    version, files = _assets()
    return {"version": version, "files": files}


@router.get("/sw.js")
def service_worker() -> Response:
    version, files = _assets()
    return Response(service_worker_for(version, files), media_type=_SCRIPT)


@router.get("/manifest.webmanifest")
def manifest() -> Response:
    return FileResponse(STATIC / "manifest.webmanifest")


@router.get("/favicon.ico")
def favicon() -> Response:
    return RedirectResponse("/static/icon.svg")


@router.get("/docs")
def api_page() -> Response:
    return HTMLResponse(_API_PAGE)


@router.get("/docs/start.js")
def api_page_script() -> Response:
    return Response(_API_PAGE_SCRIPT, media_type=_SCRIPT)


def wants_page(request: Request) -> bool:
    return request.method == "GET" and not request.scope["path"].startswith(_NOT_PAGES)


def page(request: Request) -> Response:
    """What any address gets that is no route's or file's: the browser's router does the rest."""
    known = request.scope["path"].removeprefix("/").partition("/")[0] in PAGES
    return FileResponse(STATIC / "index.html", 200 if known else 404)
