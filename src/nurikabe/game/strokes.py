"""The stroke log, and the marks that follow from it.

A game's *marks* are a state per cell, row by row. Clues carry no mark, so they stay undecided.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Literal

from nurikabe.game.errors import RefusedError
from nurikabe.model import BLANK, LAND, SEA, UNDECIDED, Marks, Puzzle, cell_name
from nurikabe.words import say

StrokeKind = Literal["paint", "undo", "redo", "restart"]
_CELL_LISTS = ("sea", "dot", "empty")


@dataclass(frozen=True, slots=True)
class Stroke:
    kind: StrokeKind
    ms: int = 0
    """The timer's reading, which paces a replay."""
    sea: tuple[int, ...] = ()
    dot: tuple[int, ...] = ()
    empty: tuple[int, ...] = ()
    assisted: bool = False
    """Whether an assist laid some of its marks."""

    @classmethod
    def of_marks(cls, puzzle: Puzzle, marks: Marks) -> Stroke:
        """The stroke that lays these marks, less any that lie on a clue."""
        sea, dot = (
            tuple(puzzle.index(cell) for cell in sorted(cells - puzzle.clues.keys()))
            for cells in (marks.sea, marks.land)
        )
        return cls("paint", sea=sea, dot=dot)

    @classmethod
    def from_json(cls, given: dict[str, Any]) -> Stroke:
        sea, dot, empty = (tuple(given.get(key, ())) for key in _CELL_LISTS)
        return cls(given["kind"], given["ms"], sea, dot, empty, given.get("assisted", False))

    @property
    def needs_history(self) -> bool:
        return self.kind in ("undo", "redo")

    @property
    def cells(self) -> tuple[int, ...]:
        return self.sea + self.dot + self.empty

    @property
    def layers(self) -> tuple[tuple[tuple[int, ...], int], ...]:
        """Its cells, by the state that they get."""
        return ((self.sea, SEA), (self.dot, LAND), (self.empty, UNDECIDED))

    def to_json(self) -> dict[str, Any]:
        cells = {name: cells for name in _CELL_LISTS if (cells := getattr(self, name))}
        flags = {"assisted": True} if self.assisted else {}
        return {"kind": self.kind, "ms": self.ms, **cells, **flags}

    def validate(self, puzzle: Puzzle) -> None:
        cells = self.cells
        if cells and self.kind != "paint":
            message = say("Only a paint has cells, and this is {kind}.", kind=repr(self.kind))
            raise RefusedError("invalid", message)
        if len(set(cells)) < len(cells):
            raise RefusedError("invalid", say("A stroke names the same cell twice."))
        for cell in cells:
            if not 0 <= cell < len(puzzle.values):
                raise RefusedError("invalid", say("The grid has no cell {cell}.", cell=cell))
            if puzzle.values[cell] != BLANK:
                name = cell_name(divmod(cell, puzzle.cols))
                message = say("{cell} is a clue, and clues cannot be marked.", cell=name)
                raise RefusedError("invalid", message)


def read_log(text: str) -> list[Stroke]:
    """Of a JSON array of what `Stroke.to_json` gives."""
    return list(map(Stroke.from_json, json.loads(text)))


class History:
    """Marks, with the undo and redo history of the strokes that it has been given.

    An undo only moves a stroke between two stacks, so a log replays in time linear in its size.
    """

    def __init__(self, marks: bytes, strokes: Iterable[Stroke] = ()) -> None:
        self._start = marks
        self._done: list[Stroke] = []
        self._undone: list[Stroke] = []
        for stroke in strokes:
            self.apply(stroke)

    def apply(self, stroke: Stroke) -> Stroke | None:
        """Returns the paint or restart that this lays or takes back, if any."""
        if not stroke.needs_history:
            self._done.append(stroke)
            self._undone.clear()
            return stroke
        stacks = (self._done, self._undone)
        source, target = stacks if stroke.kind == "undo" else reversed(stacks)
        if not source:
            return None
        target.append(source.pop())
        return target[-1]

    def unchanged_by(self, strokes: Iterable[Stroke], marks: dict[int, int]) -> frozenset[int]:
        """Applies the strokes. Returns those cells of `marks` that kept their mark throughout."""
        kept, seen = set(marks), set()
        for stroke in strokes:
            moved, undoing = self.apply(stroke), stroke.kind == "undo"
            if not kept or moved is None or (id(moved), undoing) in seen:
                continue
            seen.add((id(moved), undoing))
            if moved.kind == "restart":
                kept.clear()
            for cells, state in moved.layers:
                kept.difference_update(at for at in cells if undoing or marks.get(at) != state)
        return frozenset(kept)

    @property
    def standing(self) -> tuple[Stroke, ...]:
        """The paints and restarts that are not undone, oldest first."""
        return tuple(self._done)

    @property
    def marks(self) -> bytes:
        paints = list(takewhile(lambda stroke: stroke.kind != "restart", reversed(self._done)))
        restarted = len(paints) < len(self._done)
        marks = bytearray(len(self._start)) if restarted else bytearray(self._start)
        for paint in reversed(paints):
            for cells, state in paint.layers:
                for cell in cells:
                    marks[cell] = state
        return bytes(marks)
