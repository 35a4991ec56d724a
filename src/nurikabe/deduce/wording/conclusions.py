"""The sentences that say what a step decides."""

from collections.abc import Collection

from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.wording.phrases import named
from nurikabe.model import Cell
from nurikabe.words import paragraph, say, say_for


def concluded(step: Finding, *reasons: str) -> str:
    """The reasons, and then what follows from them."""
    return paragraph(*reasons, so(step.sea, step.land))


def so(sea: Collection[Cell], land: Collection[Cell]) -> str:
    if not land:
        return say_for(len(sea), "So {sea} is sea.", "So {sea} are sea.", sea=named(sea))
    if not sea:
        return say_for(len(land), "So {land} is land.", "So {land} are land.", land=named(land))
    if len(land) == 1:
        return say_for(
            len(sea),
            "So {land} is land, and {sea} is sea.",
            "So {land} is land, and {sea} are sea.",
            land=named(land),
            sea=named(sea),
        )
    return say_for(
        len(sea),
        "So {land} are land, and {sea} is sea.",
        "So {land} are land, and {sea} are sea.",
        land=named(land),
        sea=named(sea),
    )


def then(sea: Collection[Cell], land: Collection[Cell]) -> str:
    """What follows under an assumption."""
    sentences = []
    if land:
        sentences.append(
            say_for(len(land), "Then {land} is land.", "Then {land} are land.", land=named(land))
        )
    if sea:
        sentences.append(
            say_for(len(sea), "Then {sea} is sea.", "Then {sea} are sea.", sea=named(sea))
        )
    return paragraph(*sentences)


def either_way(sea: Collection[Cell], land: Collection[Cell]) -> str:
    """The one cell on which two cases agree."""
    if sea:
        return say("Either way, {sea} is sea.", sea=named(sea))
    return say("Either way, {land} is land.", land=named(land))
