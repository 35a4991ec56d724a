"""A bare FastAPI echo on loopback, which `bench.load` measures the machine by."""

from contextlib import suppress
from typing import Any

import uvicorn
from fastapi import FastAPI

from nurikabe.web.server.serving import LOOPBACK, listen, url_of

app = FastAPI()


@app.post("/api/games/{game_id}/strokes")
async def echo(game_id: str, body: dict[str, Any]) -> dict[str, Any]:
    return body


if __name__ == "__main__":
    with listen(LOOPBACK, 0) as listener, suppress(KeyboardInterrupt):
        print(url_of(listener), flush=True)
        config = uvicorn.Config(app, log_level="warning", timeout_keep_alive=75)
        uvicorn.Server(config).run([listener])
