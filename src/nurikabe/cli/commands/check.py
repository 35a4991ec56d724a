"""`nurikabe check`"""

from __future__ import annotations

from dataclasses import asdict
from functools import partial

import click

from nurikabe.cli import options
from nurikabe.cli.entries import entries
from nurikabe.cli.output import Exit, Style, counted, json_line
from nurikabe.cli.running import Report, run
from nurikabe.formats import Entry
from nurikabe.model import UNDECIDED
from nurikabe.render import Board
from nurikabe.rules import check


@click.command(
    epilog=options.examples(
        "nurikabe check my-attempt.txt",
        "nurikabe solve puzzle.txt | nurikabe check --finished",
    )
)
@options.inputs
@click.option(
    "--finished", is_flag=True, help="Count undecided cells as land: only a solved grid passes."
)
@options.labels
@options.as_json
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    finished: bool,
    labels: bool | None,
    as_json: bool,
) -> None:
    """Check a player's marks against the rules.

    In a grid, # is sea, + a dot and . undecided. Islands need no dots to count as solved. A record
    without marks is judged by its solution.

    Exit status: 0 no rule is broken, 1 some rule is, 2 bad input.
    """
    style = Style.of_stdout()
    labelled = style.terminal if labels is None else labels
    work = partial(_check, finished=finished, as_json=as_json, labels=labelled, style=style)
    run(work, entries(inputs, from_format), spaced=not as_json)


def _check(entry: Entry, *, finished: bool, as_json: bool, labels: bool, style: Style) -> Report:
    puzzle, marks = entry.puzzle, entry.marks
    if entry.solution and not marks:
        marks = entry.solution.marks
    violations = check(puzzle, marks, finished=True)
    solved = not violations
    if not (solved or finished):
        violations = check(puzzle, marks)
    status = "solved" if solved else "broken" if violations else "unfinished"
    exit_status = Exit.BROKEN if violations else Exit.OK
    undecided = 0 if solved or finished else marks.states(puzzle).count(UNDECIDED)

    if as_json:
        found = [asdict(violation) for violation in violations]
        line = json_line(entry, status=status, undecided=undecided, violations=found)
        return Report(line, exit_status)

    verdict = {
        "solved": style.good("solved"),
        "broken": style.bad(counted(len(violations), "violation")),
        "unfinished": f"no rule is broken so far, with {counted(undecided, 'cell')} undecided",
    }[status]
    broken = {cell for violation in violations for cell in violation.cells}
    lines = [
        style.caption(f"{style.title(entry.id)}: {verdict}"),
        style.board(Board(puzzle, marks, labels, broken=broken)),
        *(style.caption(f"{style.bad(each.rule)}: {each.text}") for each in violations),
    ]
    return Report("\n".join(lines), exit_status)
