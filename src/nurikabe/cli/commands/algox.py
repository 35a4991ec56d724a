"""`nurikabe algox`"""

from __future__ import annotations

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
from functools import partial

import click
from click.core import ParameterSource

from nurikabe.algox import STAGES, Stage, StageReport, require_numbers, run_stage, submission_source
from nurikabe.cli import options
from nurikabe.cli.entries import entries
from nurikabe.cli.output import Exit, Style, counted, json_line, safe, write_file
from nurikabe.cli.running import Report, run
from nurikabe.formats import Entry
from nurikabe.model import InputError

Row = Callable[[Entry, StageReport], str]

COUNTS = ("actions", "me_reqs", "checked", "pool_failures", "sea_failures")
CSV_HEADER = ("id", "stage", "status", *COUNTS, "logical", "solutions", "seconds")
TABLE_HEADER = ("actions", "me_reqs", "checked", "2x2 fails", "sea fails", "time")
TABLE_WIDTHS = (9, 14, 10, 10, 10, 8)
EXITS = {"solved": Exit.OK, "too-many-shapes": Exit.TIMEOUT}


@click.command(
    epilog=options.examples(
        "nurikabe algox puzzle.txt",
        "nurikabe algox --stage expansion --first puzzle.txt",
        "nurikabe algox --csv --timeout 1 pack.jsonl > stages.csv",
        "nurikabe algox --submission answer.py",
    )
)
@options.inputs
@click.option(
    "--stage",
    "stages",
    type=click.Choice(STAGES, case_sensitive=False),
    multiple=True,
    help="Run only this stage. May be given several times.",
)
@click.option("--first", is_flag=True, help="Stop at the first solution; do not try every cover.")
@options.timeout_of(5)
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV, with a header.")
@options.as_json
@click.option(
    "--submission",
    metavar="FILE",
    help="Measure nothing, but write a Python program to hand to CodinGame's judge; - prints it.",
)
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    stages: tuple[Stage, ...],
    first: bool,
    timeout: float | None,
    as_csv: bool,
    as_json: bool,
    submission: str | None,
) -> None:
    """Measure how logic shrinks a puzzle for Algorithm X.

    Each puzzle is solved as an exact cover four times, each with more deduction beforehand, and
    each with the whole time limit (inf for none):

    \b
      none       no deduction
      starting   sea around 1s, and between clues in line or diagonal
      expansion  also, groups take their only exit; finished islands leave
      full       all deduction that pays, also during the search

    An action is one shape of one island, and an me_req a pair of actions that overlap or touch.
    Each finished cover is checked for a 2x2 of sea and for a split sea, and may fail both. A dash
    is a count that was not reached.

    Exit status, the highest of: 0 solved, 1 no solution, 2 bad input, 3 several solutions, 4 out of
    time or too many shapes.
    """
    if submission is not None:
        _refuse_all_but_submission(click.get_current_context())
        write_file(submission, submission_source())
        return
    options.refuse_together(csv=as_csv, json=as_json)
    found = entries(inputs, from_format)
    row: Row = _json_row
    if as_csv:
        row = _csv_row
        click.echo(_csv_line(CSV_HEADER))
    elif not as_json:
        found = list(found)  # the first column is as wide as the longest name
        names = [safe(entry.id) for entry in found if isinstance(entry, Entry)]
        width, style = max(map(len, ["puzzle", *names])), Style.of_stdout()
        row = partial(_table_row, width=width, style=style)
        if names:
            click.echo(style.title(_table_line(width, "puzzle", "stage", TABLE_HEADER, "result")))
    chosen = [stage for stage in STAGES if stage in stages or not stages]
    run(partial(_measure, first=first, timeout=timeout, row=row), _tasks(found, chosen))


def _refuse_all_but_submission(context: click.Context) -> None:
    for parameter in context.command.params:
        source = context.get_parameter_source(parameter.name or "")
        if parameter.name != "submission" and source is ParameterSource.COMMANDLINE:
            given = parameter.opts[0] if isinstance(parameter, click.Option) else "puzzle"
            raise click.UsageError(f"--submission writes a program, and takes no {given}.")


def _tasks(
    found: Iterable[Entry | InputError], stages: Sequence[Stage]
) -> Iterator[tuple[Entry, Stage] | InputError]:
    """One for each row, so that it is printed as soon as it is known; one error for a puzzle."""
    for entry in found:
        if isinstance(entry, InputError):
            yield entry
            continue
        try:
            require_numbers(entry.puzzle)
        except InputError as error:
            yield error.at(entry.source or entry.id, entry.line)
        else:
            yield from ((entry, stage) for stage in stages)


def _measure(task: tuple[Entry, Stage], *, first: bool, timeout: float | None, row: Row) -> Report:
    entry, stage = task
    report = run_stage(entry.puzzle, stage, first=first, timeout=timeout, marks=entry.marks)
    status = EXITS[report.status] if report.status in EXITS else Exit.of(report.status)
    note = f"{entry.id}, stage {stage}: {report.message}" if report.message else ""
    return Report(row(entry, report), status, note)


def _fields(report: StageReport) -> dict[str, object]:
    return {
        "stage": report.stage,
        "status": report.status,
        **asdict(report.counts),
        "solutions": report.solution_count,
        "seconds": round(report.seconds, 6),
    }


def _json_row(entry: Entry, report: StageReport) -> str:
    solution = report.solution.grid if report.solution else None
    return json_line(entry, **_fields(report), solution=solution)


def _csv_row(entry: Entry, report: StageReport) -> str:
    name = safe(entry.id)
    if name.lstrip().startswith(("=", "+", "-", "@")):  # a spreadsheet would run it as a formula
        name = f"'{name}"
    fields = {"id": name, **_fields(report), "seconds": f"{report.seconds:.6f}"}
    return _csv_line(fields[column] for column in CSV_HEADER)


def _csv_line(values: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(values)
    return line.getvalue()


def _table_row(entry: Entry, report: StageReport, *, width: int, style: Style) -> str:
    counts = [getattr(report.counts, name) for name in COUNTS]
    figures = ["-" if count is None else f"{count:,}" for count in counts]
    time = f"{report.seconds:.2f} s" if report.seconds >= 1 else f"{report.seconds * 1000:.1f} ms"
    paint = style.good if report.status in ("unique", "solved") else style.bad
    return _table_line(
        width, safe(entry.id), report.stage, [*figures, time], paint(_result(report))
    )


def _table_line(width: int, name: str, stage: str, figures: Sequence[str], result: str) -> str:
    columns = [figure.rjust(room) for figure, room in zip(figures, TABLE_WIDTHS, strict=True)]
    return f"{name:{width}}  {stage:9} {' '.join(columns)}  {result}"


def _result(report: StageReport) -> str:
    solutions = counted(report.solution_count, "solution")
    match report.status:
        case "unique" if report.counts.logical:
            return "solved logically"
        case "none":
            return "no solution, by logic" if report.counts.logical else "no solution"
        case "multiple":
            return solutions
        case "timeout" if report.solutions:
            return f"timeout, after {solutions}"
        case status:
            return status.replace("-", " ")
