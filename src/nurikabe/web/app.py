"""The application: routes, pages, guards and services, put together."""

from __future__ import annotations

import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import import_module

from fastapi import FastAPI

from nurikabe import __version__
from nurikabe.native import COMPILED
from nurikabe.store import upkeep
from nurikabe.store.database import damaged_storage
from nurikabe.web import routes
from nurikabe.web.pages import serve_pages
from nurikabe.web.schemas.answers import Health
from nurikabe.web.server.cookies import COOKIE
from nurikabe.web.server.errors import DOCUMENTED, handle_errors
from nurikabe.web.server.guard import Guard
from nurikabe.web.server.language import Spoken
from nurikabe.web.server.services import Services
from nurikabe.web.server.shortcut import SaveShortcut
from nurikabe.web.server.turns import Turns
from nurikabe.web.server.visitor import Visit
from nurikabe.web.settings import Settings

_DESCRIPTION = f"""
A player is a cookie, which the first write that needs one sets: `{COOKIE}_SITE`, or
`{COOKIE}` where that is absent.
A cell is `row * cols + col`, but `[row, col]` in hints, lessons and walk-throughs.
Fields that end in `_at` are milliseconds since the epoch.
Messages, hints and lessons are in the language of `Accept-Language`, or else in English.
"""


def create_app(settings: Settings) -> FastAPI:
    on_wait = None

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with Services.running(settings, on_wait) as services:
            yield {"services": services}

    app = FastAPI(
        title="Nurikabe",
        version=__version__,
        description=_DESCRIPTION,
        lifespan=lifespan,
        responses=DOCUMENTED,
        generate_unique_id_function=lambda route: route.name,
        redirect_slashes=False,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # sought at each request
    )
    app.add_middleware(SaveShortcut)
    app.add_middleware(Turns)
    app.add_middleware(Guard)  # outside the others, so that a slow upload holds no turn
    app.add_middleware(Spoken)
    if settings.metrics:
        from nurikabe.web.server.metrics import Measured, Metrics

        metrics = Metrics()
        on_wait = metrics.note_wait
        app.add_middleware(Measured, metrics)
        app.get("/metrics", include_in_schema=False)(metrics.metrics)
    handle_errors(app)
    for module in pkgutil.iter_modules(routes.__path__):
        app.include_router(import_module(f"{routes.__name__}.{module.name}").router, prefix="/api")
    app.get("/health", tags=["operators"])(health)
    serve_pages(app, settings.engine)
    return app


async def health(visitor: Visit) -> Health:
    """503 while the database cannot be read, and from when it is found to be damaged."""
    database = visitor.services.database
    await database.read(upkeep.probe)
    if database.damaged:
        raise damaged_storage()
    return Health(version=__version__, compiled=COMPILED, site=visitor.services.site)
