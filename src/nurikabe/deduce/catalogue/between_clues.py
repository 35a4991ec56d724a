from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.clues import BetweenClues
from nurikabe.deduce.wording.phrases import named, pair_slots
from nurikabe.model import Puzzle
from nurikabe.words import later, say, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    if len(step.sea) > 1:
        return say(
            "{cells} each lie between two clues. Land there would join two clues in one island,"
            " so they are sea.",
            cells=named(step.sea),
        )
    return say(
        "{cell} lies between the {clue} at {at} and the {other_clue} at {other_at}. Land there"
        " would join two clues in one island, so it is sea.",
        cell=named(step.sea),
        **pair_slots(puzzle, *sorted(step.seen_land)),
    )


DEFINITION = Definition(
    name="between-clues",
    title=stored_name("Between two clues"),
    grade="easy",
    rank=20,
    description=later(
        "An island holds only one clue. Where two clues in a row or column have one cell"
        " between them, land there would join them, so shade it."
    ),
    example="..../..../..../.3.3",
    exercises=(
        "4...#/...#1/4..##/..#1#/...#.",
        "..#.../.#1#../2.#.../..3.../#...../1#2..6",
        "6....../.....#./....#1#/.....##/...2.#1/..7...#/...3...",
    ),
    sentence=sentence,
    finder=BetweenClues,
    grouping="pattern",
    about_island=True,
    in_trials=False,  # it is spent by then
)
