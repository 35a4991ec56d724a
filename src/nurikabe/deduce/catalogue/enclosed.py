from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.reach import Enclosed
from nurikabe.deduce.wording.phrases import named
from nurikabe.model import Puzzle
from nurikabe.words import later, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    return say_for(
        len(step.sea),
        "{cells} is shut in by sea. Land there could never join a clue, so it is sea.",
        "{cells} are shut in by sea. Land there could never join a clue, so they are sea.",
        cells=named(step.sea),
    )


DEFINITION = Definition(
    name="enclosed",
    title=stored_name("Enclosed by sea"),
    grade="easy",
    rank=90,
    description=later(
        "Every piece of land belongs to a clue. Cells with only sea and the edge around"
        " them cannot join one, so shade them."
    ),
    example="..5./.#../#1#./.#..",
    exercises=(
        "..##./.4#1#/.#1#./..#../..5..",
        ".##1#4/#1###+/.#...+/2..2../....../.....5",
        "..+..../.#4#.../.4#3..+/..#..#5/.....2#/#+#.#.#/##.2.#.",
    ),
    sentence=sentence,
    finder=Enclosed,
    grouping="pattern",
    in_trials=False,  # out-of-reach covers it
    rare=True,
)
