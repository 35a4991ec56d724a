from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.shores import BetweenIslands
from nurikabe.deduce.wording.landmarks import clues_seen
from nurikabe.deduce.wording.phrases import named, the_clues, they_are
from nurikabe.model import Puzzle


def sentence(puzzle: Puzzle, step: Finding) -> str:
    clues = clues_seen(puzzle, step)
    touch = "touches" if len(step.sea) == 1 else "each touch"
    which = f", those of {the_clues(puzzle, clues)}" if len(clues) == 2 else ""
    return (
        f"{named(step.sea)} {touch} two islands{which}."
        f" Land there would join them, so {they_are(step.sea, 'sea')}."
    )


DEFINITION = Definition(
    name="between-islands",
    title="Between two islands",
    grade="easy",
    rank=50,
    description="Islands may not touch along a side. Shade any cell that lies beside two different"
    " islands, finished or not.",
    example="..+5/..../..3./#...",
    exercises=(
        "....#/2...#/..4#1/...##/#.+3.",
        "1#..../#..2#+/4...#3/...+4#/....#./...#1#",
        "++++.../7##..../#3+...+/##...#3/3#3..2#/+.....#/.......",
    ),
    sentence=sentence,
    finder=BetweenIslands,
    grouping="pattern",
)
