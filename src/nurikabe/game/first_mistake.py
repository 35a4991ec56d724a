"""The oldest wrong mark on a board, and the ways back from it, found in one pass over the log."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from nurikabe.game.judging import Judge
from nurikabe.game.strokes import History, Stroke
from nurikabe.model import LAND, SEA, UNDECIDED

LONGEST_TAP_GAP_MS = 5000
"""A mark that stood for longer was meant. The browser's replay draws the same line."""

_AFTER_A_TAP = {UNDECIDED: SEA, SEA: LAND, LAND: UNDECIDED}


@dataclass(frozen=True, slots=True)
class Mistake:
    cell: int
    wrong: list[int]
    """Every wrong mark on the board, oldest first. Without them, it is right."""
    marks: bytes
    """The mistake, and the marks older than it that still stand."""
    laid_with: list[int]
    """Those of them that the same move made, and itself."""
    solution: bytes
    """One that keeps all of `marks` but the mistake."""
    undos_to_mark: int
    mended: list[int]
    """The marks that are wrong after `undos_to_mark`: the player has changed each of them since."""
    undos_to_right_board: int


@dataclass(slots=True)
class _Move:
    """A stroke; or the taps that took a cell through marks which the player never meant."""

    strokes: int
    before: dict[int, int]


def find_first_mistake(judge: Judge, strokes: Iterable[Stroke]) -> Mistake | None:
    """None if every mark is right."""
    marks = bytearray(len(judge.deal.puzzle.values))
    moves = _play(marks, History(bytes(marks), strokes).standing)
    laid_by = {cell: at for at, move in enumerate(moves) for cell in move.before}
    oldest_first = sorted(_marked(marks), key=lambda cell: (laid_by[cell], cell))
    wrong, solution = judge.wrong_among(marks, oldest_first)
    if not wrong:
        return None

    cell = wrong[0]
    so_far = oldest_first[: oldest_first.index(cell) + 1]
    shown = bytearray(len(marks))
    for each in so_far:
        shown[each] = marks[each]

    undos_to_mark = sum(_undo(marks, moves.pop()) for _ in range(len(moves) - laid_by[cell]))
    mended, _ = judge.wrong_among(marks, sorted(_marked(marks), key=lambda each: not shown[each]))
    undos = undos_to_mark
    while judge.solution_keeping(marks) is None:
        undos += _undo(marks, moves.pop())
    laid_with = [each for each in so_far if laid_by[each] == laid_by[cell]]
    return Mistake(cell, wrong, bytes(shown), laid_with, solution, undos_to_mark, mended, undos)


def _play(marks: bytearray, strokes: Iterable[Stroke]) -> list[_Move]:
    """Lays the strokes on `marks`. Each move keeps only the cells that it left changed."""
    moves: list[_Move] = []
    since_restart: set[int] = set()
    tapped: dict[int, int] = {}
    tapped_at = 0
    for stroke in strokes:
        if stroke.kind == "restart":
            made, since_restart = dict.fromkeys(since_restart, UNDECIDED), set()
        else:
            made = {cell: state for cells, state in stroke.layers for cell in cells}
            since_restart.update(made)
        onward = {cell for cell, state in made.items() if state == _AFTER_A_TAP[marks[cell]]}
        could_be_a_tap = bool(onward) and stroke.kind == "paint"
        soon = stroke.ms - tapped_at <= LONGEST_TAP_GAP_MS
        if not (could_be_a_tap and tapped and soon and onward.issuperset(tapped)):
            moves.append(_Move(0, {}))
        move = moves[-1]
        move.strokes += 1
        for cell, state in made.items():
            if move.before.setdefault(cell, marks[cell]) == state:
                del move.before[cell]
            marks[cell] = state
        tapped, tapped_at = made if could_be_a_tap else {}, stroke.ms
    return moves


def _undo(marks: bytearray, move: _Move) -> int:
    for cell, state in move.before.items():
        marks[cell] = state
    return move.strokes


def _marked(marks: bytearray) -> list[int]:
    return [cell for cell, state in enumerate(marks) if state != UNDECIDED]
