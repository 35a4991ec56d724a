"""What the sentences about an island's shapes share."""

from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.wording.conclusions import concluded
from nurikabe.deduce.wording.phrases import name_of, named, none_of
from nurikabe.model.grid import neighbours
from nurikabe.words import paragraph, say, say_for


def duties(step: Finding) -> str:
    """Why the shapes that leave out some dots are not counted, if there are such dots."""
    if not step.duties:
        return ""
    return say(
        "The land at {cells} can join no clue but the one at {at}.",
        cells=named(step.duties),
        at=name_of(step.subject),
    )


def ruled_out(step: Finding, reason: str) -> str:
    """The whole text of a step that rules out the shapes which take, or leave out, its cells."""
    held = set(step.seen_land).intersection(*(way.cells for way in step.ways))
    if all(held.intersection(neighbours(cell)) for cell in step.sea):
        return concluded(step, duties(step), reason)
    return paragraph(duties(step), reason, nobody_elses(step))


def nobody_elses(step: Finding) -> str:
    """The conclusion, once the step's island has been shown not to take its cells."""
    return say_for(
        len(step.sea),
        "No other island can reach {cells}, so it is sea.",
        "No other island can reach {cells}, so they are sea.",
        cells=none_of(step.sea),
    )


def needs_one_cell(step: Finding) -> bool:
    """Whether each of the ways is the island and one of the cells that the step makes sea."""
    gains = [set(way.cells).difference(step.seen_land) for way in step.ways]
    return all(len(gain) == 1 and gain.issubset(step.sea) for gain in gains)
