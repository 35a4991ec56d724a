"""`nurikabe book`"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from nurikabe import render
from nurikabe.cli import options
from nurikabe.cli.entries import at_keyboard, entries, excluded, title_of
from nurikabe.cli.output import NOT_UNIQUE, Exit, counted, json_line, safe, warn, write_file
from nurikabe.cli.running import Report, collect
from nurikabe.formats import Entry
from nurikabe.model import InputError, NurikabeError

FRESH_GRADES = ("easy", "medium", "hard", "expert")
FRESH_COUNT = 16


@click.command(
    epilog=options.examples(
        "nurikabe book pack.jsonl --title 'Winter Islands' -o winter.pdf",
        "nurikabe book --count 24 --per-page 6 --paper letter -o fresh.pdf",
        "nurikabe book --size 10x10 --grade medium --grade hard --seed 7 -o tens.pdf",
    )
)
@options.inputs
@click.option("--output", "-o", required=True, metavar="FILE", help="The PDF to write.")
@click.option("--title", default="Nurikabe", help="For the cover and the head of each page.")
@options.paper
@click.option(
    "--per-page", type=click.IntRange(1, 6), default=4, metavar="N", help="Puzzles on a page (4)."
)
@click.option("--answers/--no-answers", default=True, help="Print the answers at the back.")
@click.option(
    "--font",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A font for titles: a .ttf, .ttc or .otf file.",
)
@click.option(
    "--count",
    type=click.IntRange(1, 10_000),
    metavar="N",
    help=f"Make this many fresh puzzles ({FRESH_COUNT}).",
)
@click.option(
    "--grade",
    "grades",
    type=click.Choice(FRESH_GRADES, case_sensitive=False),
    multiple=True,
    help="Their grade; repeat it for several. By default, all four.",
)
@click.option(
    "--size", type=options.SIZE, metavar="ROWSxCOLS", help="Their size; by default, each grade's."
)
@click.option("--seed", type=int, help="The same seed makes the same book.")
@options.exclude
@options.timeout_of(60)
@options.as_json
@options.workers
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    output: str,
    title: str,
    paper: str,
    per_page: int,
    answers: bool,
    font: Path | None,
    count: int | None,
    grades: tuple[str, ...],
    size: tuple[int, int] | None,
    seed: int | None,
    exclude: tuple[str, ...],
    timeout: float | None,
    as_json: bool,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Make a print-ready PDF of your puzzles, or of fresh ones.

    A puzzle without exactly one solution is left out, and the exit status is then that of solve.
    """
    from nurikabe.render.pdf import checked_title

    kept: list[Entry]
    fresh = any(option not in (None, ()) for option in (count, grades, size, seed, exclude))
    if fresh and inputs:
        raise click.UsageError(
            "--count, --grade, --size, --seed and --exclude make puzzles: give no INPUT."
        )
    _check_output(output, as_json)
    title = checked_title(title, font)  # before the slow part

    if fresh or (not inputs and at_keyboard()):
        from nurikabe.generator import Series, first_seed

        seed, earlier, kept, status = first_seed(seed), list(excluded(exclude)), [], 0
        for grade, share in _shares(count or FRESH_COUNT, grades or FRESH_GRADES).items():
            work = partial(_generate, size, grade, seed, timeout)
            made, status = collect(work, Series(share, earlier), jobs, scheduler)
            if status:  # half of the book that was asked for is not that book
                kept = []
                break
            kept += made
        remake = f"; --seed {seed} makes them again"
    else:
        found = entries(inputs, from_format)
        kept, status = collect(partial(_prove, timeout), found, jobs, scheduler)
        remake = ""
    if not kept:
        warn("nothing was written")
        raise click.exceptions.Exit(status)

    puzzles = [_for_book(entry) for entry in kept]
    pdf = render.to_book(
        puzzles, title, paper=paper, per_page=per_page, answers=answers, font=font, on_note=warn
    )
    write_file(output, pdf)
    if as_json:
        for number, (entry, puzzle) in enumerate(zip(kept, puzzles, strict=True), 1):
            solution = puzzle.solution.grid
            click.echo(json_line(entry, number=number, solution=solution, grade=puzzle.grade))
    elif output != "-":
        click.echo(f"{safe(output)}: {counted(len(kept), 'puzzle')}{remake}")
    raise click.exceptions.Exit(status)


def _check_output(output: str, as_json: bool) -> None:
    if output == "-":
        if as_json or sys.stdout.isatty():
            raise click.UsageError("The PDF cannot share standard output: use -o FILE.pdf.")
    elif Path(output).is_dir() or not Path(output).parent.is_dir():
        raise InputError("cannot be written: name a file in a folder that exists", output)
    elif Path(output).is_file() and Path(output).suffix.lower() != ".pdf":
        raise InputError("is not named as a PDF, so it is not replaced by one", output)


def _shares(count: int, grades: Sequence[str]) -> Counter[str]:
    """How many of each grade: equal shares, from the easiest to the hardest."""
    rising = [grade for grade in FRESH_GRADES if grade in grades]
    return Counter(rising[number * len(rising) // count] for number in range(count))


def _generate(
    size: tuple[int, int] | None, grade: str, first: int, timeout: float | None, number: int
) -> Entry | Report:
    from nurikabe.generator import generate, nth_seed

    try:
        made = generate(size, grade, nth_seed(first, number), timeout=timeout)
    except NurikabeError as error:
        return Report(status=Exit.BAD_INPUT, note=str(error), last=True)
    name = f"{made.puzzle.rows}x{made.puzzle.cols}-{made.grade}-{made.seed}"
    return Entry(name, made.puzzle, solution=made.solution, fields={"grade": made.grade})


def _prove(timeout: float | None, entry: Entry) -> Entry | Report:
    """The entry with a proved solution, whatever its record claims, and with a grade."""
    from nurikabe.deduce import grade
    from nurikabe.deduce.ladder import GRADES
    from nurikabe.search import solve

    result = solve(entry.puzzle, timeout)
    if result.status != "unique":
        note = f"{entry.id}: {NOT_UNIQUE[result.status]}; it is left out"
        return Report(status=Exit.of(result.status), note=note)
    fields = dict(entry.fields)
    if fields.get("grade") not in GRADES:
        fields["grade"] = grade(entry.puzzle, timeout).grade
    return replace(entry, solution=result.solution, fields=fields)


def _for_book(entry: Entry) -> render.BookPuzzle:
    assert entry.solution is not None
    grade = entry.fields["grade"]
    if grade is None:
        warn(f"{entry.id}: time ran out while grading it, so it is printed without a grade")
    return render.BookPuzzle(
        entry.solution, grade if isinstance(grade, str) else None, title_of(entry)
    )
