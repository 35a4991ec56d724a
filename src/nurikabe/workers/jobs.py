"""What a pool's jobs may be wrapped in."""

import json
from collections.abc import Callable


def as_json(job: Callable[[], object]) -> bytes:
    """The job's result, encoded in the worker, so that the server has only to pass it on."""
    return json.dumps(job(), ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
