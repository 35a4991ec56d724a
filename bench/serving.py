"""What the server's benchmarks share: a server of their own on loopback, and a light client."""

from __future__ import annotations

import asyncio
import json
import re
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import psutil
from sqlalchemy import select

from nurikabe.store import schema
from nurikabe.store.database import Database

Json = dict[str, Any]

_LENGTH = re.compile(rb"content-length: (\d+)")
_COOKIE = re.compile(rb"set-cookie: (nurikabe_player_[^;]+)")


class Connection:
    """Speaks HTTP itself: a full client would take more of the cores than the server does."""

    def __init__(self, cookie: str = "", address: str | None = None) -> None:
        self.cookie = cookie
        self._from = f"X-Forwarded-For: {address}\r\n" if address else ""

    async def open(self, port: int) -> Connection:
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    def close(self) -> None:
        self._writer.close()

    async def send(self, method: str, path: str, body: Json | bytes = b"") -> tuple[int, bytes]:
        data = body if isinstance(body, bytes) else json.dumps(body, separators=(",", ":")).encode()
        self._writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {self.cookie}\r\n{self._from}"
            "Accept-Encoding: gzip\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(data)}\r\n\r\n".encode()
            + data
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        if cookie := _COOKIE.search(head):
            self.cookie = cookie[1].decode()
        if b"transfer-encoding: chunked" in head:
            return int(head[9:12]), await self._last_chunk()
        length = _LENGTH.search(head)
        return int(head[9:12]), await self._reader.readexactly(int(length[1]) if length else 0)

    async def _last_chunk(self) -> bytes:
        chunk = b""
        while size := int(await self._reader.readline(), 16):
            chunk = await self._reader.readexactly(size + 2)
        await self._reader.readline()
        return chunk


@contextmanager
def process(*arguments: str) -> Iterator[tuple[int, psutil.Process]]:
    """A Python module that prints its address and serves for the block; and its port."""
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as started:
        assert started.stdout is not None
        try:
            if not (port := re.search(r":(\d+)/", started.stdout.readline())):
                raise SystemExit("the server did not start")
            yield int(port[1]), psutil.Process(started.pid)
        finally:
            started.send_signal(signal.SIGINT)


def server(database: str, workers: int = 1) -> AbstractContextManager[tuple[int, psutil.Process]]:
    options = ["--port", "0", "--database", database, "--workers", str(workers)]
    return process("nurikabe", "serve", *options)


def require_empty(url: str) -> None:
    """So that no benchmark puts its players on a real leaderboard."""
    with Database(url) as database, database.transaction(write=False) as connection:
        if connection.execute(select(schema.players).limit(1)).first():
            raise SystemExit(f"{database} has players; a benchmark needs an empty database")
