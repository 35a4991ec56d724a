"""A player who speaks the API, and the `nurikabe` command as a process that can be killed."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress

import httpx

from support.deals import SMALL
from support.waiting import PATIENCE


class Client(httpx.Client):
    def __init__(self, url, **options):
        # Loading certificates would take most of a test's time, and these servers are plain HTTP.
        super().__init__(base_url=url, timeout=PATIENCE, trust_env=False, verify=False, **options)

    def begin(self, kind="imported", **wish):
        wish = {"text": SMALL, **wish} if kind == "imported" else wish
        return ok(self.post("/api/games", json={"kind": kind, **wish}))

    def save(self, game, seq, *strokes, **fields):
        body = {"seq": seq, "strokes": strokes, **fields}
        return self.post(f"/api/games/{game['id']}/strokes", json=body)

    def check(self, game, seq, key="first"):
        return self.post(f"/api/games/{game['id']}/check", json={"seq": seq, "key": key})

    def load(self, game):
        return ok(self.get(f"/api/games/{game['id']}"))

    def menu(self, zone="UTC"):
        return ok(self.get("/api/menu", params={"zone": zone}))

    def win(self, server, game, **fields):
        stroke = paint(sea=sorted(server.solution(game["id"])))
        return ok(self.save(game, self.load(game)["seq"], stroke, **fields))["result"]


def paint(ms=0, **cells):
    return {"kind": "paint", "ms": ms, **cells}


def ok(response):
    assert response.status_code == httpx.codes.OK, response.text
    return response.json()


def refusal(response):
    """The status and the code, of a refusal that must also have a message."""
    assert response.json()["message"]
    return response.status_code, response.json()["error"]


class ServerProcess:
    def __init__(self, *arguments, **environment):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "nurikabe", *map(str, arguments), "--port", "0"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env={**os.environ, **environment},
            process_group=0,
        )

    def __enter__(self):
        announced = re.search(r"http://\S+", self.process.stdout.readline())
        assert announced, self.process.communicate()[1]
        self.url = announced[0]
        return self

    def __exit__(self, *_):
        self.kill()
        self.process.communicate()

    def kill(self):
        """The server and its workers, with no chance to tidy up."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
