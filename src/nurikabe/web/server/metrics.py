"""`/metrics`, for Prometheus. Only a server that was asked for it imports this."""

from __future__ import annotations

import os
import time
from contextlib import suppress

from fastapi import Response
from prometheus_client import CollectorRegistry, Counter, Histogram, exposition, multiprocess
from prometheus_client.core import GaugeMetricFamily
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from nurikabe.game.deals import PRESET_SIZES
from nurikabe.game.errors import RefusedError
from nurikabe.store import puzzles
from nurikabe.web.server.visitor import Visit
from nurikabe.web.settings import METRICS_FOLDER

_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.15, 0.5, 1, 3, 10, 30, 60)


class Metrics:
    """No label holds anything that a visitor chose, so the number of series is bounded."""

    def __init__(self) -> None:
        self._registry = registry = CollectorRegistry()
        self.answers = Counter(
            "nurikabe_answers", "Requests answered.", ["route", "status"], registry=registry
        )
        self.seconds = Histogram(
            "nurikabe_answer_seconds",
            "From a request's head to the end of its answer.",
            ["route"],
            buckets=_SECONDS,
            registry=registry,
        )
        self.paused = Counter(
            "nurikabe_paused_seconds",
            "What visitors have waited for going over their share.",
            registry=registry,
        )
        self.queued = Histogram(
            "nurikabe_queue_seconds",
            "What a job waited for a process, or to be turned away.",
            ["pool"],
            buckets=_SECONDS,
            registry=registry,
        )

    def note_wait(self, pool: str, seconds: float) -> None:
        self.queued.labels(pool).observe(seconds)

    async def metrics(self, visitor: Visit) -> Response:
        registry = self._registry
        if METRICS_FOLDER in os.environ:  # those of all the server's processes
            registry = CollectorRegistry()
            multiprocess.MultiProcessCollector(registry)
        text = exposition.generate_latest(registry)
        with suppress(RefusedError):  # the rest matters most when the database is down
            fresh = await visitor.services.database.read(puzzles.fresh_counts)
            text += exposition.generate_latest(_Stock(fresh))
        return Response(text, media_type=exposition.CONTENT_TYPE_LATEST)


class _Stock(CollectorRegistry):
    """Read when it is asked for, since all servers share it."""

    def __init__(self, fresh: dict[str, int]) -> None:
        self._fresh = fresh

    def collect(self) -> list[GaugeMetricFamily]:
        about = "Puzzles in stock that no one has been dealt."
        family = GaugeMetricFamily("nurikabe_fresh_puzzles", about, labels=["preset"])
        for preset in PRESET_SIZES:
            family.add_metric([preset], self._fresh.get(preset, 0))
        return [family]


class Measured:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        start, status = time.perf_counter(), 500

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            await send(message)

        try:
            await self._app(scope, receive, send_noting_status)
        finally:
            route = getattr(scope.get("endpoint"), "__name__", "other")
            self._metrics.answers.labels(route, status).inc()
            self._metrics.seconds.labels(route).observe(time.perf_counter() - start)
            if turn := scope["state"].get("turn"):
                self._metrics.paused.inc(turn.paused_seconds)
