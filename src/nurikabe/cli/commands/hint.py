"""`nurikabe hint`"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import click

from nurikabe.cli import options
from nurikabe.cli.entries import entries
from nurikabe.cli.output import Exit, Style, json_line
from nurikabe.cli.running import Report, run
from nurikabe.cli.step_lines import paragraph, step_lines
from nurikabe.formats import Entry
from nurikabe.render import Board

if TYPE_CHECKING:
    from nurikabe.deduce import Hint


@click.command(
    epilog=options.examples("nurikabe hint my-attempt.txt", "nurikabe hint --nudge my-attempt.txt")
)
@options.inputs
@click.option("--nudge", is_flag=True, help="Say only where to look, and for which technique.")
@options.as_json
@options.timeout
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    nudge: bool,
    as_json: bool,
    timeout: float | None,
) -> None:
    """Give the easiest next step from your own marks, or point out a wrong one.

    In a grid, # is sea, + a dot and . undecided. If you have made no dots, the hint is always a
    cell to shade.

    Exit status: 0 a step or solved, 1 a wrong mark or no solution, 2 bad input, 3 no step as there
    are several solutions, 4 timeout.
    """
    options.refuse_together(nudge=nudge, json=as_json)
    work = partial(_hint, nudge=nudge, as_json=as_json, timeout=timeout, style=Style.of_stdout())
    run(work, entries(inputs, from_format), spaced=not as_json)


def _hint(
    entry: Entry, *, nudge: bool, as_json: bool, timeout: float | None, style: Style
) -> Report:
    from nurikabe.deduce import hint

    found = hint(entry.puzzle, entry.marks, timeout)
    status = Exit.BROKEN if found.wrong else Exit.of(found.status or "unique")
    if as_json:
        return Report(json_line(entry, **found.to_json()), status)
    lines = _nudge(entry, found, style) if nudge and found.where else _whole(entry, found, style)
    return Report("\n".join([style.title(entry.id), *lines]), status)


def _nudge(entry: Entry, found: Hint, style: Style) -> list[str]:
    technique = f" The technique: {found.step.title}." if found.step and not found.wrong else ""
    board = Board(entry.puzzle, entry.marks, True, evidence=found.look)
    return [style.board(board), paragraph(found.where + technique, "", style)]


def _whole(entry: Entry, found: Hint, style: Style) -> list[str]:
    step = found.step
    evidence = step.evidence if step else ()
    board = Board(entry.puzzle, entry.marks, True, evidence, found.sea + found.land, found.wrong)
    lines = [style.board(board)]
    if found.kind != "step":
        lines.append(paragraph(found.headline, "", style))
    for each in (*found.lead_up, step) if step else ():
        lines += step_lines(each, "", style)
    return lines
