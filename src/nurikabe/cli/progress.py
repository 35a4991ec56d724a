"""A line at the foot of the terminal that shows how far a long batch has come."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from operator import length_hint
from typing import Self

from nurikabe.cli.output import terminal_columns

QUIET_SECONDS = 1.0
REDRAW_SECONDS = 0.2
BAR_WIDTH = 24


class Progress:
    """Draws on standard error, if that is a terminal, once the work has lasted a while."""

    def __init__(self, items: object) -> None:
        self.done = 0
        self._items = items
        self._started = time.monotonic()
        self._line = ""
        self._lock = threading.Lock()
        self._stopped = threading.Event()

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            threading.Thread(target=self._keep_drawing, daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._stopped.set()
            self._draw("")

    @contextmanager
    def step(self) -> Iterator[None]:
        """Counts an item as done, and lifts the line while its result is printed."""
        with self._lock:
            line = self._line
            self._draw("")
            yield
            self.done += 1
            self._draw(line)

    def _keep_drawing(self) -> None:
        if self._stopped.wait(QUIET_SECONDS):
            return
        total = length_hint(self._items)
        while not self._stopped.wait(REDRAW_SECONDS):
            line = describe(self.done, total, time.monotonic() - self._started)
            with self._lock:
                if not self._stopped.is_set():
                    self._draw(line[: terminal_columns(sys.stderr.fileno()) - 1])

    def _draw(self, line: str) -> None:
        if line or self._line:
            sys.stderr.write(f"\r{line.ljust(len(self._line))}\r")
            sys.stderr.flush()
        self._line = line


def describe(done: int, total: int, seconds: float) -> str:
    """The progress line. `total` is 0 where it is not known."""
    if total < max(2, done):
        return f"{done:,} done, {_clock(seconds)}" if done else f"working, {_clock(seconds)}"
    bar = "#" * (BAR_WIDTH * done // total)
    left = f", about {_clock(seconds * (total - done) / done)} left" if done else ""
    return f"[{bar:-<{BAR_WIDTH}}] {done:,} of {total:,}, {_clock(seconds)}{left}"


def _clock(seconds: float) -> str:
    minutes, second = divmod(round(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
