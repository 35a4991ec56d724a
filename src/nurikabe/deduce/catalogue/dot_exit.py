from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.exits import DotExit
from nurikabe.deduce.wording.landmarks import end_of, path
from nurikabe.deduce.wording.phrases import are
from nurikabe.model import Puzzle, cell_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    return (
        f"The land at {cell_name(end_of(step.seen_land, step.land[0], step.subject))} must join"
        f" a clue, and its only way out is {path(step.land)}. So {are(step.land, 'land')}."
    )


DEFINITION = Definition(
    name="dot-exit",
    title="A dot's only exit",
    grade="medium",
    rank=10,
    description="A dot that is not joined to a clue must grow until it is. If only one undecided"
    " cell lies beside it, that cell is land.",
    example="4..3/..../..#+/2.##",
    exercises=(
        "4...#/..2../...../+##.3/##1#.",
        "....../....7./+6#.+./+#1#+./+##.+./.#+...",
        ".+5#2+#/..#####/..#+2#+/...##5./.4...../......./2..#...",
    ),
    sentence=sentence,
    finder=DotExit,
    grouping="corridor",
)
