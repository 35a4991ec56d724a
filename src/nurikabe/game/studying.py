"""What a won game's log says of its player: which techniques they used, stalled at and got wrong.

Each move is put down to the technique that leads to it from the board as it stood.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import takewhile
from statistics import median
from typing import Final, TypedDict

from nurikabe.deduce import hint
from nurikabe.deduce.ladder import NAMES, TITLE_OF
from nurikabe.deduce.retracing import Argument, Retracer
from nurikabe.deduce.steps import Json, Step
from nurikabe.game.moves import Move, moves_of
from nurikabe.game.play import Game, as_solution
from nurikabe.game.strokes import Stroke, read_log
from nurikabe.model import LAND, SEA, UNDECIDED, Cell, Deadline, Marks, Solution
from nurikabe.model.grid import in_rows
from nurikabe.model.marks import to_signs
from nurikabe.words import say_now

SHORTEST_STALL_MS: Final = 10_000
STALL_PACES: Final = 3
"""A stall is also so many times as long as the game's median pause."""
SHORTEST_PAUSE_MS: Final = 1000
PAUSES_SHOWN: Final = 3

_MOST_CELLS = 2500
_RETRACING_SECONDS = 2.5
"""The moves that are left by then, and all on a larger board, are put down to no technique."""
_GAME_SECONDS = 4.0
_BATCH_SECONDS = 1.0
_PAUSE_SECONDS = 1.5


class Study(TypedDict):
    """Each counts moves, by technique."""

    moves: dict[str, int]
    stalls: dict[str, int]
    errors: dict[str, int]


@dataclass(frozen=True, slots=True)
class _Turn:
    """A move, and the board that it was made on."""

    move: Move
    marks: bytes
    known: bytes
    """The right marks, and the land that earlier moves rested on, dotted or not."""
    astray: bool
    """Whether a wrong mark stood."""
    cells: list[int]
    """What the player reasoned out: the wrong marks made, or else the right ones that were new."""
    errs: bool
    argument: Argument | None


def study(game: Game, strokes: Iterable[Stroke]) -> Study:
    """Only moves on a board with no wrong mark count, since one error leads to others."""
    moves, stalls, errors = Counter[str](), Counter[str](), Counter[str]()
    pauses: list[int] = []
    paused_at: list[tuple[int, str]] = []
    supposed: tuple[int, str] | None = None
    for turn in _turns(game, strokes):
        pauses.append(turn.move.pause_ms)
        if supposed and supposed[0] in turn.move.marks:
            # A wrong mark that takes a trial to refute, and is undone, was that trial.
            errors[supposed[1]] += turn.move.kind != "undo"
            supposed = None
        if (argument := turn.argument) is None:
            continue
        moves[argument.technique] += 1
        if len(pauses) > 1:  # the first pause goes to reading the board
            paused_at.append((turn.move.pause_ms, argument.technique))
        if turn.errs and (argument.reaches_move or game.deal.solution):
            if argument.by_trial:
                supposed = (turn.cells[0], argument.technique)
            else:
                errors[argument.technique] += 1
    shortest = max(SHORTEST_STALL_MS, STALL_PACES * median(pauses or [0]))
    stalls.update(technique for ms, technique in paused_at if ms >= shortest)
    return {"moves": dict(moves), "stalls": dict(stalls), "errors": dict(+errors)}


def study_some(logged: Iterable[tuple[Game, str]]) -> dict[str, Study]:
    """By game's id, for logs in JSON: the first game, and as many more as a second allows."""
    deadline, studies = Deadline(_BATCH_SECONDS), {}
    for game, log in logged:
        studies[game.id] = study(game, read_log(log))
        if deadline.is_past():
            break
    return studies


def longest_pauses(game: Game, log: str) -> Json:
    """For a log in JSON, as the API answers."""
    turns = _turns(game, read_log(log))
    paused = (turn for turn in turns if turn.move.pause_ms >= SHORTEST_PAUSE_MS)
    longest = nlargest(PAUSES_SHOWN, paused, key=lambda turn: turn.move.pause_ms)
    return {"pauses": [_pause(game, turn) for turn in longest]}


def _pause(game: Game, turn: _Turn) -> Json:
    puzzle, move = game.deal.puzzle, turn.move
    steps, wrong = _there_to_find(game, turn)
    technique = None
    if steps and not wrong:
        technique = max((step.technique for step in steps), key=NAMES.index)
    cited = {puzzle.index(cell) for step in steps for cell in _cited_by(step)}
    recalled = (cell for cell in sorted(cited) if turn.known[cell] and not turn.marks[cell])
    return {
        "ms": move.pause_ms,
        "from_ms": move.ms - move.pause_ms,
        "marks": in_rows(to_signs(turn.marks), puzzle.cols),
        "recalled": [divmod(cell, puzzle.cols) for cell in recalled],
        "wrong": wrong,
        "technique": technique,
        "title": technique and say_now(TITLE_OF[technique]),
        "steps": [step.to_json() for step in steps],
        "move": _move_json(move, puzzle.cols),
    }


def _cited_by(step: Step) -> Iterator[Cell]:
    yield from step.evidence
    for branch in step.branches:
        for each in branch.steps:
            yield from _cited_by(each)
        if branch.contradiction:
            yield from branch.contradiction.evidence


def _move_json(move: Move, cols: int) -> Json:
    layers = {"sea": SEA, "dot": LAND, "empty": UNDECIDED}
    return {
        "kind": move.kind,
        **{
            name: [divmod(cell, cols) for cell in sorted(move.marks) if move.marks[cell] == state]
            for name, state in layers.items()
        },
    }


def _there_to_find(game: Game, turn: _Turn) -> tuple[Sequence[Step], Sequence[Cell]]:
    """The steps to the move that came; or else a hint's, with the wrong mark that they refute."""
    puzzle, solution = game.deal.puzzle, game.deal.solution
    deadline = Deadline(_PAUSE_SECONDS)
    if turn.cells:
        retracer = Retracer(puzzle, as_solution(game.marks), deadline.part(0.5))
        if told := retracer.argument(turn.known, turn.cells, to_tell=True):
            return told.steps(), ()
    found = hint(
        puzzle,
        Marks.from_states(puzzle, turn.marks if turn.astray else turn.known),
        deadline.left(),
        solution=Solution(puzzle, solution) if solution else None,
        near=divmod(min(turn.move.marks), puzzle.cols) if turn.move.marks else None,
    )
    return (*found.lead_up, found.step) if found.step else (), found.wrong


def _turns(game: Game, strokes: Iterable[Stroke]) -> Iterator[_Turn]:
    right, deadline = as_solution(game.marks), Deadline(_GAME_SECONDS)
    retracing = Deadline(_RETRACING_SECONDS)
    retracer = Retracer(game.deal.puzzle, right, retracing) if len(right) <= _MOST_CELLS else None
    marks, known = bytearray(len(right)), bytearray(len(right))
    wrong: set[int] = set()
    for move in moves_of(len(right), takewhile(lambda _: not deadline.is_past(), strokes)):
        laid = [cell for cell, state in move.marks.items() if state not in (UNDECIDED, known[cell])]
        errors = [cell for cell in laid if move.marks[cell] != right[cell]]
        for cell in errors:
            known[cell] = UNDECIDED
        # At no time at all come only the marks that a puzzle was opened with.
        reasoned = move.kind == "paint" and move.ms and not wrong
        cells, given, argument = (errors or laid) if reasoned else [], bytes(known), None
        if cells and retracer and not retracing.is_past():
            argument = retracer.argument(given, cells)
        yield _Turn(move, bytes(marks), given, bool(wrong), cells, bool(errors), argument)
        for cell, state in move.marks.items():
            marks[cell] = state
            known[cell] = state if state == right[cell] else UNDECIDED
            (wrong.add if state not in (UNDECIDED, right[cell]) else wrong.discard)(cell)
        for cell in argument.land if argument and not errors else ():
            known[cell] = LAND
        if move.kind == "restart":
            known = bytearray(marks)
