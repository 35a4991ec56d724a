from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.sea_connection import Landlocked
from nurikabe.deduce.wording.landmarks import traced
from nurikabe.deduce.wording.phrases import named
from nurikabe.model import Puzzle
from nurikabe.words import later, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    return say_for(
        len(step.land),
        "{cells} is cut off from the sea by the wall along {wall}. The sea is all one piece, so"
        " it is land.",
        "{cells} are cut off from the sea by the wall along {wall}. The sea is all one piece, so"
        " they are land.",
        cells=named(step.land),
        wall=traced(puzzle, step.wall),
    )


DEFINITION = Definition(
    name="landlocked",
    title=stored_name("Landlocked"),
    grade="medium",
    rank=10,
    description=later(
        "The sea cannot slip between two land cells that meet at a corner. Cells that land"
        " has cut off from the sea can never join it, so they are land."
    ),
    example=".4#1/+.##/..../.4..",
    exercises=(
        "...+./.5..4/.#.##/.2..2/#.##.",
        "#...+./.#...6/....../3..4#./##.##3/4++..+",
        ".4...2./....#.#/.#.#.../..2#.../9.#3..5/+....../.+.....",
    ),
    sentence=sentence,
    finder=Landlocked,
    rare=True,
)
