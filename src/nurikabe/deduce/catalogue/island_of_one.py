from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.clues import IslandOfOne
from nurikabe.deduce.wording.phrases import are, named
from nurikabe.model import Puzzle


def sentence(puzzle: Puzzle, step: Finding) -> str:
    ones = step.seen_land
    if len(ones) == 1:
        reason = f"The 1 at {named(ones)} is a whole island, so no land may touch its sides"
    else:
        reason = f"The 1s at {named(ones)} are whole islands, so no land may touch their sides"
    return f"{reason}: {are(step.sea, 'sea')}."


DEFINITION = Definition(
    name="island-of-one",
    title="Island of one",
    grade="easy",
    rank=10,
    description="A 1 is a whole island already. Shade the cells above, below and beside it.",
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
