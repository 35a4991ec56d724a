from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.wording.chains import retold
from nurikabe.deduce.wording.conclusions import either_way
from nurikabe.deduce.wording.phrases import name_of
from nurikabe.model import Puzzle
from nurikabe.words import later, paragraph, say, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    opening = say("Try {cell} both ways.", cell=name_of(step.subject))
    return paragraph(opening, *map(retold, step.chains), either_way(step.sea, step.land))


DEFINITION = Definition(
    name="both-ways",
    title=stored_name("Both ways"),
    grade="expert",
    rank=20,
    description=later(
        "Follow a cell as sea, and then as land. If both cases decide another cell in the"
        " same way, within 12 steps in all, that holds whichever is true."
    ),
    example="3..##./.....2/..3##./..#3+./...#.#/8++...",
    exercises=(
        "+#..../2#..../#3..7./#...../#+..../###...",
        "..3..../#....../.#..6../2....../##....#/5++.+#1/#######",
    ),
    sentence=sentence,
    rare=True,
)
