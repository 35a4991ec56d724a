"""`nurikabe solve`"""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import click

from nurikabe import search
from nurikabe.cli import options
from nurikabe.cli.entries import entries
from nurikabe.cli.output import Exit, Style, counted, json_line, whole_record
from nurikabe.cli.running import Report, run
from nurikabe.formats import Entry, separator, write
from nurikabe.model import Cell, Marks, Solution, cell_name
from nurikabe.render import Board
from nurikabe.rules import check

DEFAULT_LIMIT = 1000
MOST_CELLS_NAMED = 12


@dataclass(frozen=True, slots=True)
class _Request:
    timeout: float | None
    engine: str
    keep_marks: bool
    limit: int | None
    """How many solutions to count, or None to stop at the second."""
    list_all: bool
    to_format: str | None
    labels: bool
    style: Style


@dataclass(frozen=True, slots=True)
class _Answer:
    status: str
    solutions: list[Solution]
    complete: bool
    """Whether these are all that there are."""
    seconds: float

    @property
    def differences(self) -> list[Cell]:
        """Between the first two solutions."""
        if len(self.solutions) < 2:
            return []
        return sorted(self.solutions[0].sea ^ self.solutions[1].sea)

    def led_by(self, known: Solution | None) -> _Answer:
        """So that a record keeps its own right solution, among several or after a timeout."""
        if known is None:
            return self
        return replace(self, solutions=[known, *(s for s in self.solutions if s != known)][:2])


@click.command(
    epilog=options.examples(
        "nurikabe solve puzzle.txt",
        "nurikabe solve 'https://puzz.link/p?nurikabe/5/5/g3h2n1l4j'",
        "nurikabe solve --json --timeout 5 pack.jsonl",
        "nurikabe solve --count --limit 50 draft.txt",
    )
)
@options.inputs
@options.timeout
@click.option("--count", is_flag=True, help="Count the solutions, up to the limit.")
@click.option("--all", "list_all", is_flag=True, help="List the solutions, up to the limit.")
@click.option(
    "--limit",
    type=click.IntRange(min=1),
    metavar="N",
    help=f"Stop at this many solutions ({DEFAULT_LIMIT}). Alone, it lists them.",
)
@click.option("--keep-marks", is_flag=True, help="Find only solutions that fit the grid's marks.")
@click.option(
    "--engine",
    type=click.Choice(["search", "algox"]),
    default="search",
    help="Clause learning (the default), or Algorithm X.",
)
@options.labels
@options.as_json
@options.to_format
@options.workers
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    timeout: float | None,
    count: bool,
    list_all: bool,
    limit: int | None,
    keep_marks: bool,
    engine: str,
    labels: bool | None,
    as_json: bool,
    to_format: str | None,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Solve puzzles, and prove whether each solution is the only one.

    INPUT is a file, a folder or a URL; without one, standard input is read.

    Exit status: 0 unique, 1 none, 2 bad input, 3 multiple, 4 timeout; for a batch, the highest.
    """
    options.refuse_together(json=as_json, to=to_format)
    options.refuse_together(count=count, all=list_all)
    options.refuse_together(count=count, to=to_format not in (None, "json"))
    if count or list_all or limit:
        if engine == "algox":
            raise click.UsageError("--engine algox does not count or list solutions.")
        limit, list_all = limit or DEFAULT_LIMIT, not count
    to_format = "json" if as_json else to_format
    style = Style.of_stdout()
    labels = style.terminal if labels is None else labels
    request = _Request(timeout, engine, keep_marks, limit, list_all, to_format, labels, style)
    run(
        partial(_solve, request),
        entries(inputs, from_format),
        jobs=jobs,
        scheduler=scheduler,
        between=separator(to_format) if to_format else "\n",
    )


def _solve(request: _Request, entry: Entry) -> Report:
    answer = _search(request, entry)
    status = Exit.of(answer.status)
    if request.to_format is None:
        return Report(_drawn(request, entry, answer), status)
    if request.to_format == "json":
        is_wrong = entry.solution and check(entry.puzzle, entry.solution)
        note = f"{entry.id}: the solution that came with it breaks the rules" if is_wrong else ""
        claimed = None if is_wrong or request.keep_marks or request.limit else entry.solution
        return Report(_record(request, entry, answer.led_by(claimed)), status, note)
    shown = answer.solutions if request.list_all else answer.solutions[:1]
    texts = [write(replace(entry, marks=Marks(), solution=s), request.to_format) for s in shown]
    note = "" if status == Exit.OK else f"{entry.id}: {_verdict(request, answer)}"
    return Report(f"\n{separator(request.to_format)}".join(texts), status, note)


def _search(request: _Request, entry: Entry) -> _Answer:
    marks = entry.marks if request.keep_marks else None
    if request.limit is None:
        engine: Callable[..., search.Result] = search.solve
        if request.engine == "algox":
            from nurikabe import algox

            engine = algox.solve
        result = engine(entry.puzzle, request.timeout, marks=marks)
        found = [each for each in (result.solution, result.other) if each is not None]
        return _Answer(result.status, found, result.status in ("none", "unique"), result.seconds)

    started = time.perf_counter()
    # One more than the limit tells "exactly" from "more than", and unique from multiple.
    listed = search.solutions(entry.puzzle, request.limit + 1, request.timeout, marks=marks)
    found = list(listed.solutions)
    status = "timeout" if listed.timed_out else search.status_of(len(found))
    complete = listed.complete and len(found) <= request.limit
    return _Answer(status, found[: request.limit], complete, time.perf_counter() - started)


def _record(request: _Request, entry: Entry, answer: _Answer) -> str:
    found = answer.solutions
    fields: dict[str, object] = {
        "status": answer.status,
        "solution": found[0].grid if found else None,
        "seconds": round(answer.seconds, 6),
    }
    if len(found) > 1:
        fields |= {"other": found[1].grid, "differences": answer.differences}
    if request.limit:
        fields |= {"count": len(found), "complete": answer.complete}
    if request.list_all:
        fields["solutions"] = [solution.grid for solution in found]
    record = whole_record(entry)
    if record.get("status") == "multiple":  # these are an earlier run's, and may hold no longer
        record = {key: record[key] for key in record if key not in ("other", "differences")}
    return json_line(record, **fields)


def _drawn(request: _Request, entry: Entry, answer: _Answer) -> str:
    style = request.style
    verdict = (style.good if answer.status == "unique" else style.bad)(_verdict(request, answer))
    took = style.dim(f" ({_duration(answer.seconds)})") if style.terminal else ""
    heading = style.caption(f"{style.title(entry.id)}: {verdict}{took}")
    if request.limit and not request.list_all:
        return heading

    differences = [] if request.list_all else answer.differences
    bare = Board(entry.puzzle, labels=request.labels, evidence=differences)
    boards = [replace(bare, marks=solution) for solution in answer.solutions] or [bare]
    if len(boards) == 1:
        return f"{heading}\n{style.board(boards[0])}"
    if differences and (pair := style.side_by_side(*boards)):
        return f"{heading}\n{pair}"
    numbered = (
        style.caption(f"solution {number}:") + "\n" + style.board(board)
        for number, board in enumerate(boards, 1)
    )
    return f"{heading}\n" + "\n\n".join(numbered)


def _verdict(request: _Request, answer: _Answer) -> str:
    found = counted(len(answer.solutions), "solution")
    if answer.status == "timeout":
        so_far = f", with {found} found so far" if answer.solutions else ""
        return f"timeout after {request.timeout:g} s{so_far}"
    if request.limit:
        return found if answer.complete else f"more than {found}"
    if answer.status == "multiple":
        return f"multiple solutions; two differ at {_names(answer.differences)}"
    return "unique solution" if answer.status == "unique" else "no solution"


def _names(cells: list[Cell]) -> str:
    more = len(cells) - MOST_CELLS_NAMED
    return ", ".join(map(cell_name, cells[:MOST_CELLS_NAMED])) + f" and {more} more" * (more > 0)


def _duration(seconds: float) -> str:
    return f"{seconds * 1000:.1f} ms" if seconds < 1 else f"{seconds:.1f} s"
