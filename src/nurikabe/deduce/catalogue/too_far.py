from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.reach import TooFar
from nurikabe.deduce.wording.phrases import none_of
from nurikabe.model import Puzzle
from nurikabe.words import later, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    return say_for(
        len(step.sea),
        "No island has enough cells left to stretch as far as {cells}. All land belongs to an"
        " island, so it is sea.",
        "No island has enough cells left to stretch as far as {cells}. All land belongs to an"
        " island, so they are sea.",
        cells=none_of(step.sea),
    )


DEFINITION = Definition(
    name="too-far",
    title=stored_name("Too far"),
    grade="easy",
    rank=100,
    description=later(
        "Count the moves from each island to a cell, along rows and columns. If every"
        " island would run out of cells first, the cell is sea."
    ),
    example="2.../..../..../..4.",
    exercises=(
        "...../.4..+/...#5/..+3#/.####",
        "..5.../....../.4#2../...###/..#2+#/.+5###",
        "..###5+/.3#+2#+/...###+/....3#+/2#6...#/......./.......",
    ),
    sentence=sentence,
    finder=TooFar,
    in_trials=False,  # out-of-reach covers it
)
