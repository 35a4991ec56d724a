from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.sea_connection import Landlocked
from nurikabe.deduce.wording.landmarks import traced
from nurikabe.deduce.wording.phrases import are, they_are
from nurikabe.model import Puzzle


def sentence(puzzle: Puzzle, step: Finding) -> str:
    return (
        f"{are(step.land, 'cut off from the sea')} by the land at"
        f" {traced(puzzle, step.wall)}."
        f" The sea is all one piece, so {they_are(step.land, 'land')}."
    )


DEFINITION = Definition(
    name="landlocked",
    title="Landlocked",
    grade="medium",
    rank=30,
    description="The sea cannot slip between two land cells that meet at a corner. Cells that land"
    " has cut off from the sea can never join it, so they are land.",
    example=".4#1/+.##/..../.4..",
    exercises=(
        "...+./.5..4/.#.##/.2..2/#.##.",
        "#...+./.#...6/....../3..4#./##.##3/4++..+",
        "#++..5./##...../#1#..../.#....#/..4..4#/+.####5/.4#++++",
    ),
    sentence=sentence,
    finder=Landlocked,
    rare=True,
)
