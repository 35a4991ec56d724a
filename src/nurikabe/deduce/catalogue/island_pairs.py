from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.island_pairs import IslandPairs
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.phrases import any_of, named, pair_slots
from nurikabe.model import Puzzle
from nurikabe.words import later, paragraph, say, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    assert step.partner
    pair, count = pair_slots(puzzle, step.subject, step.partner), len(step.ways)
    dots = (
        say(
            "The land at {cells} can join no clue but the one at {clues}.",
            cells=named(step.duties),
            clues=any_of([step.subject, step.partner]),
        )
        if step.duties
        else ""
    )
    fit = say_for(
        count,
        "The {clue} at {at} and the {other_clue} at {other_at} can both be finished in only one"
        " way that keeps them apart, leaves no pool and does not cut the sea.",
        "The {clue} at {at} and the {other_clue} at {other_at} can both be finished in only"
        " {count} ways that keep them apart, leave no pool and do not cut the sea.",
        **pair,
    )
    if count == 1:
        return concluded(step, dots, fit)
    if not step.sea:
        common = say_for(
            len(step.land),
            "Each takes {land}, so it is land.",
            "Each takes {land}, so they are land.",
            land=named(step.land),
        )
    elif not step.land:
        common = say_for(
            len(step.sea),
            "Each borders {sea}, so it is sea.",
            "Each borders {sea}, so they are sea.",
            sea=named(step.sea),
        )
    else:
        common = concluded(
            step,
            say(
                "Each takes {land}, and borders {sea}.", land=named(step.land), sea=named(step.sea)
            ),
        )
    return paragraph(dots, fit, common)


DEFINITION = Definition(
    name="island-pairs",
    title=stored_name("Two islands together"),
    grade="hard",
    rank=90,
    description=later(
        "When two neighbours each have few shapes left, fit them together: they must"
        " keep apart, leave no pool and not cut the sea. A cell inside every pair that"
        " fits is land, and a cell that borders every one is sea."
    ),
    example="3+.##/.#.#1/..2.#/3#.#./+.#.2",
    exercises=(
        ".3..2/..##./..+3./.#.#./3...2",
        "..3..#/..#..#/...3#./...#3./....../8.....",
        "5.....#/+#..3../..3#.../..#2.../.#..#../#....../.2....8",
    ),
    sentence=sentence,
    finder=IslandPairs,
    about_island=True,
)
