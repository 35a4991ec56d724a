from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.sea_limits import NoPool
from nurikabe.deduce.wording.phrases import are, named
from nurikabe.model import Puzzle


def sentence(puzzle: Puzzle, step: Finding) -> str:
    if len(step.land) == 1:
        threat = f"With {named(step.seen_sea)}, sea at {named(step.land)} would fill a 2x2 block"
    else:
        threat = f"Sea at {named(step.land, 'or')} would fill a 2x2 block"
    return f"{threat}. No such pool is allowed, so {are(step.land, 'land')}."


DEFINITION = Definition(
    name="no-pool",
    title="No pools",
    grade="easy",
    rank=70,
    description="The sea may not fill any 2x2 block. Where three cells of one are sea, the fourth"
    " is land, even before you know whose.",
    example=".4../..../3..#/..##",
    exercises=(
        "...2./4.#.#/...##/...#+/..6#2",
        "....../2..3.#/....#+/...##+/.2#1#+/...#5+",
        "#1#..../##....5/....+##/...#++8/...3###/2....#1/.....##",
    ),
    sentence=sentence,
    finder=NoPool,
    grouping="pattern",
)
