"""The next step from a player's own marks, or their mistake."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from nurikabe.deduce.derivation import QUICK_SEARCH, search
from nurikabe.deduce.kernel.findings import Finding
from nurikabe.deduce.ladder import DEFINITIONS
from nurikabe.deduce.mistakes import judge, plainest_mistake, wrong_marks
from nurikabe.deduce.next_step import NextStep
from nurikabe.deduce.screens import as_told
from nurikabe.deduce.steps import Step, as_json, in_its_language
from nurikabe.deduce.telling import tell
from nurikabe.deduce.wording.phrases import clue_at, island_slots, name_of
from nurikabe.model import Cell, Deadline, InputError, Marks, Puzzle, Solution, cell_name
from nurikabe.model.grid import piece_at, steps_between
from nurikabe.rules import check
from nurikabe.search import Result, Status
from nurikabe.words import current_language, paragraph, say, say_for, speaking

DEFAULT_SECONDS = 5.0


@dataclass(frozen=True, slots=True)
class Hint:
    """Its fields are in the order in which a game would reveal them."""

    kind: Literal["step", "mistake", "solved", "stuck", "reveal"]
    headline: str
    """What comes before any steps: which mark is wrong, or why there is no step to give.

    A `reveal` has no steps: it gives one cell away, because no reason was found in time.
    """
    status: Status | None = None
    """Why it is `stuck`."""
    where: str = ""
    """Where to look, without giving the step away."""
    look: tuple[Cell, ...] = ()
    lead_up: tuple[Step, ...] = ()
    """Steps on which `step` rests, and which the player has not marked."""
    step: Step | None = None
    """The next step; or for a mistake, why the mark cannot stand, if that was found in time."""
    sea: tuple[Cell, ...] = ()
    land: tuple[Cell, ...] = ()
    """With `sea`, the move to make: all that the steps decide."""
    wrong: tuple[Cell, ...] = ()
    """For a mistake, the mark to take back."""
    recalled: tuple[Cell, ...] = ()
    """Those of the `proved` cells that the steps rest on."""
    language: str = field(default_factory=current_language, kw_only=True, repr=False)

    @property
    @in_its_language
    def text(self) -> str:
        """All of it, as a paragraph."""
        steps = (*self.lead_up, self.step) if self.step else ()
        return paragraph(self.headline, *(step.text for step in steps))

    _json_keys = "kind text headline status where look lead_up step sea land wrong recalled"
    to_json = as_json


def hint(
    puzzle: Puzzle,
    marks: Marks | None = None,
    timeout: float | None = None,
    *,
    solution: Solution | None = None,
    proved: Collection[Cell] | None = None,
    near: Cell | None = None,
    language: str | None = None,
) -> Hint:
    """A wrong mark if there is one, or else an easiest next step, as close to `near` as may be.

    After `timeout` seconds, 5 by default, it reveals a cell instead. A player who has made no dots
    is always given a cell to shade, unless the caller remembers for them: `proved` is the `land` of
    earlier hints, dotted or not, and none of it is proved again. Passing the puzzle's only
    `solution` saves searching for it; no step is drawn from it.
    """
    with speaking(language):
        marks, deadline = marks or Marks(), _deadline(timeout)
        if not check(puzzle, marks, finished=True):
            return Hint("solved", say("The puzzle is solved."))
        for cell in (*(proved or ()), *filter(None, [near])):
            puzzle.index(cell)
        verdict = (
            Result("unique", solution, None, 0) if solution else judge(puzzle, marks, deadline)
        )
        if verdict.solution is None and (marks or verdict.status == "none"):
            return _no_hint(verdict.status)
        if verdict.solution and (wrong := wrong_marks(marks, verdict.solution)):
            return _mistake(puzzle, marks, wrong, wrong, deadline)
        return _next_step(puzzle, marks, verdict, proved, near, deadline)


def why_wrong(
    puzzle: Puzzle,
    marks: Marks,
    cell: Cell,
    timeout: float | None = None,
    *,
    solution: Solution | None = None,
    language: str | None = None,
) -> Hint:
    """The hint that points out this one of the marks. `InputError` if it is not a wrong one."""
    with speaking(language):
        deadline = _deadline(timeout)
        puzzle.index(cell)
        verdict = (
            Result("unique", solution, None, 0) if solution else judge(puzzle, marks, deadline)
        )
        if verdict.solution is None and (marks or verdict.status == "none"):
            return _no_hint(verdict.status)
        wrong = wrong_marks(marks, verdict.solution) if verdict.solution else []
        if cell not in wrong:
            raise InputError(f"{cell_name(cell)} does not hold a wrong mark")
        return _mistake(puzzle, marks, wrong, [cell], deadline)


def _deadline(timeout: float | None) -> Deadline:
    return Deadline(DEFAULT_SECONDS if timeout is None else timeout)


def _next_step(
    puzzle: Puzzle,
    marks: Marks,
    verdict: Result,
    proved: Collection[Cell] | None,
    near: Cell | None,
    deadline: Deadline,
) -> Hint:
    known = _with_walled_in_islands(puzzle, marks)
    remembered = _truly_land(puzzle, known, proved or (), verdict, deadline)
    known = Marks(known.sea, known.land | remembered)
    choice = NextStep(puzzle, known, verdict, near, deadline)
    if marks.land:
        argument = choice.of_any_kind()
    else:
        argument = choice.to_shade() if proved is None else choice.to_shade_if_brief()
    if not argument:
        return _last_resort(choice)
    steps = _told(puzzle, argument)
    where, look = _where_to_look(puzzle, argument[-1])
    return Hint(
        "step",
        "",
        where=where,
        look=look,
        lead_up=steps[:-1],
        step=steps[-1],
        sea=tuple(sorted(cell for step in steps for cell in step.sea)),
        land=tuple(sorted(cell for step in steps for cell in step.land)),
        recalled=tuple(sorted(remembered & {cell for step in steps for cell in step.evidence})),
    )


def _truly_land(
    puzzle: Puzzle, marks: Marks, cells: Collection[Cell], verdict: Result, deadline: Deadline
) -> set[Cell]:
    """Those without a mark that no solution shades: the marks that proved them may be gone."""
    if verdict.solution is None:
        return set()
    land = (verdict.solution.marks.land - marks.land).intersection(cells)

    def may_be_sea(cell: Cell) -> bool:
        shaded = Marks(marks.sea | {cell}, marks.land)
        return deadline.is_past() or search(puzzle, shaded, deadline, QUICK_SEARCH).status != "none"

    return {cell for cell in land if verdict.status == "unique" or not may_be_sea(cell)}


def _last_resort(choice: NextStep) -> Hint:
    verdict = choice.reasoner.verdict
    if not (verdict and verdict.solution and verdict.status == "unique"):
        return _no_hint(choice.reasoner.status())
    cell = choice.cell_to_reveal(verdict.solution.sea)
    return Hint(
        "reveal",
        say(
            "No step was found in time, so here is a cell of the solution: {cell} is sea.",
            cell=name_of(cell),
        ),
        where=say("No step was found in time, but a cell of the solution can be revealed."),
        sea=(cell,),
    )


def _mistake(
    puzzle: Puzzle, marks: Marks, wrong: list[Cell], suspects: list[Cell], deadline: Deadline
) -> Hint:
    steps: tuple[Step, ...] = ()
    if cell := next((cell for cell in suspects if clue_at(puzzle, cell)), None):
        fault = say("{cell} is shaded, but a clue is always land.", cell=name_of(cell))
    else:
        cell, reason = plainest_mistake(puzzle, marks, wrong, suspects, deadline)
        steps = _told(puzzle, reason)
        fault = paragraph(
            say("{cell} is shaded, but it must be land.", cell=name_of(cell))
            if cell in marks.sea
            else say("{cell} is dotted, but it must be sea.", cell=name_of(cell)),
            "" if steps else say("The solver has proved that, but no reason was found in time."),
        )
    tally = say_for(len(wrong), "One mark is wrong.", "{count} marks are wrong.")
    return Hint(
        "mistake",
        paragraph(tally, fault) if len(wrong) > 1 else fault,
        where=say("There is a wrong mark in row {row}.", row=cell[0] + 1),
        look=tuple((cell[0], col) for col in range(puzzle.cols)),
        lead_up=steps[:-1],
        step=steps[-1] if steps else None,
        wrong=(cell,),
    )


def _no_hint(status: Status) -> Hint:
    if status == "none":
        why = say("The puzzle has no solution.")
    elif status == "multiple":
        why = say("The puzzle has several solutions from here, and no cell was found to be forced.")
    else:
        why = say("Time ran out before a hint was found.")
    return Hint("stuck", why, status)


def _told(puzzle: Puzzle, findings: list[Finding]) -> tuple[Step, ...]:
    return tuple(tell(puzzle, finding) for finding in as_told(findings))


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
    rows, cols = zip(centre, decided[0], strict=True)
    area = tuple(
        (row, col)
        for row in range(max(min(rows) - 1, 0), min(max(rows) + 2, puzzle.rows))
        for col in range(max(min(cols) - 1, 0), min(max(cols) + 2, puzzle.cols))
    )
    if not clue_at(puzzle, centre):
        return say("Look near {cell}.", cell=name_of(centre)), area
    if about_island:
        return say("Look at the {clue} at {at}.", **island_slots(puzzle, centre)), area
    return say("Look near the {clue} at {at}.", **island_slots(puzzle, centre)), area
