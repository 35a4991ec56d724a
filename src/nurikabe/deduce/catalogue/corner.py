from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.shores import Corner
from nurikabe.deduce.wording.phrases import any_of, island_slots, named
from nurikabe.model import Puzzle
from nurikabe.model.grid import neighbours
from nurikabe.words import later, say, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    shore = {beside for cell in step.seen_land for beside in neighbours(cell)}
    options = shore.intersection(neighbours(step.sea[0])).difference(step.seen_sea)
    return say(
        "The {clue} at {at} needs one more cell: {options}. Either way the finished island will"
        " touch {cell}, so {cell} is sea.",
        options=any_of(options),
        cell=named(step.sea),
        **island_slots(puzzle, step.subject),
    )


DEFINITION = Definition(
    name="corner",
    title=stored_name("The corner"),
    grade="easy",
    rank=120,
    description=later(
        "An island needs one more cell, and has two to choose from. A cell that touches"
        " both will border the finished island either way, so shade it."
    ),
    example="...2/..../4.../..3.",
    exercises=(
        ".#.##/..2#1/3..##/...../.4..2",
        "2....3/....../...7../..#.../##+###/1#2#1#",
        "###2.../#+#..../#+#...4/#3#..../3#..3#./+...#9./.#.....",
    ),
    sentence=sentence,
    finder=Corner,
    about_island=True,
)
