from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.bottlenecks import PoolBreaker
from nurikabe.deduce.wording.phrases import named, the_clue, they_are
from nurikabe.model import Puzzle, cell_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    assert step.partner
    row, col = step.subject
    return (
        f"The 2x2 block from {cell_name(step.subject)} to {cell_name((row + 1, col + 1))} cannot"
        f" be all sea, and only {the_clue(puzzle, step.partner)} can reach it. Every way there"
        f" that is short enough uses {named(step.land)}, so {they_are(step.land, 'land')}."
    )


DEFINITION = Definition(
    name="pool-breaker",
    title="Pool breaker",
    grade="hard",
    rank=20,
    description="Every 2x2 block holds some land. If only one island can reach a block, it must go"
    " there, and a cell that lies on all its ways there is land.",
    example="2..#/.#../.4../....",
    exercises=(
        "1#.#./#...2/..3../#.#../#..+4",
        "..#++3/...###/5.#.+3/.#1#../..#..#/..4...",
        ".4....#/......./...#4+./#.#1#../#..##.#/..+4#../####4+.",
    ),
    sentence=sentence,
    finder=PoolBreaker,
)
