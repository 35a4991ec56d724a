"""`nurikabe hint`"""

from __future__ import annotations

from functools import partial
from itertools import product
from typing import TYPE_CHECKING

import click

from nurikabe.cli import options
from nurikabe.cli.entries import entries
from nurikabe.cli.output import Exit, Style, json_line
from nurikabe.cli.running import Report, run
from nurikabe.cli.step_lines import step_lines, wrapped
from nurikabe.formats import Entry
from nurikabe.model import Cell, InputError, Puzzle, cell_name
from nurikabe.render import Board
from nurikabe.words import paragraph, say, speaking

if TYPE_CHECKING:
    from nurikabe.deduce import Hint


@click.command(
    epilog=options.examples("nurikabe hint my-attempt.txt", "nurikabe hint --nudge my-attempt.txt")
)
@options.inputs
@click.option("--nudge", is_flag=True, help="Say only where to look, and for which technique.")
@click.option("--near", metavar="CELL", help="Your last move, such as C4, to go on from there.")
@options.language
@options.as_json
@options.timeout
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    nudge: bool,
    near: str | None,
    language: str | None,
    as_json: bool,
    timeout: float | None,
) -> None:
    """Give the easiest next step from your own marks, or point out a wrong one.

    In a grid, # is sea, + a dot and . undecided. If you have made no dots, the hint always has a
    cell to shade. If no step is found within the timeout, 5 seconds by default, a cell of the
    solution is revealed instead.

    Exit status: 0 a move or solved, 1 a wrong mark or no solution, 2 bad input, 3 no step as there
    are several solutions, 4 timeout.
    """
    options.refuse_together(nudge=nudge, json=as_json)
    style = Style.of_stdout()
    work = partial(
        _hint,
        nudge=nudge,
        near=near,
        language=language,
        as_json=as_json,
        timeout=timeout,
        style=style,
    )
    run(work, entries(inputs, from_format), spaced=not as_json)


def _hint(
    entry: Entry,
    *,
    nudge: bool,
    near: str | None,
    language: str | None,
    as_json: bool,
    timeout: float | None,
    style: Style,
) -> Report:
    from nurikabe.deduce import hint

    last_move = _cell(entry.puzzle, near) if near else None
    found = hint(entry.puzzle, entry.marks, timeout, near=last_move, language=language)
    status = Exit.BROKEN if found.wrong else Exit.of(found.status or "unique")
    if as_json:
        return Report(json_line(entry, **found.to_json()), status)
    with speaking(language):
        lines = (_nudge if nudge and found.where else _whole)(entry, found, style)
    return Report("\n".join([style.title(entry.id), *lines]), status)


def _cell(puzzle: Puzzle, name: str) -> Cell:
    for cell in product(range(puzzle.rows), range(puzzle.cols)):
        if cell_name(cell) == name.upper():
            return cell
    last = cell_name((puzzle.rows - 1, puzzle.cols - 1))
    raise InputError(f"--near takes a cell from A1 to {last}, not {name!r}")


def _nudge(entry: Entry, found: Hint, style: Style) -> list[str]:
    text = found.where
    if found.step and not found.wrong:
        text = paragraph(text, say("The technique: {title}.", title=found.step.title))
    board = Board(entry.puzzle, entry.marks, True, evidence=found.look)
    return [style.board(board), wrapped(text, "", style)]


def _whole(entry: Entry, found: Hint, style: Style) -> list[str]:
    step = found.step
    evidence = step.evidence if step else ()
    board = Board(entry.puzzle, entry.marks, True, evidence, found.sea + found.land, found.wrong)
    lines = [style.board(board)]
    if found.kind != "step":
        lines.append(wrapped(found.headline, "", style))
    for each in (*found.lead_up, step) if step else ():
        lines += step_lines(each, "", style)
    if found.lead_up and found.land:
        lines.append(wrapped(_advice_to_dot(found.land), "", style))
    return lines


def _advice_to_dot(land: tuple[Cell, ...]) -> str:
    from nurikabe.deduce.wording.phrases import named

    return say("Mark {cells} with + too, or a later hint may repeat the proof.", cells=named(land))
