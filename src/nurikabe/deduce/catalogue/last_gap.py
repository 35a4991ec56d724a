from nurikabe.deduce.catalogue import Definition
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.techniques.every_shape import LastGap
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.landmarks import traced
from nurikabe.deduce.wording.phrases import island_slots, named
from nurikabe.deduce.wording.ways import duties
from nurikabe.model import Puzzle
from nurikabe.words import later, say, say_for, stored_name


def sentence(puzzle: Puzzle, step: Finding) -> str:
    slots = {
        "cell": named(step.sea),
        "wall": traced(puzzle, next(way.wall for way in step.ways if way.wall)),
        **island_slots(puzzle, step.subject),
    }
    if all(way.wall for way in step.ways):
        reason = say_for(
            len(step.ways),
            "The {clue} at {at} can be finished in only one way, and with it land at {cell} would"
            " cut the sea along {wall}.",
            "The {clue} at {at} can be finished in only {count} ways, and with each, land at"
            " {cell} would leave the sea cut by a wall, such as the one along {wall}.",
            **slots,
        )
    else:
        reason = say(
            "The {clue} at {at} can be finished in only {count} ways, and with each, land at"
            " {cell} would touch the finished island or leave the sea cut by a wall, such as the"
            " one along {wall}.",
            count=len(step.ways),
            **slots,
        )
    return concluded(step, duties(step), reason)


DEFINITION = Definition(
    name="last-gap",
    title=stored_name("A wall whichever way"),
    grade="hard",
    rank=80,
    description=later(
        "Whichever of its few shapes an island takes, it may lengthen a wall until one"
        " gap is left. Shade a cell that, with every shape, is either that gap or on the"
        " island's shore."
    ),
    example="3.../..../.#4./2...",
    exercises=(
        "+3#+2/..###/..+3./.#.#./3...2",
        "....../..2#4./5...../.....2/....../7.....",
        ".#...../2.....8/.#...../#.2#+#./#.#.+#+/.+3#5#4/#.....+",
    ),
    sentence=sentence,
    finder=LastGap,
    about_island=True,
)
