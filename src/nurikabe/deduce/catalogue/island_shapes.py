from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.every_shape import IslandShapes
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.phrases import island_slots, named
from nurikabe.deduce.wording.ways import duties
from nurikabe.model import Puzzle
from nurikabe.words import later, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    island = island_slots(puzzle, step.subject)
    if not step.sea:
        reason = say_for(
            step.number,
            "The {clue} at {at} can be finished in only one way, which takes {land}.",
            "The {clue} at {at} can be finished in only {count} ways, and each takes {land}.",
            land=named(step.land),
            **island,
        )
    elif not step.land:
        reason = say_for(
            step.number,
            "The {clue} at {at} can be finished in only one way, which borders {sea}.",
            "The {clue} at {at} can be finished in only {count} ways, and each borders {sea}.",
            sea=named(step.sea),
            **island,
        )
    else:
        reason = say_for(
            step.number,
            "The {clue} at {at} can be finished in only one way, which takes {land} and borders"
            " {sea}.",
            "The {clue} at {at} can be finished in only {count} ways, and each takes {land} and"
            " borders {sea}.",
            land=named(step.land),
            sea=named(step.sea),
            **island,
        )
    return concluded(step, duties(step), reason)


DEFINITION = Definition(
    name="island-shapes",
    title=stored_name("Every shape"),
    grade="hard",
    rank=60,
    description=later(
        "When an island has few shapes left, list them, with any dot that only it can"
        " reach. A cell inside every one is land, and a cell that borders every one is sea."
    ),
    example="##.../#+..4/#..##/#3..2/1###.",
    exercises=(
        "....5+/..5..+/....../2...2./..4..#/.....#",
        ".4+..#/##..../2#.+../+#6.../###..4/#+2#..",
        ".....4./4....../...4.../.3...+#/....###/...#2+#/7+..###",
    ),
    sentence=sentence,
    finder=IslandShapes,
    about_island=True,
)
