"""A real server for tests. It runs in this process, so a test can hold its clock and read its
database without the product having any route for either."""

import datetime as dt
import threading
from contextlib import contextmanager
from dataclasses import replace

import uvicorn
from sqlalchemy import select

from nurikabe.formats import read
from nurikabe.game.dealing import import_entry
from nurikabe.store.database import Database
from nurikabe.store.schema import games
from nurikabe.web.app import create_app
from nurikabe.web.server.serving import configure, listen, url_of
from nurikabe.web.settings import Settings, wall_clock
from support.waiting import PATIENCE, eventually


class Clock:
    """The real clock, shifted; or, when it is not `ticking`, one that only a test moves."""

    def __init__(self, *, ticking=True):
        self._real = wall_clock if ticking else lambda start=wall_clock(): start  # noqa: B008
        self._shift = 0

    def __call__(self):
        return self._real() + self._shift

    def set(self, instant):
        self._shift = round(dt.datetime.fromisoformat(instant).timestamp() * 1000) - self._real()

    def advance(self, **duration):
        self._shift += round(dt.timedelta(**duration).total_seconds() * 1000)


class LiveServer:
    def __init__(self, database, router=None, **settings):
        # Nothing is made ahead, to save CPU time; no priority is lowered, as tests share the cores.
        pools = {
            pool: replace(getattr(Settings(), pool), niceness=0, wait_seconds=PATIENCE)
            for pool in ("quick", "brought", "slow", "dealing", "pictures")
        }
        defaults = {"clock": Clock(), "rate_factor": 1000, "stock": 0, "warm": False, **pools}
        self.settings = Settings(database, **{**defaults, **settings})
        self.clock = self.settings.clock
        self.database = Database(database)
        self._router = router
        self._port = 0
        self._thread = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self.database.close()

    def start(self):
        listener = listen("127.0.0.1", self._port)
        self._port, self.url = listener.getsockname()[1], url_of(listener).rstrip("/")
        config = configure(self.settings)
        config.app = self._create_app
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=[[listener]], daemon=True)
        self._thread.start()
        eventually(lambda: self._server.started or not self._thread.is_alive())
        assert self._server.started

    def _create_app(self):
        app = create_app(self.settings)
        if self._router is not None:
            app.include_router(self._router)
        return app

    def stop(self):
        if self._thread is not None:
            self._server.should_exit = True
            self._thread.join()
            self._thread = None

    @property
    def services(self):
        return self._server.lifespan.state["services"]

    def solution(self, game_id):
        return stored_solution(self.database, game_id)


def stored_solution(database, game_id):
    """The indices of the sea's cells."""
    with database.transaction(write=False) as connection:
        signs = connection.scalar(select(games.c.solution).where(games.c.id == game_id))
    return {index for index, sign in enumerate(signs) if sign == "#"}


@contextmanager
def live_server(folder, puzzle=None, **settings):
    """A server with a SQLite database in `folder`. With a puzzle's text, it is `play INPUT`."""
    featured = import_entry(read(puzzle)[0]) if puzzle else None
    with LiveServer(str(folder / "games.sqlite3"), featured=featured, **settings) as server:
        yield server
