"""What a pool's jobs may be wrapped in."""

import json
from collections.abc import Callable, Iterator

from nurikabe.words import speaking

_END = object()


def as_json(job: Callable[[], object]) -> bytes:
    """The job's result, encoded in the worker, so that the server has only to pass it on."""
    return json.dumps(job(), ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def in_language(language: str, job: Callable[[], object]) -> object:
    """A job that streams does its work only as each item is taken."""

    def spoken(items: Iterator[object]) -> Iterator[object]:
        while True:
            with speaking(language):  # never across a `yield`, as the stream may be dropped there
                if (item := next(items, _END)) is _END:
                    return
            yield item

    with speaking(language):
        result = job()
    return spoken(result) if isinstance(result, Iterator) else result
