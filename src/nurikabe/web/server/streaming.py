"""Answers that are sent piece by piece, as a worker finds them."""

import json
from collections.abc import AsyncIterator

from fastapi.responses import StreamingResponse

from nurikabe.game.errors import problem_of
from nurikabe.model import NurikabeError


def json_lines(items: AsyncIterator[object]) -> StreamingResponse:
    """An item a line. The status has been sent by then, so a refusal is the last line."""

    async def lines() -> AsyncIterator[str]:
        try:
            async for item in items:
                yield json.dumps(item) + "\n"
        except NurikabeError as error:
            yield json.dumps(problem_of(error)) + "\n"

    unbuffered = {"X-Accel-Buffering": "no"}  # for nginx
    return StreamingResponse(lines(), media_type="application/x-ndjson", headers=unbuffered)
