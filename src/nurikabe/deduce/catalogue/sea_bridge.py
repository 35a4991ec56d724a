from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.sea_connection import SeaBridge
from nurikabe.deduce.wording.landmarks import traced
from nurikabe.deduce.wording.phrases import named
from nurikabe.model import Puzzle, cell_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    one, other = map(cell_name, sorted(step.seen_sea))
    gap = named(step.sea)
    on_edges = sum(
        row in (0, puzzle.rows - 1) or col in (0, puzzle.cols - 1)
        for row, col in step.seen_land + step.sea
    )
    wall = "a ring" if step.seen_land and on_edges < 2 else "a wall from edge to edge"
    others = f" with {traced(puzzle, step.seen_land)}" if step.seen_land else ""
    return (
        f"Land at {gap} would form {wall}{others}, and cut the sea at {one} off from the sea at"
        f" {other}. The sea is one piece and cannot pass between corners, so {gap} is sea."
    )


DEFINITION = Definition(
    name="sea-bridge",
    title="The sea's only bridge",
    grade="medium",
    rank=40,
    description="Land joined by sides or corners is a wall, and a wall from edge to edge, or in a"
    " ring, divides the board. If it would have sea on both sides, shade its last gap.",
    example=".5../#.../3.../...#",
    exercises=(
        "#++.4/##.../1#.../#...2/..4..",
        ".++7#./#.+.#3/4#.#.+/+..4../....../.#...#",
        "#++.4../##...../#+.3..3/#....##/....+3#/...#.#2/...6.#+",
    ),
    sentence=sentence,
    finder=SeaBridge,
)
