from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.near_walls import Pocket
from nurikabe.deduce.wording.landmarks import traced
from nurikabe.deduce.wording.phrases import clue_at, island_slots, name_of, named, pair_slots
from nurikabe.model import Puzzle
from nurikabe.model.grid import piece_at
from nurikabe.words import later, paragraph, say, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    [gap], land = step.sea, set(step.seen_land)
    grid = {divmod(index, puzzle.cols) for index in range(len(puzzle.values))}
    pocket = piece_at(step.subject, grid - land - {gap})
    clues = sorted(cell for cell in piece_at(gap, land.union(pocket)) if clue_at(puzzle, cell))
    shut = say(
        "Land at {gap} would close a wall along {wall}, and shut the sea out of {pocket}.",
        gap=name_of(gap),
        wall=traced(puzzle, step.wall),
        pocket=named(pocket),
    )
    if len(clues) > 1:
        return paragraph(
            shut,
            say(
                "All that land would join the {clue} at {at} to the {other_clue} at {other_at},"
                " so {gap} is sea.",
                gap=name_of(gap),
                **pair_slots(puzzle, *clues[:2]),
            ),
        )
    return paragraph(
        shut,
        say(
            "All that land would be too much for the {clue} at {at}, so {gap} is sea.",
            gap=name_of(gap),
            **island_slots(puzzle, clues[0]),
        ),
    )


DEFINITION = Definition(
    name="pocket",
    title=stored_name("No sealed pockets"),
    grade="medium",
    rank=30,
    description=later(
        "Cells that a wall shuts off from the sea must all be land. If that would join"
        " two islands, or make one too big, the sea needs its way in: shade the wall's"
        " last gap. Look for this in corners and along edges."
    ),
    example="...4/..../2#../..4.",
    exercises=(
        "...2./3..#./...3./...#./3...2",
        "..2.../....../.4..../.#...5/.5..../...3..",
        "......./2.....8/.#...../#.2..../#.#.+#+/..3#5#4/#......",
    ),
    sentence=sentence,
    finder=Pocket,
    in_trials=False,  # it would slow every trial, and landlocked comes to the same
)
