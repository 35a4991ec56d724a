from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.exits import SeaExit
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.landmarks import end_of, sea_total
from nurikabe.deduce.wording.phrases import in_order, name_of
from nurikabe.model import Puzzle
from nurikabe.words import later, say, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    piece = name_of(end_of(step.seen_sea, step.sea[0], step.subject))
    if step.number > 1:
        reason = say(
            "The sea at {piece} must join the rest of the sea, and its only way out is through"
            " {path}.",
            piece=piece,
            path=in_order(step.sea),
        )
    else:
        reason = say(
            "The clues leave {total} cells for the sea, so the sea at {piece} must spread, and"
            " its only way out is through {path}.",
            total=sea_total(puzzle),
            piece=piece,
            path=in_order(step.sea),
        )
    return concluded(step, reason)


DEFINITION = Definition(
    name="sea-exit",
    title=stored_name("The sea's only exit"),
    grade="easy",
    rank=80,
    description=later(
        "The sea is all one piece. If a part of it has only one undecided cell beside it,"
        " and there is more sea elsewhere or still to come, that cell is sea."
    ),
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
