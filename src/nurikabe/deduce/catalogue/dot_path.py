from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.bottlenecks import DotPath
from nurikabe.deduce.wording.phrases import island_slots, name_of, named
from nurikabe.model import Puzzle
from nurikabe.words import later, paragraph, say, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    dot, cells = name_of(step.subject), named(step.land)
    if step.partner:
        return paragraph(
            say(
                "The land at {dot} must join a clue, and only the {clue} at {at} can reach it.",
                dot=dot,
                **island_slots(puzzle, step.partner),
            ),
            say_for(
                len(step.land),
                "Every way that is short enough passes through {cells}, so it is land.",
                "Every way that is short enough passes through {cells}, so they are land.",
                cells=cells,
            ),
        )
    return say_for(
        len(step.land),
        "The land at {dot} must join a clue. Whichever island takes it, every way that is short"
        " enough passes through {cells}, so it is land.",
        "The land at {dot} must join a clue. Whichever island takes it, every way that is short"
        " enough passes through {cells}, so they are land.",
        dot=dot,
        cells=cells,
    )


DEFINITION = Definition(
    name="dot-path",
    title=stored_name("A dot's way home"),
    grade="easy",
    rank=150,
    description=later(
        "A dot must join a clue. If every way by which an island could get to it passes"
        " through the same cell, that cell is land."
    ),
    example=".3.../...../....5/#+.../##.2.",
    exercises=(
        ".4.../....2/.+.#./#+#.#/##.2.",
        ".....4/4...../...#.+/.+#.#+/...2##/6.##1#",
        "...4.+./.#.#.##/..2#.2./+##5..#/4....../##....#/6++...#",
    ),
    sentence=sentence,
    finder=DotPath,
)
