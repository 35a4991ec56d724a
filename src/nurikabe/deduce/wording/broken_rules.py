"""The words for each rule that a board can break."""

from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.wording.landmarks import sea_total, traced
from nurikabe.deduce.wording.phrases import island_slots, name_of, named, pair_slots
from nurikabe.deduce.wording.ways import duties
from nurikabe.model import Puzzle
from nurikabe.words import paragraph, say, say_for


def broken_rule(puzzle: Puzzle, broken: Finding) -> str:
    match broken.name:
        case "pool":
            return say(
                "{cells} form a 2x2 pool of sea, which is not allowed.",
                cells=named(broken.seen_sea),
            )
        case "islands-touch":
            assert broken.partner
            return say(
                "The {clue} at {at} and the {other_clue} at {other_at} are joined in one island.",
                **pair_slots(puzzle, *sorted([broken.subject, broken.partner])),
            )
        case "no-clue":
            return say("No island can reach the land at {cell}.", cell=name_of(broken.subject))
        case "split-sea":
            one, other = map(name_of, sorted(broken.seen_sea))
            return say(
                "The wall along {wall} cuts the sea at {one} off from the sea at {other}.",
                wall=traced(puzzle, broken.wall),
                one=one,
                other=other,
            )
        case "sea-total" if broken.number:
            return say_for(
                broken.number,
                "The sea has one cell, and the clues leave it {total}.",
                "The sea has {count} cells, and the clues leave it {total}.",
                total=sea_total(puzzle),
            )
        case "sea-total":
            return say_for(
                len(puzzle.values),
                "The clues add up to more than the grid's one cell.",
                "The clues add up to more than the grid's {count} cells.",
            )
        case _:
            return _broken_island(puzzle, broken)


def _broken_island(puzzle: Puzzle, broken: Finding) -> str:
    island = island_slots(puzzle, broken.subject)
    if broken.name == "shaded-clue":
        return say("The {clue} at {at} is shaded, though a clue is always land.", **island)
    if broken.name == "island-too-big":
        return say_for(
            len(broken.seen_land),
            "The {clue} at {at} has one cell, which is too many.",
            "The {clue} at {at} has {count} cells, which is too many.",
            **island,
        )
    if broken.number < 0:
        return paragraph(
            duties(broken), say("The {clue} at {at} cannot be finished in any shape.", **island)
        )
    return say_for(
        broken.number,
        "The {clue} at {at} has room for only one cell.",
        "The {clue} at {at} has room for only {count} cells.",
        **island,
    )
