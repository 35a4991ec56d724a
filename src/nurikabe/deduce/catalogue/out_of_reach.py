from nurikabe.deduce.catalogue import Definition, too_far
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.reach import OutOfReach
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.landmarks import FEW, clues_seen, strays_seen
from nurikabe.deduce.wording.phrases import any_of, clue_at, island_slots, named, none_of
from nurikabe.model import ANY_SIZE, Cell, Puzzle
from nurikabe.model.grid import neighbours, piece_at, steps_between
from nurikabe.words import later, say, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    near = _islands_near(puzzle, step, step.sea)
    if not near:
        return too_far.sentence(puzzle, step)
    cells, strays = none_of(step.sea), strays_seen(puzzle, step)
    touched = [strays.intersection(neighbours(cell)) for cell in step.sea]
    if all(touched):
        reason = say(
            "Land at {cells} would join the land at {dots}, and no island can both get there and"
            " take all that in, not even the one at {clues}.",
            cells=any_of(step.sea),
            dots=any_of({min(each) for each in touched}),
            clues=none_of(near[: FEW - 1]),
        )
    elif len(near) < FEW:
        reason = say_for(
            len(near),
            "No island can reach {cells}: the {clue} at {at} looks near enough, but every way"
            " there is blocked or too long.",
            "No island can reach {cells}: those at {clues} look near enough, but every way there"
            " is blocked or too long.",
            cells=cells,
            clues=named(near),
            **island_slots(puzzle, near[0]),
        )
    else:
        reason = say(
            "No island can reach {cells}: several look near enough, but every way there is"
            " blocked or too long.",
            cells=cells,
        )
    return concluded(step, reason)


def _islands_near(puzzle: Puzzle, step: Finding, cells: list[Cell]) -> list[Cell]:
    """The clues of the islands that could get to one of the cells if nothing were in the way."""
    near, land = [], set(step.seen_land)
    for clue in clues_seen(puzzle, step):
        island = piece_at(clue, land)
        gap = min(steps_between(own, cell) for own in island for cell in cells)
        if clue_at(puzzle, clue) == ANY_SIZE or gap + len(island) <= clue_at(puzzle, clue):
            near.append(clue)
    return near


DEFINITION = Definition(
    name="out-of-reach",
    title=stored_name("Out of reach"),
    grade="easy",
    rank=130,
    description=later(
        "Count the moves to a cell as an island would make them: around the sea, clear of"
        " other islands, and taking in each dot that it touches. If no island gets there, shade the"
        " cell."
    ),
    example="..2./..../5..#/..#1",
    exercises=(
        "#.2../#.#.4/#.2../.#.../2.##.",
        "...5#3/....#+/..4.#+/.#...#/#1#.3./##....",
        "..4#5../...#.../#....#./.2....+/#....#+/#+..4#+/##.##6+",
    ),
    sentence=sentence,
    finder=OutOfReach,
    grouping="pattern",
)
