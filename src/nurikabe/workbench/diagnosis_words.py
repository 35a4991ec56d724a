"""A diagnosis in sentences."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from nurikabe.model import Cell, cell_name
from nurikabe.words import later, listed, paragraph, say, say_as, say_for, say_now

if TYPE_CHECKING:
    from nurikabe.workbench.diagnosis import Diagnosis

_MOST_NAMED = 6
_GRADES = {
    "easy": later("One solution. The grade is easy."),
    "medium": later("One solution. The grade is medium."),
    "hard": later("One solution. The grade is hard."),
    "expert": later("One solution. The grade is expert."),
    "extreme": later("One solution. The grade is extreme."),
    None: later("One solution. The grade is not known."),
}


def summary_of(found: Diagnosis) -> str:
    if found.status == "timeout":
        return say("Time ran out before it was known how many solutions there are.")
    if found.status == "unique":
        return say_now(_GRADES[found.grade])
    status = say("No solution.") if found.status == "none" else say("Several solutions.")
    return paragraph(status, fault_of(found))


def fault_of(found: Diagnosis) -> str:
    """Why there is no solution, or where there are several, as far as that is known."""
    if found.status == "multiple":
        return _ambiguity(found)
    if found.status != "none":
        return ""
    if not any(found.puzzle.values):
        return say("There are no clues.")
    if found.unreached:
        cells = _named(found.unreached, "or")
        return say("No island can reach {cells}, so the sea would have a pool there.", cells=cells)
    if not found.conflict:
        return ""
    blame = _few_at_odds(found) if len(found.conflict) <= _MOST_NAMED else _many_at_odds(found)
    return paragraph(blame, "" if found.complete else say("Fewer may be to blame."))


def _ambiguity(found: Diagnosis) -> str:
    count, cells = len(found.ambiguous), _named(found.ambiguous, "and")
    if found.complete:
        return say_for(
            count,
            "{count} cell can be either sea or land: {cells}.",
            "{count} cells can be either sea or land: {cells}.",
            cells=cells,
        )
    return say_for(
        count,
        "At least {count} cell can be either sea or land: {cells}.",
        "At least {count} cells can be either sea or land: {cells}.",
        cells=cells,
    )


def _few_at_odds(found: Diagnosis) -> str:
    first, *others = (
        {"clue": found.puzzle.clues[at] or "?", "cell": cell_name(at)}
        for at in sorted(found.conflict)
    )
    clues = listed(
        [
            say_as("a sentence's first subject", "The {clue} at {cell}", **first),
            *(say_as("a further subject", "the {clue} at {cell}", **each) for each in others),
        ]
    )
    if found.cause == "places":
        return say_for(
            len(found.conflict),
            "{clues} cannot stand in this place, whatever its number.",
            "{clues} cannot stand in these places, whatever their numbers.",
            clues=clues,
        )
    if len(found.conflict) == 2:
        return say(
            "{clues} cannot both be right, whatever the numbers on the other clues.", clues=clues
        )
    return say_for(
        len(found.conflict),
        "{clues} cannot be right, whatever the numbers on the other clues.",
        "{clues} cannot all be right, whatever the numbers on the other clues.",
        clues=clues,
    )


def _many_at_odds(found: Diagnosis) -> str:
    count = len(found.conflict)
    if found.cause == "places":
        return say(
            "{count} of the clues cannot stand in these places, whatever their numbers.",
            count=count,
        )
    return say(
        "{count} of the clues cannot all be right, whatever the numbers on the other clues.",
        count=count,
    )


def _named(cells: frozenset[Cell], joint: Literal["and", "or"]) -> str:
    names = [cell_name(cell) for cell in sorted(cells)]
    if len(names) > _MOST_NAMED:
        rest = len(names) - _MOST_NAMED + 1
        names[-rest:] = [say_as("the last of a list of cells", "{count} other cells", count=rest)]
    return listed(names, joint)
