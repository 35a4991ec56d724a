"""The browser's back end in this process, with a dict where the page has IndexedDB."""

import json

import httpx

from nurikabe import solve
from nurikabe.local import Exchange
from nurikabe.model import SEA
from nurikabe.model.puzzle import read_grid
from support.api import Client


class LocalBackEnd(httpx.BaseTransport):
    def __init__(self, clock, records=None):
        self.clock, self.records = clock, dict(records or {})
        self.records_read = 0

    def client(self):
        return Client("http://site", transport=self)

    def handle_request(self, request):
        exchange = Exchange(request.method, str(request.url), request.read(), self.clock())
        step = json.loads(exchange.step(self.clock()))
        while wanted := step.get("wanted"):
            prefixes = tuple(wanted["prefixes"])
            keys = wanted["keys"] + [key for key in self.records if key.startswith(prefixes)]
            self.records_read += len(keys)
            records = {key: self.records.get(key) for key in keys}
            brought = {"records": records, "prefixes": prefixes}
            step = json.loads(exchange.step(self.clock(), json.dumps(brought)))
        changed = self.records | step["changes"]
        self.records = {key: text for key, text in changed.items() if text is not None}
        content = b"".join(iter(exchange.next_piece, None))
        return httpx.Response(step["status"], headers=step["headers"], content=content)


def sea_of(game):
    """The solution of a game as the API shows it, from any back end."""
    states = solve(read_grid("\n".join(game["grid"]))).solution.states
    return [cell for cell, state in enumerate(states) if state == SEA]
