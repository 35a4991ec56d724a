from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.clues import IslandOfOne
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.phrases import named
from nurikabe.model import Puzzle
from nurikabe.words import later, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    return concluded(
        step,
        say_for(
            len(step.seen_land),
            "The 1 at {ones} is a whole island, so no land may touch its sides.",
            "The 1s at {ones} are whole islands, so no land may touch their sides.",
            ones=named(step.seen_land),
        ),
    )


DEFINITION = Definition(
    name="island-of-one",
    title=stored_name("Island of one"),
    grade="easy",
    rank=10,
    description=later("A 1 is a whole island already. Shade the cells above, below and beside it."),
    example="..5./..../.1../....",
    exercises=(
        "4..../....3/...2./...../1..3.",
        "4.4.../....../....../..3.../....../2.2..1",
        ".6....1/....6../......./......2/.4...../2....../......6",
    ),
    sentence=sentence,
    finder=IslandOfOne,
    grouping="pattern",
    about_island=True,
    in_trials=False,  # it is spent by then
)
