from nurikabe.deduce.catalogue import Definition, too_far
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.reach import OutOfReach
from nurikabe.deduce.wording.landmarks import FEW, clues_seen, strays_seen
from nurikabe.deduce.wording.phrases import are, capital, clue_at, named, the_clues
from nurikabe.model import ANY_SIZE, Cell, Puzzle
from nurikabe.model.grid import neighbours, piece_at, steps_between


def sentence(puzzle: Puzzle, step: Finding) -> str:
    near = _islands_near(puzzle, step, step.sea)
    if not near:
        return too_far.sentence(puzzle, step)
    who = the_clues(puzzle, near) if len(near) < FEW else "several"
    strays = strays_seen(puzzle, step)
    touched = [strays.intersection(neighbours(cell)) for cell in step.sea]
    if all(touched):
        return (
            f"Land at {named(step.sea, 'or')} would join the land at"
            f" {named({min(cells) for cells in touched}, 'or')}, and no island can both get there"
            f" and take all that in, not even {the_clues(puzzle, near[: FEW - 1], 'or')}."
            f" So {are(step.sea, 'sea')}."
        )
    return (
        f"No island can reach {named(step.sea, 'or')}. {capital(who)} may look near enough, but"
        f" every way there is blocked or too long. So {are(step.sea, 'sea')}."
    )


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
    title="Out of reach",
    grade="medium",
    rank=50,
    description="Count the moves to a cell as an island would make them: around the sea, clear of"
    " other islands, and taking in each dot that it touches. If no island gets there, shade the"
    " cell.",
    example="..2./..../5..#/..#1",
    exercises=(
        "#.2../#.#.4/#.2../.#.../2.##.",
        "...5#3/....#+/..4.#+/.#...#/#1#.3./##....",
        "..4#5../...#.../#....#./.2....+/#....#+/#+..4#+/##.##6+",
    ),
    sentence=sentence,
    finder=OutOfReach,
)
