from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.exits import IslandExit
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.phrases import clue_at, in_order, island_slots
from nurikabe.model import Puzzle
from nurikabe.words import later, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    return concluded(
        step,
        say_for(
            clue_at(puzzle, step.subject) - len(step.seen_land),
            "The {clue} at {at} needs one more cell, and its only way to grow is through {path}.",
            "The {clue} at {at} needs {count} more cells, and its only way to grow is through"
            " {path}.",
            path=in_order(step.land),
            **island_slots(puzzle, step.subject),
        ),
    )


DEFINITION = Definition(
    name="island-exit",
    title=stored_name("An island's only exit"),
    grade="easy",
    rank=60,
    description=later(
        "An island that is short of cells must grow. If only one undecided cell lies beside"
        " it, that cell is land."
    ),
    example="..../..../.3#./.#2.",
    exercises=(
        "2..3./..#../.#1#./..#../.+4#2",
        "2.###2/.#.+#./#.#+../.2...6/##..../.2....",
        "4+...../#....../+#...../2#...../#3+..../####+../+2#7+#6",
    ),
    sentence=sentence,
    finder=IslandExit,
    grouping="corridor",
    about_island=True,
)
