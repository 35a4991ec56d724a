"""`nurikabe book`"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from nurikabe.cli import options, targets
from nurikabe.cli.entries import at_keyboard, entries, excluded
from nurikabe.cli.output import counted, json_line, safe, warn, whole_record, write_file
from nurikabe.model import InputError
from nurikabe.render.book.design import (
    BLEED_EDGES,
    MOST_PER_PAGE,
    MOST_PUZZLES,
    USUAL_BLEED,
    Design,
)
from nurikabe.render.book.volume import Chapter, Volume
from nurikabe.render.lengths import length, paper_size
from nurikabe.words import speaking

if TYPE_CHECKING:
    from nurikabe.publishing.preparing import Prepared

FRESH_GRADES = ("easy", "medium", "hard", "expert")
FRESH_COUNT = 16
EXAMPLE_PLAN = Path(__file__).parents[2] / "publishing" / "example.toml"


def _print_example(ctx: click.Context, param: click.Parameter, wanted: bool) -> None:
    if wanted and not ctx.resilient_parsing:
        write_file("-", EXAMPLE_PLAN.read_bytes())
        ctx.exit()


@click.command(
    epilog=options.examples(
        "nurikabe book pack.jsonl --title 'Winter Islands' -o winter.pdf",
        "nurikabe book --count 24 --per-page 6 --paper letter -o fresh.pdf",
        "nurikabe book --size 10x10 --grade medium --grade hard --seed 7 -o tens.pdf",
        "nurikabe book pack.jsonl --paper 6x9in --gutter 0.75in --no-cover -o interior.pdf",
        "nurikabe book --count 24 --hints --how-to-solve --language de -o raetsel.pdf",
        "nurikabe book --example-plan > book.toml; nurikabe book --plan book.toml -o book.pdf",
    )
)
@options.inputs
@click.option("--output", "-o", required=True, metavar="FILE", help="The PDF to write.")
@click.option(
    "--plan",
    "plan_file",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="A TOML file that describes a whole book, in chapters. Options override it.",
)
@click.option(
    "--example-plan",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_example,
    help="Print a plan to start from.",
)
@click.option("--title", help="For the cover and the head of each page.")
@options.language
@options.paper
@click.option(
    "--margin", type=options.LENGTH, help="At the top, foot and outer edge, as in 0.5in or 12mm."
)
@click.option(
    "--gutter", type=options.LENGTH, help="The margin at the spine; by default, to suit the pages."
)
@click.option(
    "--bleed",
    type=options.LENGTH,
    is_flag=False,
    flag_value=USUAL_BLEED,
    metavar="[LENGTH]",
    help=f"Add this much paper, to be trimmed off ({USUAL_BLEED}).",
)
@click.option(
    "--bleed-edges",
    type=click.Choice(BLEED_EDGES, case_sensitive=False),
    help="Whether the spine's edge has a bleed too (outer).",
)
@click.option("--large-print/--no-large-print", default=None, help="Set all type in 16 pt or more.")
@click.option("--cover/--no-cover", default=None, help="Begin with a cover page, as by default.")
@click.option(
    "--per-page",
    type=click.IntRange(1, MOST_PER_PAGE),
    metavar="N",
    help="Puzzles on a page: by default 4, or 2 on small paper, and half that in large print.",
)
@click.option(
    "--answers/--no-answers", default=None, help="Print the answers at the back, as by default."
)
@click.option("--hints/--no-hints", default=None, help="Print each puzzle's first step there too.")
@click.option(
    "--how-to-solve/--no-how-to-solve", default=None, help="Teach the techniques, with pictures."
)
@click.option(
    "--font",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A font for titles and prose, or for Japanese: a .ttf, .ttc or .otf file.",
)
@click.option(
    "--count",
    type=click.IntRange(1, MOST_PUZZLES),
    metavar="N",
    help=f"Make this many fresh puzzles ({FRESH_COUNT}).",
)
@click.option(
    "--grade",
    "grades",
    type=click.Choice(FRESH_GRADES, case_sensitive=False),
    multiple=True,
    help="Their grade; repeat it for several. By default, all four.",
)
@click.option(
    "--size", type=options.SIZE, metavar="ROWSxCOLS", help="Their size; by default, each grade's."
)
@click.option("--seed", type=int, help="The same seed makes the same book.")
@options.exclude
@options.timeout_of(60)
@targets.force
@options.as_json
@options.workers
def command(
    inputs: tuple[str, ...],
    from_format: str | None,
    output: str,
    plan_file: Path | None,
    title: str | None,
    hints: bool | None,
    how_to_solve: bool | None,
    count: int | None,
    grades: tuple[str, ...],
    size: tuple[int, int] | None,
    seed: int | None,
    exclude: tuple[str, ...],
    timeout: float | None,
    force: bool,
    as_json: bool,
    jobs: int | None,
    scheduler: str | None,
    **measures: Any,
) -> None:
    """Make a print-ready PDF of your puzzles, of fresh ones, or of a whole plan.

    A puzzle without exactly one solution is left out, and the exit status is then that of solve.
    """
    from nurikabe.cli.gathering import Gatherer
    from nurikabe.generator import Request, first_seed
    from nurikabe.publishing.plan import Fresh, Plan, read_plan
    from nurikabe.publishing.preparing import Wishes
    from nurikabe.render.book.binding import bind, check_fonts
    from nurikabe.render.document import checked_title

    fresh = any(option not in (None, ()) for option in (count, grades, size, seed, exclude))
    if plan_file and (inputs or count or grades or size):
        raise click.UsageError(
            "A plan names its puzzles: give no INPUT, --count, --grade or --size."
        )
    if fresh and inputs:
        raise click.UsageError(
            "--count, --grade, --size, --seed and --exclude make puzzles: give no INPUT."
        )
    if plans := [name for name in inputs if name.lower().endswith(".toml")]:
        raise click.UsageError(f"A plan is given as --plan {plans[0]}.")
    _check_output(output, as_json, force)
    plan = read_plan(plan_file) if plan_file else Plan(Volume([]), {}, [], first_seed(seed))
    design = Design(**plan.design | _parsed(measures))
    title = checked_title(plan.volume.title if title is None else title, design.font)
    check_fonts(design)
    seed = plan.seed if seed is None else seed
    teaches = (
        plan.how_to_solve if how_to_solve is None else how_to_solve and (plan.how_to_solve or True)
    )
    hints = plan.hints if hints is None else hints
    wishes = Wishes(timeout, hints, bool(plan_file or teaches), design.language)
    gatherer = Gatherer(wishes, excluded([*plan.exclude, *exclude]), jobs, scheduler)

    remake = ""
    if plan_file:
        gathered = gatherer.chapters(plan.chapters, seed)
        if any(isinstance(each.source, Fresh) for each in plan.chapters):
            remake = f"; its seed is {seed}"
    elif fresh or (not inputs and at_keyboard()):
        shares = _shares(count or FRESH_COUNT, grades or FRESH_GRADES).items()
        made = (gatherer.fresh(Request.of(size, grade), share, seed) for grade, share in shares)
        gathered = [[puzzle for share in made for puzzle in share]]
        remake = f"; --seed {seed} makes them again"
    else:
        gathered = [gatherer.proved(entries(inputs, from_format))]
    if not all(gathered):
        gatherer.give_up(gatherer.status)

    chapters = [each.chapter for each in plan.chapters] or [Chapter([])]
    with speaking(design.language):
        volume = _filled(replace(plan.volume, title=title, chapters=chapters), gathered, teaches)
    pdf, pages = bind(volume, design, warn)
    write_file(output, pdf)
    if as_json:
        _print_records(gathered, in_chapters=bool(plan_file))
    elif output != "-":
        extent = f" on {counted(pages, 'page')}" if plan_file else ""
        click.echo(f"{safe(output)}: {counted(len(volume.puzzles), 'puzzle')}{extent}{remake}")
    raise click.exceptions.Exit(gatherer.status)


def _check_output(output: str, as_json: bool, force: bool) -> None:
    if output == "-":
        if as_json or sys.stdout.isatty():
            raise click.UsageError("The PDF cannot share standard output: use -o FILE.pdf.")
    elif Path(output).is_dir() or not Path(output).parent.is_dir():
        raise InputError("cannot be written: name a file in a folder that exists", output)
    elif Path(output).is_file() and Path(output).suffix.lower() != ".pdf":
        raise InputError("is not named as a PDF, so it is not replaced by one", output)
    elif not force:
        targets.refuse_another_kind(output, "book", ".pdf")


def _parsed(measures: dict[str, Any]) -> dict[str, Any]:
    """The options of a `Design` that were given."""
    parsers = {"paper": paper_size, "margin": length, "gutter": length, "bleed": length}
    given = {name: value for name, value in measures.items() if value is not None}
    return given | {name: parse(given[name]) for name, parse in parsers.items() if name in given}


def _shares(count: int, grades: Sequence[str]) -> Counter[str]:
    """How many of each grade: equal shares, from the easiest to the hardest."""
    rising = [grade for grade in FRESH_GRADES if grade in grades]
    return Counter(rising[number * len(rising) // count] for number in range(count))


def _filled(
    volume: Volume, gathered: list[list[Prepared]], teaches: bool | Sequence[str]
) -> Volume:
    from nurikabe.publishing.teaching import lessons, most_needed

    chapters = [
        replace(chapter, puzzles=[each.printed for each in puzzles])
        for chapter, puzzles in zip(volume.chapters, gathered, strict=True)
    ]
    if teaches is True:
        teaches = most_needed(each.rating.techniques for puzzles in gathered for each in puzzles)
    return replace(volume, chapters=chapters, lessons=() if teaches is False else lessons(teaches))


def _print_records(gathered: list[list[Prepared]], in_chapters: bool) -> None:
    placed = ((at, each) for at, puzzles in enumerate(gathered, 1) for each in puzzles)
    for number, (chapter, each) in enumerate(placed, 1):
        more = {"score": each.rating.score, "chapter": chapter} if in_chapters else {}
        record = whole_record(each.entry)
        click.echo(json_line(record, number=number, grade=each.rating.grade, **more))
