"""The words for each rule that a board can break."""

from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.wording.landmarks import sea_total, traced, without_stranding
from nurikabe.deduce.wording.phrases import counted, named, the_clue, the_clues
from nurikabe.model import Puzzle, cell_name


def broken_rule(puzzle: Puzzle, broken: Finding) -> str:
    """A clause, without a capital or a full stop."""
    subject, size = broken.subject, len(broken.seen_land)
    match broken.name:
        case "shaded-clue":
            return f"{the_clue(puzzle, subject)} is shaded, though a clue is always land"
        case "pool":
            return f"{named(broken.seen_sea)} form a 2x2 pool of sea, which is not allowed"
        case "islands-touch":
            assert broken.partner
            return f"{the_clues(puzzle, [subject, broken.partner])} are joined in one island"
        case "island-too-big":
            return f"{the_clue(puzzle, subject)} has {size} cells, which is too many"
        case "island-too-small" if broken.number < 0:
            ending = without_stranding(puzzle, broken)
            return f"{the_clue(puzzle, subject)} cannot be finished in any shape{ending}"
        case "island-too-small":
            return f"{the_clue(puzzle, subject)} has room for only {counted(broken.number, 'cell')}"
        case "no-clue":
            return f"no island can reach the land at {cell_name(subject)}"
        case "split-sea":
            one, other = map(cell_name, sorted(broken.seen_sea))
            return (
                f"the land at {traced(puzzle, broken.wall)} cuts the sea at {one} off from {other}"
            )
        case "sea-total" if broken.number:
            return f"the sea has {broken.number} cells, and the clues leave it {sea_total(puzzle)}"
        case _:
            return f"the clues add up to more than the grid's {counted(len(puzzle.values), 'cell')}"
