from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.every_shape import IslandShapes
from nurikabe.deduce.wording.landmarks import without_stranding
from nurikabe.deduce.wording.phrases import capital, counted, named, the_clue, they_are
from nurikabe.model import Puzzle


def sentence(puzzle: Puzzle, step: Finding) -> str:
    ways = counted(step.number, "way")
    each = {1: "That shape", 2: "Both shapes"}.get(step.number, "All those shapes")
    s = "s" * (step.number == 1)
    facts = []
    if step.land:
        facts.append(f"include{s} {named(step.land)}, so {they_are(step.land, 'land')}")
    if step.sea:
        facts.append(f"border{s} {named(step.sea)}, so {they_are(step.sea, 'sea')}")
    return (
        f"{capital(the_clue(puzzle, step.subject))} can be finished in only {ways}"
        f"{without_stranding(puzzle, step)}. {each} {', and '.join(facts)}."
    )


DEFINITION = Definition(
    name="island-shapes",
    title="Every shape",
    grade="hard",
    rank=30,
    description="When an island has few shapes left, list them, with any dot that only it can"
    " reach. A cell inside every one is land, and a cell that borders every one is sea.",
    example=".##1/.+##/3.../...3",
    exercises=(
        "...4./#+.../##.../+#..#/2#3..",
        "...###/.3#3+#/...#+#/....##/....+#/.5....",
        "#...#.#/..3..../#+..#3./###.2##/...#.../4++..3./.###...",
    ),
    sentence=sentence,
    finder=IslandShapes,
    about_island=True,
)
