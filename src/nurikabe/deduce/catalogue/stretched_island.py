from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.stretching import StretchedIsland
from nurikabe.deduce.wording.phrases import block_slots, island_slots, name_of, none_of
from nurikabe.deduce.wording.ways import nobody_elses
from nurikabe.model import Puzzle
from nurikabe.words import later, paragraph, say, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    assert step.partner
    island = island_slots(puzzle, step.subject)
    if step.partner in step.seen_land:
        errand = say(
            "Only the {clue} at {at} can reach the land at {dot}, and it has too few cells to"
            " take {cells} as well.",
            dot=name_of(step.partner),
            cells=none_of(step.sea),
            **island,
        )
    else:
        errand = say(
            "The 2x2 block from {top_left} to {bottom_right} needs land that only the {clue} at"
            " {at} can bring, and it has too few cells to take {cells} as well.",
            cells=none_of(step.sea),
            **block_slots(step.partner),
            **island,
        )
    return paragraph(errand, nobody_elses(step))


DEFINITION = Definition(
    name="stretched-island",
    title=stored_name("No cells to spare"),
    grade="hard",
    rank=20,
    description=later(
        "An island that must get to a far dot, or to a 2x2 block that no other can"
        " reach, spends cells on the way. Shade the cells that it can then no longer"
        " afford, unless another island can reach them."
    ),
    example="..2./...#/...#/4.#1",
    exercises=(
        "+#.../2#.+./#1#5./###../.2...",
        "5++..#/##..#./3....2/....../....4./##....",
        ".....#1/.3#6..#/......./#...3../..3..../#+....4/##.#...",
    ),
    sentence=sentence,
    finder=StretchedIsland,
    about_island=True,
)
