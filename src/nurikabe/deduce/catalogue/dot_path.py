from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.bottlenecks import DotPath
from nurikabe.deduce.wording.phrases import named, the_clue, they_are
from nurikabe.model import Puzzle, cell_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    dot = f"The land at {cell_name(step.subject)} must join a clue"
    if step.partner:
        ways = f"{dot}, and only {the_clue(puzzle, step.partner)} can reach it. Every way"
    else:
        ways = f"{dot}. Whichever island takes it, every way"
    return (
        f"{ways} that is short enough passes through {named(step.land)},"
        f" so {they_are(step.land, 'land')}."
    )


DEFINITION = Definition(
    name="dot-path",
    title="A dot's way home",
    grade="medium",
    rank=70,
    description="A dot must join a clue. If every way by which an island could get to it passes"
    " through the same cell, that cell is land.",
    example=".3.../...../....5/#+.../##.2.",
    exercises=(
        ".4.../....2/.+.#./#+#.#/##.2.",
        ".....4/4...../...#.+/.+#.#+/...2##/6.##1#",
        "...4.+./.#.#.##/..2#.2./+##5..#/4....../##....#/6++...#",
    ),
    sentence=sentence,
    finder=DotPath,
)
