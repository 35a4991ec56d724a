"""`nurikabe explain`"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

import click

from nurikabe.cli import options, targets
from nurikabe.cli.entries import entries, note_on_marks, one_entry, refuse_to_replace
from nurikabe.cli.output import Exit, Style, json_line, whole_record, write_file
from nurikabe.cli.running import Report, run
from nurikabe.cli.step_lines import step_lines, wrapped
from nurikabe.formats import Entry
from nurikabe.render import Board

if TYPE_CHECKING:
    from nurikabe.deduce import Explanation


@click.command(
    epilog=options.examples(
        "nurikabe explain puzzle.txt --boards",
        "nurikabe explain puzzle.txt --html steps.html",
        "nurikabe explain puzzle.txt --language ja",
        "nurikabe explain --json --timeout 10 pack.jsonl",
    )
)
@options.inputs
@click.option("--boards", is_flag=True, help="Show the board after each step.")
@click.option(
    "--html", metavar="FILE", help="Write one puzzle's steps as a page to click through instead."
)
@targets.force
@options.language
@options.as_json
@options.timeout
@options.workers
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    boards: bool,
    html: str | None,
    force: bool,
    language: str | None,
    as_json: bool,
    timeout: float | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Solve puzzles step by step, as a person would.

    Each step is the easiest that applies. It starts from the clues; to go on from your own marks,
    use `nurikabe hint`.

    Exit status: 0 one solution, 1 none, 2 bad input, 3 several solutions, 4 timeout.
    """
    options.refuse_together(boards=boards, json=as_json)
    options.refuse_together(boards=boards, html=html)
    if html == "-" and as_json:
        raise click.UsageError("--html - and --json cannot both write to standard output.")
    style = Style.of_stdout()
    work = partial(
        _explain,
        boards=boards,
        html=html,
        language=language,
        as_json=as_json,
        timeout=timeout,
        style=style,
    )
    if html:
        entry = one_entry(inputs, from_format)
        refuse_to_replace(entry, html)
        if not force:
            targets.refuse_another_kind(html, "walkthrough", ".html")
        run(work, [entry])
    run(work, entries(inputs, from_format), jobs=jobs, scheduler=scheduler, spaced=not as_json)


def _explain(
    entry: Entry,
    *,
    boards: bool,
    html: str | None,
    language: str | None,
    as_json: bool,
    timeout: float | None,
    style: Style,
) -> Report:
    from nurikabe.deduce import explain, walkthrough

    explanation = explain(entry.puzzle, timeout, language=language)
    if html:
        write_file(html, walkthrough(explanation, entry.id))
    if as_json:
        text = json_line(whole_record(entry), **explanation.to_json())
    elif html:
        text = "" if html == "-" else f"{style.title(entry.id)}: {explanation.summary}"
    else:
        text = _as_text(entry, explanation, boards, style)
    return Report(text, Exit.of(explanation.status), aside=note_on_marks(entry))


def _as_text(entry: Entry, explanation: Explanation, boards: bool, style: Style) -> str:
    puzzle = entry.puzzle
    lines = [style.title(entry.id), style.board(Board(puzzle, labels=True)), ""]
    after = explanation.boards()
    width = len(str(len(explanation.steps)))
    for number, step in enumerate(explanation.steps, 1):
        lines += step_lines(step, f"{number:{width}}. ", style)
        if boards:
            board = Board(puzzle, next(after), True, step.evidence, step.sea + step.land)
            lines += [style.board(board), ""]
    broken = explanation.contradiction.cells if explanation.contradiction else ()
    if broken or (explanation.steps and not boards):
        lines += ["", style.board(Board(puzzle, explanation.marks, True, broken=broken))]
    return "\n".join([*lines, wrapped(explanation.summary, "", style)])
