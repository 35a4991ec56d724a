from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.clues import DiagonalClues
from nurikabe.deduce.wording.phrases import are, capital, named, the_clues
from nurikabe.model import Puzzle


def sentence(puzzle: Puzzle, step: Finding) -> str:
    if len(step.seen_land) == 2:
        return (
            f"{capital(the_clues(puzzle, step.seen_land))} meet at a corner. Land at"
            f" {named(step.sea, 'or')} would join them in one island, so {are(step.sea, 'sea')}."
        )
    return (
        f"{named(step.sea)} each touch two clues that meet at a corner."
        " Land there would join two clues in one island, so they are sea."
    )


DEFINITION = Definition(
    name="diagonal-clues",
    title="Diagonal clues",
    grade="easy",
    rank=30,
    description="Where two clues meet at a corner, two cells touch both. Land in either would join"
    " the clues, so shade them both.",
    example="..../..../.3../..2.",
    exercises=(
        "...#./..#1#/.2.##/..4#1/....#",
        "...4../.....#/....#1/3#3..#/...5#1/.....#",
        ".#..2../#1#...2/.#...3./#1#2.../4#...../......./......5",
    ),
    sentence=sentence,
    finder=DiagonalClues,
    grouping="pattern",
    about_island=True,
    in_trials=False,  # it is spent by then
)
