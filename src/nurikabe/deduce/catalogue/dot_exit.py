from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.exits import DotExit
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.landmarks import end_of
from nurikabe.deduce.wording.phrases import in_order, name_of
from nurikabe.model import Puzzle
from nurikabe.words import later, say, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    return concluded(
        step,
        say(
            "The land at {dot} must join a clue, and its only way out is through {path}.",
            dot=name_of(end_of(step.seen_land, step.land[0], step.subject)),
            path=in_order(step.land),
        ),
    )


DEFINITION = Definition(
    name="dot-exit",
    title=stored_name("A dot's only exit"),
    grade="easy",
    rank=110,
    description=later(
        "A dot that is not joined to a clue must grow until it is. If only one undecided"
        " cell lies beside it, that cell is land."
    ),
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
