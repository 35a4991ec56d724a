from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.sea_limits import SeaTotal
from nurikabe.deduce.wording.landmarks import sea_total
from nurikabe.deduce.wording.phrases import are, named, they_are
from nurikabe.model import Puzzle


def sentence(puzzle: Puzzle, step: Finding) -> str:
    total = sea_total(puzzle)
    count = (
        f"The islands take {len(puzzle.values) - total} of the {len(puzzle.values)} cells,"
        f" which leaves {total} for the sea."
    )
    if not step.number:
        return f"{count} None is missing, so {are(step.land, 'land')}."
    return (
        f"{count} With only {step.number} still to find, the sea cannot flow as far as"
        f" {named(step.land, 'or')}, so {they_are(step.land, 'land')}."
    )


DEFINITION = Definition(
    name="sea-total",
    title="Counting the sea",
    grade="hard",
    rank=10,
    description="Take the sum of the clues from the number of cells, and you have the size of the"
    " sea. When little of it is left to place, cells that it cannot flow to are land.",
    example="..2./+.##/.6#1/..##",
    exercises=("3..../+..9./..+../#.###/.2#1#", "####1#/+#+.##/2#.3#7/#....+/....+./..6..."),
    sentence=sentence,
    finder=SeaTotal,
    rare=True,
)
