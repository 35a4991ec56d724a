from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.bottlenecks import RoomToGrow
from nurikabe.deduce.wording.phrases import are, capital, clue_at, counted, named, the_clue
from nurikabe.model import Puzzle


def sentence(puzzle: Puzzle, step: Finding) -> str:
    clue = the_clue(puzzle, step.subject)
    if step.number == clue_at(puzzle, step.subject):
        return (
            f"{capital(clue)} has room for exactly {step.number} cells,"
            f" and needs them all: {are(step.land, 'land')}."
        )
    return (
        f"Without {named(step.land)}, {clue} would have room for only"
        f" {counted(step.number, 'cell')}. So {are(step.land, 'land')}."
    )


DEFINITION = Definition(
    name="room-to-grow",
    title="Room to grow",
    grade="medium",
    rank=60,
    description="Picture a cell as sea, and count the room that an island would have left. If that"
    " is less than its clue, the cell is land.",
    example="...5/..../..3./#...",
    exercises=(
        ".4.../....#/.+#2./#+#../##..3",
        "..3..4/##..../1#..../#....5/...###/3.#++3",
        "...####/....+3#/..5#.#3/......+/.....#./..#.#1#/.5#3.##",
    ),
    sentence=sentence,
    finder=RoomToGrow,
    about_island=True,
)
