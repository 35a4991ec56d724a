from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.bottlenecks import RoomToGrow
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.phrases import clue_at, island_slots, named
from nurikabe.model import Puzzle
from nurikabe.words import later, say, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    island = island_slots(puzzle, step.subject)
    if step.number < 0:
        return concluded(
            step,
            say(
                "Without any one of {cells}, the {clue} at {at} would have too little room.",
                cells=named(step.land),
                **island,
            ),
        )
    if step.number == clue_at(puzzle, step.subject):
        return concluded(
            step,
            say(
                "The {clue} at {at} has room for exactly {count} cells, and needs them all.",
                count=step.number,
                **island,
            ),
        )
    return concluded(
        step,
        say_for(
            step.number,
            "Without {cell}, the {clue} at {at} would have room for only one cell.",
            "Without {cell}, the {clue} at {at} would have room for only {count} cells.",
            cell=named(step.land),
            **island,
        ),
    )


DEFINITION = Definition(
    name="room-to-grow",
    title=stored_name("Room to grow"),
    grade="easy",
    rank=140,
    description=later(
        "Picture a cell as sea, and count the room that an island would have left. If that"
        " is less than its clue, the cell is land."
    ),
    example="...5/..../..3./#...",
    exercises=(
        ".4.../....#/.+#2./#+#../##..3",
        "..3..4/##..../1#..../#....5/...###/3.#++3",
        "...####/....+3#/..5#.#3/......+/.....#./..#.#1#/.5#3.##",
    ),
    sentence=sentence,
    finder=RoomToGrow,
    grouping="island",
    about_island=True,
)
