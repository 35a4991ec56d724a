from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.exits import SeaExit
from nurikabe.deduce.wording.landmarks import end_of, path, sea_total
from nurikabe.deduce.wording.phrases import are, capital
from nurikabe.model import Puzzle, cell_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    piece = f"the sea at {cell_name(end_of(step.seen_sea, step.sea[0], step.subject))}"
    if step.number > 1:
        need = f"{capital(piece)} must join the rest of the sea"
    else:
        need = f"The clues leave {sea_total(puzzle)} cells for the sea, so {piece} must spread"
    return f"{need}, and its only way out is {path(step.sea)}. So {are(step.sea, 'sea')}."


DEFINITION = Definition(
    name="sea-exit",
    title="The sea's only exit",
    grade="easy",
    rank=80,
    description="The sea is all one piece. If a part of it has only one undecided cell beside it,"
    " and there is more sea elsewhere or still to come, that cell is sea.",
    example="..../5.../#.../1#..",
    exercises=(
        "#...6/+#.#./2#2../#.#../.3...",
        "#+++4#/#####./#+#2../....../.....7/......",
        "......#/..9#.#3/..#3+#+/...#.#+/4..2.##/....#1#/.....##",
    ),
    sentence=sentence,
    finder=SeaExit,
    grouping="corridor",
)
