"""The arguments and options that mean the same on every command."""

from __future__ import annotations

import math
import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from nurikabe.formats import READ_FORMATS, WRITE_FORMATS
from nurikabe.model import InputError, check_size
from nurikabe.render.lengths import PAPERS, length, paper_size
from nurikabe.words import LANGUAGES

Command = TypeVar("Command", bound=Callable[..., Any])


def _size(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX×]\s*(\d{1,9}))?\s*", text)):
        raise click.BadParameter(f"{text!r} is not a size such as 10x12 (rows, then columns).")
    rows, cols = int(found[1]), int(found[2] or found[1])
    try:
        check_size(rows, cols)
    except InputError as error:
        raise click.BadParameter(f"{error}.") from None
    return rows, cols


SIZE = click.types.convert_type(_size)
SIZE.name = "size"


def spelt(name: str, parse: Callable[[str], object], *, parsed: bool = False) -> Any:
    """The type of an option that `parse` reads. It stays text, unless it is wanted `parsed`."""

    def convert(text: str) -> object:
        try:
            result = parse(text)
        except InputError as error:
            raise click.BadParameter(f"{error}.") from None
        return result if parsed else text

    kind = click.types.convert_type(convert)
    kind.name = name
    return kind


LENGTH = spelt("length", length)
PAPER = spelt("size", paper_size)
PAPER.choices = tuple(PAPERS)  # the names that are promised


def inputs(command: Command) -> Command:
    """INPUT... and --from, as `inputs` and `from_format`."""
    from_format = click.option(
        "--from",
        "from_format",
        type=click.Choice(READ_FORMATS, case_sensitive=False),
        metavar="FORMAT",
        help=f"Read the input as this, where it could be mistaken: {', '.join(READ_FORMATS)}.",
    )
    return click.argument("inputs", nargs=-1, metavar="[INPUT]...")(from_format(command))


def to_format_of(*, required: bool) -> Callable[[Command], Command]:
    return click.option(
        "--to",
        "to_format",
        type=click.Choice(WRITE_FORMATS, case_sensitive=False),
        required=required,
        metavar="FORMAT",
        help=f"Write in this format: {', '.join(WRITE_FORMATS)}.",
    )


def _check_seconds(ctx: click.Context, param: click.Parameter, value: float | None) -> float | None:
    if value is not None and not value >= 0:  # written so that NaN fails too
        raise click.BadParameter(f"{value:g} is not a number of seconds, 0 or more.")
    return None if value == math.inf else value


def timeout_of(default: float | None) -> Callable[[Command], Command]:
    return click.option(
        "--timeout",
        type=float,
        default=default,
        show_default=True,
        callback=_check_seconds,
        metavar="SECONDS",
        help="Give up on a puzzle after this long.",
    )


def workers(command: Command) -> Command:
    """--jobs and --scheduler."""
    jobs = click.option(
        "--jobs",
        "-j",
        type=click.IntRange(1, 1024),
        metavar="N",
        help="Work on this many puzzles at once; by default, one per core.",
    )
    scheduler = click.option(
        "--scheduler", metavar="ADDRESS", help="Do the work on the Dask cluster at this address."
    )
    return jobs(scheduler(command))


to_format = to_format_of(required=False)
timeout = timeout_of(None)
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, one record a line.")
language = click.option(
    "--language",
    type=click.Choice(LANGUAGES, case_sensitive=False),
    help="The language of all that a reader sees; by default, English.",
)
paper = click.option(
    "--paper",
    type=PAPER,
    help="The size of a PDF's pages: a4 (the default), letter, a5, or like 6x9in or 148x210mm.",
)
keep = click.option(
    "--keep",
    metavar="FILE",
    help="A grid whose clues stay, whose ? are clues, and whose # and + are so in the solution.",
)
exclude = click.option(
    "--exclude",
    multiple=True,
    metavar="FILE",
    help="Make none of these puzzles again, turned or mirrored either. May be repeated.",
)
labels = click.option(
    "--labels/--no-labels",
    default=None,
    help="Label the columns and rows; by default, only in a terminal.",
)


def examples(*lines: str) -> str:
    """A command's `epilog`."""
    return "\n  ".join(["\b\nExamples:", *lines])


def refuse_together(**given: object) -> None:
    """Fails if more than one of these options was given. The keywords are the options' names."""
    names = [f"--{name.replace('_', '-')}" for name, value in given.items() if value]
    if len(names) > 1:
        raise click.UsageError(f"{names[0]} and {names[1]} cannot be used together.")
