"""`nurikabe repair`"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import click

from nurikabe.cli import options
from nurikabe.cli.entries import entries, kept_grid, note_on_marks
from nurikabe.cli.output import NOT_UNIQUE, Exit, Style, json_line
from nurikabe.cli.running import Report, run
from nurikabe.formats import Entry, separator

if TYPE_CHECKING:
    from nurikabe.workbench import Offer

_FAULTS = NOT_UNIQUE | {"unique": "its solution is not what is to be kept"}
_NO_REPAIR = {
    "unique": "its solution is not what is to be kept, and no repair was found; keep less",
    "none": "it has no solution, and no repair was found; try a longer --timeout",
    "multiple": "it has several solutions, and no repair was found; try a longer --timeout",
    "timeout": "time ran out, and no repair was found; try a longer --timeout",
}


@click.command(
    epilog=options.examples(
        "nurikabe repair draft.txt",
        "nurikabe repair draft.txt --keep theme.txt",
        "nurikabe repair draft.txt --offers 1 --json | nurikabe convert --to puzzlink",
    )
)
@options.inputs
@click.option(
    "--offers",
    "limit",
    type=click.IntRange(1, 100),
    default=3,
    metavar="N",
    help="The most offers for each puzzle (3).",
)
@click.option(
    "--seed", type=int, default=0, metavar="S", help="Another seed may find other offers."
)
@options.keep
@options.labels
@options.as_json
@options.timeout_of(30)
@options.workers
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    limit: int,
    seed: int,
    keep: str | None,
    labels: bool | None,
    as_json: bool,
    timeout: float | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Offer small clue changes that give a puzzle exactly one solution.

    INPUT is a file, a folder or a URL; without one, standard input is read. Each offer is proved
    by the solver, and graded. With --json, each is one record.

    The exit status is 0 if there is an offer or the puzzle needs none. Otherwise it is as for
    solve: 1 no solution, 3 several, 4 not known in time.
    """
    style = Style.of_stdout()
    draw = partial(_drawn, style=style, labels=style.terminal if labels is None else labels)
    work = partial(_repair, timeout, limit, seed, kept_grid(keep), _record if as_json else draw)
    between = "" if as_json else _gap(style)
    run(work, entries(inputs, from_format), jobs=jobs, scheduler=scheduler, between=between)


def _repair(
    timeout: float | None,
    limit: int,
    seed: int,
    kept: Entry | None,
    show: Callable[[Entry, list[Offer], str], str],
    entry: Entry,
) -> Report:
    from nurikabe.model import Deadline
    from nurikabe.search import solve
    from nurikabe.workbench import checked_keep, needs_repair, offers_after

    deadline, keep = Deadline(timeout), checked_keep(entry.puzzle, kept) if kept else None
    verdict = solve(entry.puzzle, deadline.left())
    on_marks = "" if kept and kept.marks == entry.marks else note_on_marks(entry)
    if verdict.status == "unique" and not needs_repair(verdict, keep):
        return Report(note=f"{entry.id}: it has exactly one solution already", aside=on_marks)
    found = list(offers_after(verdict, entry.puzzle, deadline, limit, seed, keep))
    if not found:
        note = f"{entry.id}: {_NO_REPAIR[verdict.status]}"
        return Report(status=Exit.of(verdict.status) or Exit.NONE, note=note, aside=on_marks)
    return Report(show(entry, found, verdict.status), aside=on_marks)


def _record(entry: Entry, found: list[Offer], was: str) -> str:
    return "\n".join(
        json_line(
            Entry(f"{entry.id}-repair-{number}", offer.puzzle),
            solution=offer.solution.grid,
            status="unique",
            grade=offer.grade,
            original=entry.id,
            was=was,
            text=offer.text,
            changes=[change.to_json() for change in offer.changes],
        )
        for number, offer in enumerate(found, 1)
    )


def _drawn(entry: Entry, found: list[Offer], was: str, *, style: Style, labels: bool) -> str:
    from nurikabe.render import Board

    parts = []
    for number, offer in enumerate(found, 1):
        size, grade = len(offer.changes), offer.grade or "not graded in time"
        lines = [
            f"Offer {number}: 1 change, {grade}"
            if size == 1
            else f"Offer {number}: {size:,} changes, {grade}",
            *(f"  {change.text}" for change in offer.changes),
        ]
        touched = [cell for each in offer.changes for cell in (each.cell, each.to) if cell]
        board = style.board(Board(offer.puzzle, labels=labels, conclusion=touched))
        parts.append("\n".join([*map(style.caption, lines), board]))
    heading = style.caption(f"{style.title(entry.id)}: {_FAULTS[was]}")
    return f"{heading}\n" + f"\n{_gap(style)}".join(parts)


def _gap(style: Style) -> str:
    """In a pipe, as much as it takes for two grids to read back as two."""
    return "\n" if style.terminal else separator("grid")
