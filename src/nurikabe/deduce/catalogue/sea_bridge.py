from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.sea_connection import SeaBridge
from nurikabe.deduce.wording.landmarks import on_edge, traced
from nurikabe.deduce.wording.phrases import name_of, named
from nurikabe.model import Puzzle
from nurikabe.words import later, say, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    one, other = map(name_of, sorted(step.seen_sea))
    slots = {"gap": named(step.sea), "wall": traced(puzzle, step.wall), "one": one, "other": other}
    if len(step.wall) > 1 and sum(on_edge(puzzle, cell) for cell in step.wall) < 2:
        return say(
            "Land at {gap} would close a ring along {wall}, and cut the sea at {one} off from the"
            " sea at {other}. The sea is one piece and cannot pass between corners, so {gap} is"
            " sea.",
            **slots,
        )
    return say(
        "Land at {gap} would close a wall from edge to edge along {wall}, and cut the sea at"
        " {one} off from the sea at {other}. The sea is one piece and cannot pass between corners,"
        " so {gap} is sea.",
        **slots,
    )


DEFINITION = Definition(
    name="sea-bridge",
    title=stored_name("The sea's only bridge"),
    grade="medium",
    rank=20,
    description=later(
        "Land joined by sides or corners is a wall, and a wall from edge to edge, or in a"
        " ring, divides the board. If it would have sea on both sides, shade its last gap."
    ),
    example=".5../#.../3.../...#",
    exercises=(
        ".2.#./#..../1#..3/#.3../#....",
        ".++7#./#.+.#3/4#.#.+/+..4../....../.#...#",
        "..++++./6..##9./....4#./......./......2/.#...#./2..3..#",
    ),
    sentence=sentence,
    finder=SeaBridge,
)
