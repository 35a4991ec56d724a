from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.exits import IslandExit
from nurikabe.deduce.wording.landmarks import path
from nurikabe.deduce.wording.phrases import are, capital, clue_at, counted, the_clue
from nurikabe.model import Puzzle


def sentence(puzzle: Puzzle, step: Finding) -> str:
    lacks = clue_at(puzzle, step.subject) - len(step.seen_land)
    return (
        f"{capital(the_clue(puzzle, step.subject))} needs {counted(lacks, 'more cell')},"
        f" and its only way to grow is {path(step.land)}. So {are(step.land, 'land')}."
    )


DEFINITION = Definition(
    name="island-exit",
    title="An island's only exit",
    grade="easy",
    rank=60,
    description="An island that is short of cells must grow. If only one undecided cell lies beside"
    " it, that cell is land.",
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
