"""`nurikabe render`"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

import click

from nurikabe import render
from nurikabe.cli import options, targets
from nurikabe.cli.entries import entries, one_entry, refuse_to_replace, title_of
from nurikabe.cli.output import NOT_UNIQUE, Exit, json_line, safe, warn, whole_record, write_file
from nurikabe.cli.running import Report, collect, run
from nurikabe.formats import Entry
from nurikabe.model import InputError
from nurikabe.render.drawing import extent
from nurikabe.render.kinds import Kind
from nurikabe.render.lengths import INCH, PIXEL
from nurikabe.render.titles import MAX_TITLE

FORMATS = ("svg", "png", "pdf", "html")
CELL_PIXELS = 48
_SECONDS_TO_CHECK = 5.0  # a puzzle that is to be played


@dataclass(frozen=True, slots=True)
class _Request:
    format: str
    solution: bool
    timeout: float | None
    labels: bool
    cell_size: int | None
    width: str | None
    dpi: int | None
    crop: bool
    outlines: bool
    title: str | None
    paper: str | None
    language: str | None
    as_json: bool

    @property
    def kind(self) -> Kind:
        return "player" if self.format == "html" else "solution" if self.solution else "puzzle"


@click.command(
    epilog=options.examples(
        "nurikabe render puzzle.txt -o puzzle.svg",
        "nurikabe render puzzle.txt --solution --labels -o answer.png",
        "nurikabe render pack.jsonl --to png -o pictures/",
        "nurikabe render pack.jsonl --crop --width 85mm --outlines -o 'week/{kind}-{n:02}.pdf'",
        "nurikabe render pack.jsonl --title 'Winter Islands' -o winter.html",
    )
)
@options.inputs
@click.option(
    "--output",
    "-o",
    default="-",
    metavar="PATH",
    help="The file to write; by default, standard output. For several puzzles, a folder or a "
    "pattern with {n}, {n:03}, {id}, {title}, {grade}, {size} or {kind}.",
)
@click.option(
    "--to",
    "--format",
    "asked",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="By default, what the file's name ends in, or else svg. An html file plays the puzzles.",
)
@click.option("--solution", is_flag=True, help="Solve the puzzle and draw its solution.")
@click.option("--labels", is_flag=True, help="Label the columns and rows.")
@click.option(
    "--cell-size",
    type=click.IntRange(4, 1000),
    metavar="PIXELS",
    help=f"The side of a cell in SVG and PNG ({CELL_PIXELS}).",
)
@click.option("--width", type=options.LENGTH, help="Draw for print, as wide as 85mm or 3.25in.")
@click.option(
    "--dpi",
    type=click.IntRange(1, 4800),
    metavar="N",
    help="The resolution of a PNG; with --width, 300 by default.",
)
@click.option("--crop", is_flag=True, help="Keep only the grid: no page, title or white border.")
@click.option("--outlines", is_flag=True, help="Draw the digits as shapes, which need no font.")
@click.option(
    "--start", type=click.IntRange(0, 10**9), default=1, metavar="N", help="The first {n} (1)."
)
@click.option("--title", help="The heading of a PDF or a page, or the name kept in an SVG or PNG.")
@options.language
@options.paper
@options.timeout
@targets.force
@options.as_json
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    output: str,
    asked: str | None,
    start: int,
    force: bool,
    **wishes: Any,
) -> None:
    """Draw a puzzle or its solution as SVG, PNG or PDF, or write a web page that plays it.

    A player's marks are drawn too. With --solution, the exit status is that of solve.
    """
    by_pattern = targets.is_pattern(output)
    to_folder = output != "-" and (output.endswith(("/", os.sep)) or Path(output).is_dir())
    request = _Request(_format(asked, "" if to_folder else Path(output).suffix), **wishes)
    _check(request, output)
    suffix = f".{request.format}"
    if to_folder or by_pattern:
        names = targets.Names(output, request.kind, suffix, force)
        name = names.after_pattern if by_pattern else names.in_folder
        _write_each(request, entries(inputs, from_format), name, start)
    if request.format == "html":
        _write_pack(request, entries(inputs, from_format), output, force)
    advice = "give a folder or a pattern for their pictures, as in -o pictures/ or -o 'p{n}.svg'"
    entry = one_entry(inputs, from_format, advice)
    _check_target(request, [entry], output, force)
    run(partial(_render, request, output), [entry])


def _format(asked: str | None, suffix: str) -> str:
    named = {"htm": "html"}.get(name := suffix.lower().removeprefix("."), name)
    if named in FORMATS and asked not in (None, named):
        raise click.UsageError(f"--to {asked} does not agree with a file that ends in {suffix}.")
    if named and named not in FORMATS and not asked:
        raise click.UsageError(
            f"A picture ends in .svg, .png or .pdf, and a page in .html, not {suffix}."
        )
    return asked or named or "svg"


def _check(request: _Request, output: str) -> None:
    name = request.format
    if output == "-" and request.as_json:
        raise click.UsageError("--json needs --output, as the picture would be printed too.")
    if output == "-" and name != "svg" and sys.stdout.isatty():
        raise click.UsageError(f"A terminal cannot show {name.upper()}: add -o FILE.{name}.")
    options.refuse_together(width=request.width, cell_size=request.cell_size)
    if request.dpi and name != "png":
        raise click.UsageError(f"--dpi is for PNG: {name.upper()} has no pixels.")
    for option in ("solution", "width", "crop", "outlines") if name == "html" else ():
        if getattr(request, option):
            raise click.UsageError(f"--{option} is for pictures, not for a page to play.")


def _check_target(request: _Request, found: Iterable[Entry], output: str, force: bool) -> None:
    for entry in found:
        refuse_to_replace(entry, output)
    if not force:
        targets.refuse_another_kind(output, request.kind, f".{request.format}")


def _write_each(
    request: _Request,
    found: Iterable[Entry | InputError],
    name: Callable[[Entry, int], Path],
    start: int,
) -> NoReturn:
    """Each takes a number and a name, drawn or not, so that solutions match their puzzles."""
    number = start

    def counting() -> Iterator[Entry | InputError]:
        nonlocal number
        for each in found:
            yield each
            number += 1

    def write(entry: Entry) -> Report:
        path = name(entry, number)
        refuse_to_replace(entry, str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        return _render(request, str(path), entry)

    run(write, counting())


def _write_pack(
    request: _Request, found: Iterable[Entry | InputError], output: str, force: bool
) -> NoReturn:
    pack, status = collect(lambda entry: entry, found, 1, None)
    if not pack:
        warn("nothing was written")
        raise click.exceptions.Exit(status or Exit.BAD_INPUT)
    _check_target(request, pack, output, force)
    write_file(output, _page_to_play(request, pack))
    if request.as_json:
        for entry in pack:
            click.echo(json_line(whole_record(entry), file=output))
    elif output != "-":
        click.echo(safe(output))
    raise click.exceptions.Exit(status)


def _render(request: _Request, path: str, entry: Entry) -> Report:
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

    is_page = request.format == "html"
    write_file(
        path, _page_to_play(request, [entry]) if is_page else _picture(request, board, entry)
    )
    if request.as_json:
        return Report(json_line(whole_record(entry), file=path), status, note)
    return Report("" if path == "-" else safe(path), status, note)


def _picture(request: _Request, board: render.Board, entry: Entry) -> bytes | str:
    title, width, crop = request.title or title_of(entry), request.width, request.crop
    cell, language = request.cell_size or CELL_PIXELS, request.language
    if request.format == "svg":
        return render.to_svg(
            board, cell, title, width=width, crop=crop, outlines=request.outlines, language=language
        )
    if request.format == "png":
        if request.dpi and not request.cell_size:  # as large on paper as it is on a screen
            cell = max(4, round(cell * PIXEL * request.dpi / INCH))
        return render.to_png(
            board, cell, title, width=width, dpi=request.dpi, crop=crop, language=language
        )

    def note(text: str) -> None:
        warn(f"{entry.id}: {text}")

    if not request.title and len(title) > MAX_TITLE:  # one that was typed can be typed again
        note(f"the title is shortened to {MAX_TITLE} characters")
        title = f"{title[: MAX_TITLE - 3]}..."
    if crop and request.cell_size:
        width = f"{extent(board)[0] * cell * PIXEL:.3f}pt"
    paper, outlines = request.paper or "a4", request.outlines
    return render.to_pdf(
        board,
        title,
        paper,
        width=width,
        crop=crop,
        outlines=outlines,
        language=language,
        on_note=note,
    )


def _page_to_play(request: _Request, pack: list[Entry]) -> str:
    from nurikabe.client.standalone import Playable, player_page
    from nurikabe.search import solve

    for entry in pack:
        if entry.marks:
            warn(f"{entry.id}: its marks are left out, as a game starts from the clues")
        seconds = _SECONDS_TO_CHECK if request.timeout is None else request.timeout
        if (status := solve(entry.puzzle, seconds).status) in ("none", "multiple"):
            warn(f"{entry.id}: {NOT_UNIQUE[status]}; it is written all the same")
    puzzles = [Playable(each.puzzle, title_of(each), each.fields.get("grade")) for each in pack]
    return player_page(
        puzzles, request.title or "", labels=request.labels, language=request.language
    )
