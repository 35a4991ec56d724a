from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.shores import BetweenIslands
from nurikabe.deduce.wording.landmarks import clues_seen
from nurikabe.deduce.wording.phrases import named, pair_slots
from nurikabe.model import Puzzle
from nurikabe.words import later, say, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    clues = sorted(clues_seen(puzzle, step))
    if len(clues) != 2:
        return say(
            "{cells} each touch two islands. Land there would join them, so they are sea.",
            cells=named(step.sea),
        )
    return say_for(
        len(step.sea),
        "{cells} touches two islands, those of the {clue} at {at} and the {other_clue} at"
        " {other_at}. Land there would join them, so it is sea.",
        "{cells} each touch two islands, those of the {clue} at {at} and the {other_clue} at"
        " {other_at}. Land there would join them, so they are sea.",
        cells=named(step.sea),
        **pair_slots(puzzle, *clues),
    )


DEFINITION = Definition(
    name="between-islands",
    title=stored_name("Between two islands"),
    grade="easy",
    rank=50,
    description=later(
        "Islands may not touch along a side. Shade any cell that lies beside two different"
        " islands, finished or not."
    ),
    example="..+5/..../..3./#...",
    exercises=(
        "....#/2...#/..4#1/...##/#.+3.",
        "1#..../#..2#+/4...#3/...+4#/....#./...#1#",
        "++++.../7##..../#3+...+/##...#3/3#3..2#/+.....#/.......",
    ),
    sentence=sentence,
    finder=BetweenIslands,
    grouping="pattern",
)
