from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.shores import FinishedIsland
from nurikabe.deduce.wording.phrases import are, capital, the_clue
from nurikabe.model import Puzzle


def sentence(puzzle: Puzzle, step: Finding) -> str:
    size = len(step.seen_land)
    whole = {1: "its one cell", 2: "both its cells"}.get(size, f"all {size} of its cells")
    return (
        f"{capital(the_clue(puzzle, step.subject))} has {whole},"
        f" so the sea closes around it: {are(step.sea, 'sea')}."
    )


DEFINITION = Definition(
    name="finished-island",
    title="Finished island",
    grade="easy",
    rank=40,
    description="Once an island has as many cells as its clue, it may grow no more. Shade every"
    " cell that shares a side with it.",
    example="1#../#2#4/.+../....",
    exercises=(
        "+...+/4#.#2/#2#2#/...../.....",
        "4#4.../+...../....../#.3.../+##..#/2#2+#1",
        "##..+#5/...#2#+/2#+3##+/...#6#+/......./#....../...4...",
    ),
    sentence=sentence,
    finder=FinishedIsland,
    about_island=True,
)
