"""`nurikabe convert`"""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

import click

from nurikabe.cli import options
from nurikabe.cli.entries import entries
from nurikabe.cli.output import file_stem, safe, write_file
from nurikabe.cli.running import Report, run
from nurikabe.cli.sifting import Sifter
from nurikabe.formats import WRITERS, Entry, separator, write
from nurikabe.model import InputError, Marks
from nurikabe.publishing.selecting import (
    Filter,
    Size,
    grade_range,
    score_range,
    size_range,
    sort_keys,
)


@click.command(
    epilog=options.examples(
        "nurikabe convert puzzle.csv --to puzzlink",
        "nurikabe convert 'https://puzz.link/p?nurikabe/5/5/g3h2n1l4j' --to pzprv3",
        "nurikabe convert puzzles/ --to json > pack.jsonl",
        "nurikabe convert pack.jsonl --to legup --into boards/",
        "nurikabe convert puzzles/ --unique --size 7x7-10x10 --grade hard --sort score --json",
    )
)
@options.inputs
@options.to_format
@options.as_json
@click.option("--no-marks", is_flag=True, help="Leave out a player's marks.")
@click.option(
    "--into",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Write a new file for each puzzle, named after its id.",
)
@click.option("--unique", is_flag=True, help="Drop repeats, also if turned or mirrored.")
@click.option(
    "--size",
    "sizes",
    type=options.spelt("size", size_range, parsed=True),
    multiple=True,
    help="Keep only this size, as in 10x12, or range, as in 7x7-9x9. May be repeated.",
)
@click.option(
    "--grade",
    "grades",
    type=options.spelt("grade", grade_range, parsed=True),
    multiple=True,
    help="Keep only this grade, or range, as in easy-hard. May be repeated.",
)
@click.option(
    "--score",
    "scores",
    type=options.spelt("low-high", score_range, parsed=True),
    multiple=True,
    help="Keep only these scores, as in 3.2-3.5. May be repeated.",
)
@click.option(
    "--sort",
    type=options.spelt("keys", sort_keys, parsed=True),
    multiple=True,
    help="By size, grade or score, as in grade,size. -score counts down.",
)
@options.timeout_of(60)
@options.workers
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    to_format: str | None,
    as_json: bool,
    no_marks: bool,
    folder: Path | None,
    unique: bool,
    sizes: tuple[tuple[Size, Size], ...],
    grades: tuple[tuple[int, int], ...],
    scores: tuple[tuple[float, float], ...],
    sort: tuple[list[str], ...],
    timeout: float | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Write puzzles in another format; by default, as plain grids.

    INPUT is a file, a folder or a URL; without one, standard input is read.

    A puzzle whose clues or marks the format cannot hold is refused. A solution that came with a
    puzzle is kept by json and janko, which have a place for it; otherwise it is left out, with a
    note. Ids and titles are kept by json.

    To filter and sort, a record's own grade and score are used; otherwise the puzzle is graded.
    """
    options.refuse_together(json=as_json, to=to_format not in (None, "json"))
    name = "json" if as_json else to_format or "grid"
    notes = iter(["solutions are left out: --to json keeps them beside their puzzles"])  # said once

    def convert(entry: Entry) -> Report:
        kept = _kept(entry, name, no_marks)
        text = write(kept, name)
        text = text if folder is None else _save(text, folder, entry.id, name)
        return Report(text, note=next(notes, "") if entry.solution and not kept.solution else "")

    found = entries(inputs, from_format)
    wanted, keys = Filter(sizes, grades, scores), [key for keys in sort for key in keys]
    sifter = Sifter(wanted, keys, unique, timeout)
    if unique or keys or wanted != Filter():
        found = sifter.sift(found, jobs, scheduler)
    try:
        if folder is None:
            run(convert, found, between=separator(name))
        run(convert, list(found))  # all are read first, since the folder may be among the inputs
    except click.exceptions.Exit as end:
        raise click.exceptions.Exit(max(end.exit_code, sifter.status)) from None


def _kept(entry: Entry, name: str, no_marks: bool) -> Entry:
    """A format with a single board would draw the solution over the puzzle."""
    marks = Marks() if no_marks else entry.marks
    has_place = name == "json" or (name == "janko" and not marks)
    return replace(entry, marks=marks, solution=entry.solution if has_place else None)


def _save(text: str, folder: Path, puzzle_id: str, name: str) -> str:
    path = folder / f"{file_stem(puzzle_id)}{WRITERS[name].suffix}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot be made: {error.strerror}", str(folder)) from None
    if path.exists():
        raise InputError("already exists, and is left as it is", str(path))
    write_file(path, f"{text}\n")
    return safe(str(path))
