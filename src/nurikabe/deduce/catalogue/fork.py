from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.near_walls import Fork
from nurikabe.deduce.wording.landmarks import traced
from nurikabe.deduce.wording.phrases import any_of, block_slots, island_slots, name_of, named
from nurikabe.model import Puzzle
from nurikabe.words import later, paragraph, say, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    options = any_of([way.cells[0] for way in step.ways])
    if step.partner:
        need = say(
            "The {clue} at {at} must grow through {options}.",
            options=options,
            **island_slots(puzzle, step.partner),
        )
    elif step.subject in step.seen_land:
        need = say(
            "The land at {dot} must join a clue through {options}.",
            dot=name_of(step.subject),
            options=options,
        )
    else:
        need = say(
            "The 2x2 block from {top_left} to {bottom_right} needs land at {options}.",
            options=options,
            **block_slots(step.subject),
        )
    return paragraph(need, _barred(puzzle, step))


def _barred(puzzle: Puzzle, step: Finding) -> str:
    one, other = sorted(step.ways, key=lambda way: (bool(way.wall), way.cells))
    cell = named(step.sea)
    if not other.wall:
        return say(
            "With either, land at {cell} would join two islands, so {cell} is sea.", cell=cell
        )
    slots = {
        "cell": cell,
        "one": named(one.cells),
        "other": named(other.cells),
        "other_wall": traced(puzzle, other.wall),
    }
    if not one.wall:
        return say(
            "Land at {cell} would join two islands with {one}, and with {other} it would cut the"
            " sea along {other_wall}, so {cell} is sea.",
            **slots,
        )
    return say(
        "Land at {cell} would cut the sea with {one} (along {wall}) and also with {other} (along"
        " {other_wall}), so {cell} is sea.",
        wall=traced(puzzle, one.wall),
        **slots,
    )


DEFINITION = Definition(
    name="fork",
    title=stored_name("Barred either way"),
    grade="hard",
    rank=30,
    description=later(
        "An island or a dot with two exits must take one, and so must a 2x2 block with"
        " two cells left. If, with either, land in some third cell would join two"
        " islands or close a wall across the sea, shade that cell."
    ),
    example="..2.../....../.4..../.....5/.+..../5..3..",
    exercises=(
        ".2.../#..4./#..../..3#+/#...3",
        "+++.##/5...../##.3#./2..#4./.#..../..3...",
        "#.7+.../..#..../..3..../3.#...#/..3...#/..#..2./..3...#",
    ),
    sentence=sentence,
    finder=Fork,
)
