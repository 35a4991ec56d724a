"""A whole log as the moves that its player meant, those that were undone included."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from nurikabe.game.first_mistake import LONGEST_TAP_GAP_MS
from nurikabe.game.strokes import Stroke, StrokeKind
from nurikabe.model import UNDECIDED

_Changes = dict[int, tuple[int, int]]
"""By cell, its mark before and after."""


@dataclass(frozen=True, slots=True)
class Move:
    kind: StrokeKind
    ms: int
    """The timer's reading at its end."""
    pause_ms: int
    """The time since the move before."""
    marks: dict[int, int]
    """The new mark of each cell that it changed."""


def moves_of(cells: int, strokes: Iterable[Stroke]) -> Iterator[Move]:
    """A stroke that the next one at once replaces is no move: a tap towards a dot, or a slip."""
    move: _Changes = {}
    latest: _Changes = {}
    kind: StrokeKind | None = None
    began = ms = 0
    for stroke, changes in _changes_by(cells, strokes):
        replaces = latest and latest.keys() <= changes.keys() and stroke.kind != "restart"
        if kind and not (replaces and stroke.ms - ms <= LONGEST_TAP_GAP_MS):
            yield _move(kind, began, ms, move)
            move, began = {}, ms
        for cell, (before, after) in changes.items():
            move[cell] = (move[cell][0] if cell in move else before, after)
        kind, ms, latest = stroke.kind, max(ms, stroke.ms), changes
    if kind:
        yield _move(kind, began, ms, move)


def _move(kind: StrokeKind, began: int, ms: int, changes: _Changes) -> Move:
    marks = {cell: after for cell, (before, after) in changes.items() if before != after}
    return Move(kind, ms, ms - began, marks)


def _changes_by(cells: int, strokes: Iterable[Stroke]) -> Iterator[tuple[Stroke, _Changes]]:
    marks = bytearray(cells)
    stacks: dict[str, list[_Changes]] = {"undo": [], "redo": []}
    for stroke in strokes:
        if stroke.needs_history:
            if not stacks[stroke.kind]:
                continue
            made = {cell: before for cell, (before, _) in stacks[stroke.kind].pop().items()}
        else:
            stacks["redo"].clear()
            made = {cell: state for some, state in stroke.layers for cell in some}
            if stroke.kind == "restart":
                made = dict.fromkeys(range(cells), UNDECIDED)
        changes = {at: (marks[at], state) for at, state in made.items() if marks[at] != state}
        stacks["redo" if stroke.kind == "undo" else "undo"].append(changes)
        for cell, (_, state) in changes.items():
            marks[cell] = state
        yield stroke, changes
