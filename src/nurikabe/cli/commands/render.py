"""`nurikabe render`"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import click

from nurikabe import render
from nurikabe.cli import options
from nurikabe.cli.entries import entries, one_entry, refuse_to_replace, title_of
from nurikabe.cli.output import NOT_UNIQUE, Exit, file_stem, json_line, safe, warn, write_file
from nurikabe.cli.running import Report, run
from nurikabe.formats import Entry

FORMATS = ("svg", "png", "pdf")


@dataclass(frozen=True, slots=True)
class _PictureRequest:
    kind: str
    solution: bool
    timeout: float | None
    labels: bool
    cell_size: int
    title: str | None
    paper: str
    as_json: bool


@click.command(
    epilog=options.examples(
        "nurikabe render puzzle.txt -o puzzle.svg",
        "nurikabe render puzzle.txt --solution --labels -o answer.png",
        "nurikabe render pack.jsonl --to png -o pictures/",
    )
)
@options.inputs
@click.option(
    "--output",
    "-o",
    default="-",
    metavar="PATH",
    help="The file to write, or a folder for several puzzles; by default, standard output.",
)
@click.option(
    "--to",
    "--format",
    "kind",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="By default, what the file's name ends in, or else svg.",
)
@click.option("--solution", is_flag=True, help="Solve the puzzle and draw its solution.")
@click.option("--labels", is_flag=True, help="Label the columns and rows.")
@click.option(
    "--cell-size",
    type=click.IntRange(4, 1000),
    default=48,
    metavar="PIXELS",
    help="The side of a cell in SVG and PNG (48).",
)
@click.option("--title", help="The heading of a PDF, or the name kept in an SVG or PNG.")
@options.paper
@options.timeout
@options.as_json
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    output: str,
    kind: str | None,
    solution: bool,
    labels: bool,
    cell_size: int,
    title: str | None,
    paper: str,
    timeout: float | None,
    as_json: bool,
) -> None:
    """Draw a puzzle, or its solution, as SVG, PNG or PDF.

    A player's marks are drawn too. With --solution, the exit status is that of solve.
    """
    to_folder = output != "-" and (output.endswith(("/", os.sep)) or Path(output).is_dir())
    kind = _kind(kind, "" if to_folder else Path(output).suffix)
    if output == "-" and as_json:
        raise click.UsageError("--json needs --output, as the picture would be printed too.")
    if output == "-" and kind != "svg" and sys.stdout.isatty():
        raise click.UsageError(f"A terminal cannot show a {kind.upper()}: add -o FILE.{kind}.")
    request = _PictureRequest(kind, solution, timeout, labels, cell_size, title, paper, as_json)
    if to_folder:
        found = entries(inputs, from_format)
        Path(output).mkdir(parents=True, exist_ok=True)
        run(partial(_render, request, partial(_new_name, Path(output), kind, set())), found)
    entry = one_entry(inputs, from_format, "give a folder for their pictures, as in -o pictures/")
    refuse_to_replace(entry, output)
    run(partial(_render, request, lambda _: output), [entry])


def _kind(asked: str | None, suffix: str) -> str:
    named = suffix.lower().removeprefix(".")
    if named in FORMATS and asked not in (None, named):
        raise click.UsageError(f"--to {asked} does not agree with a file that ends in {suffix}.")
    if named and named not in FORMATS and not asked:
        raise click.UsageError(f"A picture ends in .svg, .png or .pdf, not {suffix}.")
    return asked or named or "svg"


def _new_name(folder: Path, kind: str, taken: set[str], entry: Entry) -> str:
    stem = name = file_stem(entry.id)
    copy = 1
    while name.casefold() in taken:
        copy += 1
        name = f"{stem}-{copy}"
    taken.add(name.casefold())
    return str(folder / f"{name}.{kind}")


def _render(request: _PictureRequest, path_of: Callable[[Entry], str], entry: Entry) -> Report:
    board, status, note = render.Board(entry.puzzle, entry.marks, request.labels), Exit.OK, ""
    if request.solution:
        from nurikabe.search import solve

        result = solve(entry.puzzle, request.timeout)
        status = Exit.of(result.status)
        if status != Exit.OK:
            drawn = "one solution is drawn" if result.solution else "nothing is drawn"
            note = f"{entry.id}: {NOT_UNIQUE[result.status]}; {drawn}"
        if result.solution is None:
            return Report(status=status, note=note)
        board = render.Board(entry.puzzle, result.solution, request.labels)

    path, title = path_of(entry), request.title or title_of(entry)
    if request.kind == "svg":
        write_file(path, render.to_svg(board, request.cell_size, title))
    elif request.kind == "png":
        write_file(path, render.to_png(board, request.cell_size, title))
    else:
        write_file(path, _page(board, title, request, lambda text: warn(f"{entry.id}: {text}")))
    written = "" if path == "-" else safe(path)
    return Report(json_line(entry, file=path) if request.as_json else written, status, note)


def _page(
    board: render.Board, title: str, request: _PictureRequest, on_note: Callable[[str], None]
) -> bytes:
    from nurikabe.render.pdf import MAX_TITLE

    if not request.title and len(title) > MAX_TITLE:  # one that was typed can be typed again
        on_note(f"the title is shortened to {MAX_TITLE} characters")
        title = f"{title[: MAX_TITLE - 3]}..."
    return render.to_pdf(board, title, request.paper, on_note=on_note)
