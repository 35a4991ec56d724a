"""Running the application under uvicorn, in one process or several."""

from __future__ import annotations

import copy
import gc
import multiprocessing
import os
import signal
import socket
import threading
from contextlib import closing, nullcontext, suppress
from functools import partial
from http.client import HTTPConnection, HTTPException
from multiprocessing.process import BaseProcess
from tempfile import TemporaryDirectory

import uvicorn
from fastapi import FastAPI
from uvicorn.config import LOGGING_CONFIG
from uvicorn.supervisors import Multiprocess

from nurikabe.model import InputError, NurikabeError
from nurikabe.web.app import create_app
from nurikabe.web.schemas.answers import Health
from nurikabe.web.settings import METRICS_FOLDER, Settings
from nurikabe.workers import keep_to_one_core

DEFAULT_PORT = 8642
LOOPBACK = "127.0.0.1"
_ASKING_SECONDS = 3
_LONGEST_HEALTH = 1000
_BACKLOG = 2048
_SHUTDOWN_SECONDS = 3
_YOUNG_OBJECTS = 20_000
"""Between collections. At Python's few hundred, each request in flight is walked many times."""


def listen(host: str, port: int | None) -> socket.socket:
    """A socket that already accepts connections. Without a port: the usual one, or any free one."""
    if port is None:
        with suppress(InputError):
            return listen(host, DEFAULT_PORT)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # Without the protocol's name, asyncio would leave Nagle's 40 ms delay on for each connection.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
        listener.bind((host, port or 0))
        listener.listen(_BACKLOG)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        listener.close()
        cause = getattr(error, "strerror", error)
        raise InputError(f"cannot listen on {host} port {port or DEFAULT_PORT}: {cause}") from None
    return listener


def site_at(port: int) -> str | None:
    """The id of the database that a game server on this machine's port serves, if one answers."""
    with closing(HTTPConnection(LOOPBACK, port, timeout=_ASKING_SECONDS)) as connection:
        try:
            connection.request("GET", "/health")
            return Health.model_validate_json(connection.getresponse().read(_LONGEST_HEALTH)).site
        except (OSError, HTTPException, ValueError):
            return None


def url_of(listener: socket.socket) -> str:
    """Where a browser on this machine finds the server."""
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _stop_with(parent: BaseProcess) -> None:
    """A supervisor that was killed cannot stop its servers, and they would hold the port."""
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


def _start_process(settings: Settings) -> FastAPI:
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_with, args=[parent], daemon=True).start()
    keep_to_one_core()
    app = create_app(settings)
    # A full collection walks every object that the imports made, and holds up all saves meanwhile.
    gc.collect()
    gc.freeze()
    gc.set_threshold(_YOUNG_OBJECTS)
    return app


def configure(settings: Settings, workers: int = 1) -> uvicorn.Config:
    logs = copy.deepcopy(LOGGING_CONFIG)
    logs["loggers"]["nurikabe"] = {"handlers": ["default"], "level": "WARNING"}
    return uvicorn.Config(
        partial(_start_process, settings),
        factory=True,
        workers=workers,
        lifespan="on",
        ws="none",
        log_config=logs,
        log_level="warning",
        access_log=False,
        server_header=False,
        backlog=_BACKLOG,
        timeout_keep_alive=75,  # longer than a proxy's, which must be the one to hang up
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=60,
    )


def serve(settings: Settings, listener: socket.socket, workers: int) -> None:
    """Serves until Ctrl-C or SIGTERM. Of several processes, one that dies is replaced."""
    config = configure(settings, workers)
    if workers > 1:
        with (
            TemporaryDirectory(prefix="nurikabe-") if settings.metrics else nullcontext() as folder
        ):
            if folder:
                os.environ[METRICS_FOLDER] = folder
            Multiprocess(config, [listener]).run()
        return
    server = uvicorn.Server(config)
    with suppress(KeyboardInterrupt):
        server.run([listener])
        if not server.started:
            raise NurikabeError("the server could not start")
