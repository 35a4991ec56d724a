from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.sea_limits import NoPool
from nurikabe.deduce.wording.phrases import any_of, named
from nurikabe.model import Puzzle
from nurikabe.words import later, say, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    if len(step.land) > 1:
        return say(
            "Sea at {any} would fill a 2x2 block. No such pool is allowed, so {cells} are land.",
            any=any_of(step.land),
            cells=named(step.land),
        )
    return say(
        "With {sea}, sea at {cell} would fill a 2x2 block. No such pool is allowed, so {cell} is"
        " land.",
        sea=named(step.seen_sea),
        cell=named(step.land),
    )


DEFINITION = Definition(
    name="no-pool",
    title=stored_name("No pools"),
    grade="easy",
    rank=70,
    description=later(
        "The sea may not fill any 2x2 block. Where three cells of one are sea, the fourth"
        " is land, even before you know whose."
    ),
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
