from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.clues import DiagonalClues
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.phrases import any_of, named, pair_slots
from nurikabe.model import Puzzle
from nurikabe.words import later, say, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    if len(step.seen_land) > 2:
        return say(
            "{cells} each touch two clues that meet at a corner. Land there would join two clues"
            " in one island, so they are sea.",
            cells=named(step.sea),
        )
    return concluded(
        step,
        say(
            "The {clue} at {at} and the {other_clue} at {other_at} meet at a corner, and land at"
            " {cells} would join them in one island.",
            cells=any_of(step.sea),
            **pair_slots(puzzle, *sorted(step.seen_land)),
        ),
    )


DEFINITION = Definition(
    name="diagonal-clues",
    title=stored_name("Diagonal clues"),
    grade="easy",
    rank=30,
    description=later(
        "Where two clues meet at a corner, two cells touch both. Land in either would join"
        " the clues, so shade them both."
    ),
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
