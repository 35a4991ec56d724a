from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.shores import FinishedIsland
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.phrases import island_slots
from nurikabe.model import Puzzle
from nurikabe.words import later, say, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    island, size = island_slots(puzzle, step.subject), len(step.seen_land)
    if size == 2:
        return concluded(
            step,
            say("The {clue} at {at} has both its cells, and the sea closes around it.", **island),
        )
    return concluded(
        step,
        say_for(
            size,
            "The {clue} at {at} has its one cell, and the sea closes around it.",
            "The {clue} at {at} has all {count} of its cells, and the sea closes around it.",
            **island,
        ),
    )


DEFINITION = Definition(
    name="finished-island",
    title=stored_name("Finished island"),
    grade="easy",
    rank=40,
    description=later(
        "Once an island has as many cells as its clue, it may grow no more. Shade every"
        " cell that shares a side with it."
    ),
    example="1#../#2#4/.+../....",
    exercises=(
        "+...+/4#.#2/#2#2#/...../.....",
        "4#4.../+...../....../#.3.../+##..#/2#2+#1",
        "##..+#5/...#2#+/2#+3##+/...#6#+/......./#....../...4...",
    ),
    sentence=sentence,
    finder=FinishedIsland,
    about_island=True,
)
