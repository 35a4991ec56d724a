from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.bottlenecks import PoolBreaker
from nurikabe.deduce.wording.phrases import block_slots, island_slots, named
from nurikabe.model import Puzzle
from nurikabe.words import later, paragraph, say, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    assert step.partner
    return paragraph(
        say(
            "The 2x2 block from {top_left} to {bottom_right} cannot be all sea, and only the"
            " {clue} at {at} can reach it.",
            **block_slots(step.subject),
            **island_slots(puzzle, step.partner),
        ),
        say_for(
            len(step.land),
            "Every way there that is short enough uses {cells}, so it is land.",
            "Every way there that is short enough uses {cells}, so they are land.",
            cells=named(step.land),
        ),
    )


DEFINITION = Definition(
    name="pool-breaker",
    title=stored_name("Pool breaker"),
    grade="medium",
    rank=40,
    description=later(
        "Every 2x2 block holds some land. If only one island can reach a block, it must go"
        " there, and a cell that lies on all its ways there is land."
    ),
    example="2..#/.#../.4../....",
    exercises=(
        "1#.#./#...2/..3../#.#../#..+4",
        "..#++3/...###/5.#.+3/.#1#../..#..#/..4...",
        ".4....#/......./...#4+./#.#1#../#..##.#/..+4#../####4+.",
    ),
    sentence=sentence,
    finder=PoolBreaker,
)
