"""Runs a command's work over its puzzles, and prints the reports as they come."""

from __future__ import annotations

import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NoReturn, TypeVar

import click

from nurikabe.cli.output import Exit, warn
from nurikabe.cli.progress import Progress
from nurikabe.formats import Entry
from nurikabe.model import InputError, NurikabeError, Puzzle
from nurikabe.workers import Batch

Item = TypeVar("Item")
Value = TypeVar("Value")


@dataclass(frozen=True, slots=True)
class Report:
    """What a command has to say about one item."""

    text: str = ""
    status: int = Exit.OK
    note: str = ""
    """A line for standard error."""
    last: bool = False
    """Ends the batch, as nothing after it is worth doing."""
    aside: str = ""
    """Another line for standard error, about the input."""
    puzzle: Puzzle | None = None
    """One that was made, by which a series tells a repeat."""


def run(
    work: Callable[[Item], Report],
    items: Iterable[Item | InputError],
    *,
    jobs: int | None = 1,
    scheduler: str | None = None,
    spaced: bool = False,
    between: str = "",
) -> NoReturn:
    """Prints each item's report, or its error, in order, and exits with the highest status.

    `between` is printed between two reports; `spaced` makes that a blank line.
    """
    printer = _Printer("\n" if spaced else between)
    with Batch(work, items, jobs, scheduler) as batch:
        try:
            with Progress(items) as progress:
                for item, outcome in _unrepeated(batch, items):
                    with _uninterrupted(), progress.step():
                        printer.show(item, outcome)
                    if printer.ended:
                        break
        except KeyboardInterrupt:
            in_order = printer.count
            for item, outcome in _unrepeated(batch.finished_early(), items):
                printer.show(item, outcome)
            gaps = " (some unfinished ones before them are missing)" * (printer.count > in_order)
            warn(f"interrupted, with {printer.count:,} done{gaps}")
            raise
    raise click.exceptions.Exit(printer.status)


def collect(
    work: Callable[[Item], Value | Report],
    items: Iterable[Item | InputError],
    jobs: int | None,
    scheduler: str | None,
) -> tuple[list[Value], int]:
    """For a command that needs every value: returns them in order, with the highest status.

    An item that has no value gives a report or an error, which is printed as `run` would.
    """
    printer = _Printer("")
    values: list[Value] = []
    with Batch(work, items, jobs, scheduler) as batch, Progress(items) as progress:
        for item, outcome in _unrepeated(batch, items):
            with progress.step():
                if isinstance(outcome, Report | NurikabeError):
                    printer.show(item, outcome)
                else:
                    values.append(outcome)
            if printer.ended:
                break
    return values, printer.status


def _unrepeated(
    results: Iterable[tuple[Item, Value]], items: object
) -> Iterator[tuple[Item, Value]]:
    """Where the items are a generator's `Series`, only the results that it admits."""
    admit = getattr(items, "admit", None)
    return (each for each in results if not admit or admit(getattr(each[1], "puzzle", None)))


class _Printer:
    def __init__(self, between: str) -> None:
        self.status: int = Exit.OK
        self.count = 0
        self.ended = False
        self._between = between
        self._before = ""

    def show(self, item: object, outcome: Report | NurikabeError) -> None:
        if isinstance(outcome, NurikabeError):
            outcome = Report(status=Exit.BAD_INPUT, note=_placed(item, outcome))
        if outcome.text:
            sys.stdout.write(self._before + outcome.text.removesuffix("\n") + "\n")
            sys.stdout.flush()
            self._before = self._between
        for line in filter(None, (outcome.note, outcome.aside)):
            warn(line)
        self.status = max(self.status, int(outcome.status))
        self.count += 1
        self.ended = outcome.last


def _placed(item: object, error: NurikabeError) -> str:
    """The error's message, with the puzzle that it is about unless it names its own place."""
    if not isinstance(item, Entry) or (isinstance(error, InputError) and error.source):
        return str(error)
    return str(InputError(str(error), item.source or item.id, item.line))


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back one Ctrl-C until the block ends, so that no record is left half written."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    if not in_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
        yield
        return

    def hold(*_: object) -> None:
        signal.signal(signal.SIGINT, signal.default_int_handler)

    signal.signal(signal.SIGINT, hold)
    try:
        yield
    finally:
        interrupted = signal.signal(signal.SIGINT, signal.default_int_handler) is not hold
    if interrupted:
        raise KeyboardInterrupt
