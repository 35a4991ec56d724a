"""The next step from a player's own marks, or their mistake."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from nurikabe.deduce.derivation import Reasoner
from nurikabe.deduce.kernel.findings import Finding, leading_to
from nurikabe.deduce.ladder import DEFINITIONS
from nurikabe.deduce.mistakes import judge, plainest_mistake, wrong_marks
from nurikabe.deduce.steps import Step, as_json
from nurikabe.deduce.telling import grouped, tell
from nurikabe.deduce.wording.phrases import clue_at
from nurikabe.model import Cell, Deadline, InputError, Marks, Puzzle, Solution, cell_name
from nurikabe.model.grid import piece_at, steps_between
from nurikabe.rules import check
from nurikabe.search import Status

_NO_HINT: dict[Status, str] = {
    "none": "The puzzle has no solution.",
    "multiple": "The puzzle has several solutions from here, and no cell was found to be forced.",
    "unique": "The marks are right so far, but these techniques find no next step.",
    "timeout": "Time ran out before a hint was found.",
}


@dataclass(frozen=True, slots=True)
class Hint:
    """Its fields are in the order in which a game would reveal them."""

    kind: Literal["step", "mistake", "solved", "stuck"]
    headline: str
    """What comes before any steps: which mark is wrong, or why there is no step to give."""
    status: Status | None = None
    """Why it is `stuck`."""
    where: str = ""
    """Where to look, without giving the step away."""
    look: tuple[Cell, ...] = ()
    lead_up: tuple[Step, ...] = ()
    """Steps on which `step` rests, and which the player has not marked."""
    step: Step | None = None
    """The next step; or for a mistake, why the mark cannot stand, if a short reason was found."""
    sea: tuple[Cell, ...] = ()
    land: tuple[Cell, ...] = ()
    """With `sea`, the move to make."""
    wrong: tuple[Cell, ...] = ()
    """For a mistake, the mark to take back."""

    @property
    def text(self) -> str:
        """All of it, as a paragraph."""
        steps = (*self.lead_up, self.step) if self.step else ()
        return " ".join([self.headline, *(step.text for step in steps)]).strip()

    _json_keys = "kind text headline status where look lead_up step sea land wrong"
    to_json = as_json


def hint(
    puzzle: Puzzle,
    marks: Marks | None = None,
    timeout: float | None = None,
    *,
    solution: Solution | None = None,
) -> Hint:
    """A wrong mark if there is one, or else the easiest next step.

    A player who has made no dots is always given a cell to shade. Passing the puzzle's only
    `solution` saves searching for it; it serves to tell wrong marks, and for nothing else.
    """
    marks, deadline = marks or Marks(), Deadline(timeout)
    if not check(puzzle, marks, finished=True):
        return Hint("solved", "The puzzle is solved.")
    if solution is None:
        status, solution = judge(puzzle, marks, deadline)
        if solution is None and (marks or status == "none"):
            return _no_hint(status)
    if solution and (wrong := wrong_marks(marks, solution)):
        return _mistake(puzzle, marks, wrong, wrong, deadline)
    return _next_step(puzzle, marks, deadline)


def why_wrong(
    puzzle: Puzzle,
    marks: Marks,
    cell: Cell,
    timeout: float | None = None,
    *,
    solution: Solution | None = None,
) -> Hint:
    """The hint that points out this one of the marks. `InputError` if it is not a wrong one."""
    deadline = Deadline(timeout)
    puzzle.index(cell)
    if solution is None:
        status, solution = judge(puzzle, marks, deadline)
        if solution is None:
            return _no_hint(status)
    wrong = wrong_marks(marks, solution)
    if cell not in wrong:
        raise InputError(f"{cell_name(cell)} does not hold a wrong mark")
    return _mistake(puzzle, marks, wrong, [cell], deadline)


def _next_step(puzzle: Puzzle, marks: Marks, deadline: Deadline) -> Hint:
    reasoner = Reasoner(puzzle, _with_walled_in_islands(puzzle, marks), deadline)
    taken = []
    for finding in reasoner.findings():
        taken.append(finding)
        if finding.sea or marks.land:
            *lead_up, step = _told(puzzle, leading_to(taken))
            where, look = _where_to_look(puzzle, finding)
            return Hint(
                "step",
                "",
                where=where,
                look=look,
                lead_up=tuple(lead_up),
                step=step,
                sea=step.sea,
                land=step.land if marks.land else (),
            )
    status = reasoner.status()
    return _no_hint("timeout" if status == "unique" and deadline.is_past() else status)


def _mistake(
    puzzle: Puzzle, marks: Marks, wrong: list[Cell], suspects: list[Cell], deadline: Deadline
) -> Hint:
    steps: list[Step] = []
    if cell := next((cell for cell in suspects if clue_at(puzzle, cell)), None):
        headline = f"{cell_name(cell)} is shaded, but a clue is always land."
    else:
        cell, reason = plainest_mistake(puzzle, marks, wrong, suspects, deadline)
        steps = _told(puzzle, reason)
        marked, right = ("shaded", "land") if cell in marks.sea else ("dotted", "sea")
        headline = f"{cell_name(cell)} is {marked}, but it must be {right}."
    if len(wrong) > 1:
        headline = f"{len(wrong)} marks are wrong. {headline}"
    return Hint(
        "mistake",
        headline,
        where=f"There is a wrong mark in row {cell[0] + 1}.",
        look=tuple((cell[0], col) for col in range(puzzle.cols)),
        lead_up=tuple(steps[:-1]),
        step=steps[-1] if steps else None,
        wrong=(cell,),
    )


def _no_hint(status: Status) -> Hint:
    return Hint("stuck", _NO_HINT[status], status)


def _told(puzzle: Puzzle, findings: list[Finding]) -> list[Step]:
    return [tell(puzzle, finding) for finding in grouped(findings[:-1]) + findings[-1:]]


def _with_walled_in_islands(puzzle: Puzzle, marks: Marks) -> Marks:
    """Dots the islands that the player has finished with sea alone: nobody needs a hint there."""
    unshaded = {divmod(index, puzzle.cols) for index in range(len(puzzle.values))} - marks.sea
    clues, land = puzzle.clues, set(marks.land)
    for cell, size in clues.items():
        if cell in unshaded:
            region = piece_at(cell, unshaded)
            unshaded.difference_update(region)
            if len(region) == size and clues.keys().isdisjoint(region[1:]):
                land.update(region[1:])
    return Marks(marks.sea, land)


def _where_to_look(puzzle: Puzzle, finding: Finding) -> tuple[str, tuple[Cell, ...]]:
    """A landmark, and the cells around it and the step's own."""
    decided = finding.sea + finding.land
    about_island = DEFINITIONS[finding.name].about_island
    if about_island:
        centre = finding.subject
    else:
        place = finding.subject if finding.chains else decided[0]
        centre = min(puzzle.clues, key=lambda clue: steps_between(clue, place), default=place)
    landmark = (
        f"the {puzzle.clues[centre] or '?'} at {cell_name(centre)}"
        if clue_at(puzzle, centre)
        else cell_name(centre)
    )
    rows, cols = zip(centre, decided[0], strict=True)
    area = tuple(
        (row, col)
        for row in range(max(min(rows) - 1, 0), min(max(rows) + 2, puzzle.rows))
        for col in range(max(min(cols) - 1, 0), min(max(cols) + 2, puzzle.cols))
    )
    return f"Look {'at' if about_island else 'near'} {landmark}.", area
