"""`nurikabe generate`"""

from __future__ import annotations

import re
import textwrap
from dataclasses import dataclass
from functools import partial

import click

from nurikabe.cli import options
from nurikabe.cli.entries import excluded, kept_grid
from nurikabe.cli.output import Exit, Style
from nurikabe.cli.running import Report, run
from nurikabe.formats import WRITERS, Entry, separator, write
from nurikabe.generator import (
    CHARACTERS,
    PRESETS,
    SYMMETRIES,
    TECHNIQUES,
    Generated,
    GenerationError,
    Request,
    Series,
    first_seed,
    fulfil,
    nth_seed,
)
from nurikabe.model import Puzzle

SIZES = ", ".join(f"{rows}x{cols} for {grade}" for grade, (rows, cols) in PRESETS.items())
NAMES = textwrap.wrap(", ".join(TECHNIQUES), 74, break_on_hyphens=False)


@dataclass(frozen=True)
class _Output:
    to_format: str | None
    with_solution: bool
    labels: bool
    style: Style


def _values(text: str) -> list[int]:
    if not re.fullmatch(r"\s*\d{1,9}(?:[\s,;]+\d{1,9})*[\s,;]*", text):
        raise click.BadParameter(f"{text!r} is not a list of numbers, such as 2,3,5.")
    return [int(number) for number in re.findall(r"\d+", text)]


@click.command(
    epilog="\n  ".join(["\b\nTechniques:", *NAMES])
    + "\n\n"
    + options.examples(
        "nurikabe generate --grade hard",
        "nurikabe generate --size 10x14 --grade medium --symmetry rotational --seed 7",
        "nurikabe generate --technique sea-bridge --to puzzlink",
        "nurikabe generate --grade hard --character giant --score 3.4-3.6",
        "nurikabe generate --keep birthday.txt --solution",
        "nurikabe generate --count 500 --exclude volume-1.jsonl --json > volume-2.jsonl",
    )
)
@click.option("--size", type=options.SIZE, metavar="ROWSxCOLS", help=f"By default, {SIZES}.")
@click.option(
    "--grade",
    type=click.Choice(list(PRESETS), case_sensitive=False),
    help="By default, that of the size's preset, or else medium.",
)
@click.option("--seed", type=int, metavar="S", help="Gives the same puzzles on every machine.")
@click.option(
    "--count", "-n", type=click.IntRange(1, 10**9), default=1, metavar="N", help="How many (1)."
)
@click.option(
    "--symmetry",
    type=click.Choice(SYMMETRIES, case_sensitive=False),
    help="Of the clues' places: a half turn, or left to right.",
)
@click.option("--max-island", type=click.IntRange(1), metavar="N", help="The largest clue allowed.")
@click.option(
    "--technique",
    type=click.Choice(TECHNIQUES, case_sensitive=False),
    metavar="NAME",
    help="Make puzzles that need this technique, one of those listed below.",
)
@click.option(
    "--character",
    type=click.Choice(list(CHARACTERS), case_sensitive=False),
    metavar="NAME",
    help=f"By default, each puzzle draws one: {', '.join(CHARACTERS)}.",
)
@click.option("--values", type=_values, metavar="N,N,...", help="The only clues allowed.")
@click.option("--max-trials", type=click.IntRange(0), metavar="N", help="In its explanation.")
@click.option("--score", metavar="LOW-HIGH", help="Difficulty within a grade, as `grade` gives it.")
@options.keep
@options.exclude
@click.option("--solution", "with_solution", is_flag=True, help="Draw each solution too.")
@options.labels
@options.to_format
@options.as_json
@options.timeout
@options.workers
def command(
    size: tuple[int, int] | None,
    grade: str | None,
    seed: int | None,
    count: int,
    symmetry: str | None,
    max_island: int | None,
    technique: str | None,
    character: str | None,
    values: list[int] | None,
    max_trials: int | None,
    score: str | None,
    keep: str | None,
    exclude: tuple[str, ...],
    with_solution: bool,
    labels: bool | None,
    to_format: str | None,
    as_json: bool,
    timeout: float | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Make new puzzles, each proved to have one solution.

    The techniques of a puzzle's grade finish it, and those of the grade below do not. Each is
    printed with its own seed, which makes it again when given with the same options. A run
    repeats no puzzle.
    """
    options.refuse_together(json=as_json, to=to_format not in (None, "json"))
    options.refuse_together(solution=with_solution, to=to_format not in (None, "json"))
    if to_format and (limit := WRITERS[to_format].largest_clue):
        max_island = min(max_island or limit, limit)
    wishes = symmetry, max_island, technique, character, values, max_trials, score
    request = Request.of(size, grade, *wishes, kept_grid(keep))
    if to_format:  # a size that the format cannot hold is refused before any work
        write(Puzzle(request.rows, request.cols, {}), to_format)
    style = Style.of_stdout()
    name = "json" if as_json else to_format
    output = _Output(name, with_solution, style.terminal if labels is None else labels, style)
    work = partial(_make, request, first_seed(seed), timeout, output)
    between = "\n" if style.terminal and not name else separator(name or "grid")
    run(work, Series(count, excluded(exclude)), jobs=jobs, scheduler=scheduler, between=between)


def _make(
    request: Request, first: int, timeout: float | None, output: _Output, number: int
) -> Report:
    try:
        made = fulfil(request, nth_seed(first, number), timeout)
    except GenerationError as error:
        if error.timed_out:
            return Report(status=Exit.TIMEOUT, note=str(error))
        # If the first cannot be made, the rest would only fail in the same way.
        return Report(status=Exit.BAD_INPUT, note=str(error), last=number == 0)
    if output.to_format:
        text = write(_entry(made, request, output.to_format), output.to_format)
        return Report(text, puzzle=made.puzzle)
    return Report(_drawn(made, output), puzzle=made.puzzle)


def _entry(made: Generated, request: Request, to_format: str) -> Entry:
    """Only json and janko have a place for a solution; the others would draw it on the puzzle."""
    wishes = {
        **{name: getattr(request, name) for name in ("symmetry", "max_island", "technique")},
        "character": made.character,
        "values": list(request.values) or None,
        "max_trials": request.max_trials,
    }
    given = {name: wish for name, wish in wishes.items() if wish is not None}
    return Entry(
        f"{request.rows}x{request.cols}-{made.grade}-{made.seed}",
        made.puzzle,
        solution=made.solution if to_format in ("json", "janko") else None,
        fields={"grade": made.grade, "seed": made.seed} | given,
    )


def _drawn(made: Generated, output: _Output) -> str:
    from nurikabe.render import Board

    style, puzzle = output.style, made.puzzle
    title = style.title(f"{puzzle.rows}x{puzzle.cols} {made.grade}")
    caption = style.caption(title + style.dim(f", {made.character}, seed {made.seed}"))
    empty = Board(puzzle, labels=output.labels)
    if not output.with_solution:
        return f"{caption}\n{style.board(empty)}"
    solved = Board(puzzle, made.solution, labels=output.labels)
    boards = style.side_by_side(empty, solved) or (
        f"{style.board(empty)}\n\n\n{style.caption('Its solution')}\n{style.board(solved)}"
    )
    return f"{caption}\n{boards}"
