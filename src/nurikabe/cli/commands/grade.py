"""`nurikabe grade`"""

from __future__ import annotations

from functools import partial

import click

from nurikabe.cli import options
from nurikabe.cli.entries import entries, note_on_marks
from nurikabe.cli.output import Exit, Style, json_line, whole_record
from nurikabe.cli.running import Report, run
from nurikabe.cli.step_lines import wrapped
from nurikabe.formats import Entry

_WHY_NO_GRADE = {
    "none": "no grade, as it has no solution",
    "multiple": "no grade, as it has several solutions",
    "unique": "no grade, as it is beyond these techniques",
    "timeout": "no grade, as time ran out",
}


@click.command(
    epilog=options.examples("nurikabe grade puzzle.txt", "nurikabe grade --json pack.jsonl")
)
@options.inputs
@options.as_json
@options.timeout
@options.workers
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    as_json: bool,
    timeout: float | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Grade puzzles by the techniques that they need.

    The grade is the lowest that finishes the puzzle: easy, medium, hard, expert or extreme. The
    score's whole part is that rank, 1 to 5, and its fraction grows with the effort.

    Exit status: 0 one solution, 1 none, 2 bad input, 3 several solutions, 4 timeout.
    """
    work = partial(_grade, as_json=as_json, timeout=timeout, style=Style.of_stdout())
    run(work, entries(inputs, from_format), jobs=jobs, scheduler=scheduler)


def _grade(entry: Entry, *, as_json: bool, timeout: float | None, style: Style) -> Report:
    from nurikabe.deduce import grade

    grading = grade(entry.puzzle, timeout)
    status = Exit.of(grading.status)
    if as_json:
        line = json_line(whole_record(entry), **grading.to_json())
        return Report(line, status, aside=note_on_marks(entry))
    if grading.solved:
        verdict = f"{style.good(str(grading.grade))}, score {grading.score:.2f}"
    else:
        verdict = style.bad(_WHY_NO_GRADE[grading.status])
    lines = [f"{style.title(entry.id)}: {verdict}"]
    if grading.techniques:
        used = ", ".join(f"{name} x{count}" for name, count in grading.techniques.items())
        lines.append(style.dim(wrapped(used, "  ", style)))
    return Report("\n".join(lines), status, aside=note_on_marks(entry))
