from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.sea_limits import SeaTotal
from nurikabe.deduce.wording.landmarks import sea_total
from nurikabe.deduce.wording.phrases import named, none_of
from nurikabe.model import Puzzle
from nurikabe.words import later, paragraph, say, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    total, area = sea_total(puzzle), len(puzzle.values)
    count = say(
        "The islands take {land} of the {area} cells, which leaves {total} for the sea.",
        land=area - total,
        area=area,
        total=total,
    )
    if not step.number:
        return paragraph(
            count,
            say_for(
                len(step.land),
                "None is missing, so {cells} is land.",
                "None is missing, so {cells} are land.",
                cells=named(step.land),
            ),
        )
    return paragraph(
        count,
        say_for(
            len(step.land),
            "With only {missing} still to find, the sea cannot flow as far as {cells}, so it is"
            " land.",
            "With only {missing} still to find, the sea cannot flow as far as {cells}, so they"
            " are land.",
            missing=step.number,
            cells=none_of(step.land),
        ),
    )


DEFINITION = Definition(
    name="sea-total",
    title=stored_name("Counting the sea"),
    grade="hard",
    rank=10,
    description=later(
        "Take the sum of the clues from the number of cells, and you have the size of the"
        " sea. When little of it is left to place, cells that it cannot flow to are land."
    ),
    example="..#1/3..#/..../...6",
    exercises=(
        "3..../+..9./..+../#.###/.2#1#",
        "..3#4/...#+/...#+/..9#+/...##",
    ),
    sentence=sentence,
    finder=SeaTotal,
    rare=True,
)
