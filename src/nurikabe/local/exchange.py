"""One request, worked out in steps, between which the page reads and writes the records.

Nothing is remembered from one request to the next, so any number of tabs can share the records,
and a worker can be ended at any moment.
"""

from __future__ import annotations

import json
import pkgutil
from collections.abc import Iterator
from importlib import import_module
from urllib.parse import parse_qsl, unquote, urlsplit

from nurikabe.game.errors import STATUS, ConflictError, RefusedError, problem_of
from nurikabe.local import games, routes
from nurikabe.local.shelf import NotBrought, Shelf, to_json
from nurikabe.local.visit import ROUTES, File, Visit
from nurikabe.model import NurikabeError
from nurikabe.words import ENGLISH, say, speaking

for _module in pkgutil.iter_modules(routes.__path__):
    import_module(f"{routes.__name__}.{_module.name}")


class Exchange:
    def __init__(
        self, method: str, address: str, content: bytes, now: int, language: str = ENGLISH
    ) -> None:
        self._language = language
        parts = urlsplit(address)
        self._method, self._path = method, unquote(parts.path)
        self._visit = Visit(dict(parse_qsl(parts.query)), content, now)
        self._pieces: Iterator[bytes] = iter(())

    def step(self, now: int, brought: str | None = None) -> str:
        """In JSON, either the `keys` and `prefixes` of the records that are `wanted` next, or the
        answer's `status`, `headers` and whether it `streams`, with the `changes` to store first.

        `brought` has those `records` and `prefixes`. Without it, all that was brought before is
        forgotten: the page starts afresh when another tab has written meanwhile.
        """
        visit = self._visit
        if brought is None:
            visit.shelf = Shelf()
        else:
            visit.shelf.take(**json.loads(brought))
        visit.shelf.changes, visit.now, visit.jobs_asked = {}, now, 0
        try:
            with speaking(self._language):
                status, answer = self._run()
        except NotBrought as missing:
            return to_json({"wanted": missing.wanted})
        headers = answer.headers if isinstance(answer, File) else {}
        self._pieces = _pieces_of(answer)
        head = {"status": status, "headers": headers, "streams": isinstance(answer, Iterator)}
        return to_json({**head, "changes": visit.shelf.changes})

    def next_piece(self) -> bytes | None:
        """Of the answer's body. A stream has many, each worked out when it is asked for."""
        with speaking(self._language):
            return next(self._pieces, None)

    def _run(self) -> tuple[int, object]:
        try:
            answer = self._route()
        except NurikabeError as error:
            self._visit.shelf.changes = {}
            problem: dict[str, object] = {**problem_of(error)}
            if isinstance(error, ConflictError):
                shelf = self._visit.shelf
                problem["game"] = games.view(shelf, games.load(shelf, error.game_id))
            return STATUS[problem_of(error)["error"]], problem
        return (204 if answer is None else 200), answer

    def _route(self) -> object:
        for method, pattern, route in ROUTES:
            if method == self._method and (found := pattern.fullmatch(self._path)):
                return route(self._visit, **found.groupdict())
        raise RefusedError("not-found", say("This needs a server, and this site has none."))


def _pieces_of(answer: object) -> Iterator[bytes]:
    if isinstance(answer, File):
        yield answer.content
    elif isinstance(answer, Iterator):
        try:
            for item in answer:
                yield f"{to_json(item)}\n".encode()
        except NurikabeError as error:
            yield f"{to_json(problem_of(error))}\n".encode()
    elif answer is not None:
        yield to_json(answer).encode()
