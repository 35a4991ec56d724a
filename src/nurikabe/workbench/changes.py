"""A change to one clue."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Literal

from nurikabe.model import Cell, Puzzle, cell_name
from nurikabe.words import say
from nurikabe.workbench.edits import Edits


@dataclass(frozen=True, slots=True)
class Change:
    kind: Literal["add", "remove", "move", "renumber"]
    cell: Cell
    clue: int | None
    """The clue as it was, or the one to add. None is `?`."""
    to: Cell | None = None
    """Where a clue moves to."""
    number: int | None = None
    """What a clue is renumbered as."""

    @property
    def text(self) -> str:
        clue, cell = self.clue or "?", cell_name(self.cell)
        if self.kind == "add":
            return say("Add the clue {clue} at {cell}.", clue=clue, cell=cell)
        if self.to:
            to = cell_name(self.to)
            return say("Move the {clue} at {cell} to {to}.", clue=clue, cell=cell, to=to)
        if self.kind == "renumber":
            return say(
                "Change the {clue} at {cell} to {number}.", clue=clue, cell=cell, number=self.number
            )
        return say("Remove the {clue} at {cell}.", clue=clue, cell=cell)

    def to_json(self) -> dict[str, object]:
        return asdict(self) | {"text": self.text}


def changed(puzzle: Puzzle, changes: Iterable[Change]) -> Puzzle:
    clues = puzzle.clues
    for change in changes:
        clues.pop(change.cell, None)
        if change.kind != "remove":
            clues[change.to or change.cell] = change.number or change.clue
    return Puzzle(puzzle.rows, puzzle.cols, clues)


def cost_between(before: Puzzle, after: Puzzle) -> int:
    """About 10 for each change, and more for a large one."""
    return Edits(before).to(after)[0]


def changes_between(before: Puzzle, after: Puzzle) -> tuple[Change, ...]:
    """In row order."""
    old, new = before.clues, after.clues
    changes = []
    for source, target in Edits(before).to(after)[1]:
        cell, to = divmod(source, before.cols), divmod(target, before.cols)
        if source < 0:
            changes.append(Change("add", to, new[to]))
        elif target < 0:
            changes.append(Change("remove", cell, old[cell]))
        elif source == target:
            changes.append(Change("renumber", cell, old[cell], number=new[cell]))
        else:
            changes.append(Change("move", cell, old[cell], to=to))
    return tuple(sorted(changes, key=lambda change: change.cell))
