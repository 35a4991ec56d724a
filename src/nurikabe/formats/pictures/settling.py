"""Lets the solver weigh the readings of doubtful clues: a published puzzle has one solution."""

from __future__ import annotations

import heapq
import time
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

from nurikabe.formats.pictures.signs import Signs, is_clue
from nurikabe.model import Cell, Puzzle
from nurikabe.search import Result, solve

Options: TypeAlias = list[tuple[str, float]]
"""What a cell may hold, `.` being no clue, with the chances, likeliest first."""

_SURE = 0.95
_SURE_WITHOUT_PROOF = 0.99  # when the puzzle as read does not have one solution
_LEAST_CHANCE = 0.003
_BELIEF = {"unique": 1.0, "timeout": 0.2, "multiple": 0.01, "none": 0.003}
"""How readily a picture is believed to show a puzzle of each status."""
_MOST_READINGS = 80
_EFFORT = 3000  # dead ends, for each
_SECONDS = 2.0  # for all


class Settled(NamedTuple):
    puzzle: Puzzle
    result: Result
    settled: frozenset[Cell]
    doubtful: dict[Cell, tuple[str, ...]]
    """With what else each may hold."""


def settle(rows: int, cols: int, signs: Signs) -> Settled:
    options = {cell: _options(chances, rows * cols) for cell, chances in signs.items()}
    first = {cell: each[0][0] for cell, each in options.items()}
    end = time.monotonic() + _SECONDS
    tried: list[tuple[float, dict[Cell, str], Puzzle, Result]] = []
    best = 0.0
    for chance, changes in islice(_readings(options), _MOST_READINGS):
        if tried and (chance < best * (1 - _SURE) / 4 or time.monotonic() > end):
            break
        reading = first | changes
        clues = {at: None if s == "?" else int(s) for at, s in reading.items() if s != "."}
        puzzle = Puzzle(rows, cols, clues)
        result = solve(puzzle, _SECONDS / 4, effort=_EFFORT)
        tried.append((chance * _BELIEF[result.status], reading, puzzle, result))
        best = max(best, tried[-1][0])
    else:
        chance = 0.0
    # Short of one solution, nothing speaks for a change.
    proved = [each for each in tried if each[3].status == "unique" and each[0] == best]
    _, reading, puzzle, result = (proved or tried)[0]
    total = sum(each[0] for each in tried) + chance  # and one for those that were not tried
    settled, doubtful = set(), {}
    for cell, sign in reading.items():
        seen = dict(options[cell])[sign]
        if proved:
            against = sum(weight for weight, other, *_ in tried if other[cell] != sign)
            is_sure = (against + chance * (seen < _SURE)) / total < 1 - _SURE
        else:
            is_sure = seen >= (_SURE if result.status == "timeout" else _SURE_WITHOUT_PROOF)
        is_guess = sign != "." and signs[cell].get("other", 0) > 0.5  # only digits were tried
        if is_guess or not is_sure:
            doubtful[cell] = tuple(other for other, _ in options[cell] if other != sign)[:3]
        elif seen < _SURE:
            settled.add(cell)
    return Settled(puzzle, result, frozenset(settled), doubtful)


def _options(chances: dict[str, float], cells: int) -> Options:
    found: dict[str, float] = {}
    for sign, chance in chances.items():
        if sign == "other" or (sign.isdigit() and int(sign) > cells):
            shares = {".": 0.55} | dict.fromkeys("123456789", 0.05)
        else:
            shares = {sign if is_clue(sign) else ".": 1.0}
        for each, share in shares.items():
            found[each] = found.get(each, 0) + chance * share
    ordered = sorted(found.items(), key=lambda option: -option[1])
    return ordered[:1] + [option for option in ordered[1:] if option[1] >= _LEAST_CHANCE]


def _readings(options: dict[Cell, Options]) -> Iterator[tuple[float, dict[Cell, str]]]:
    """Every set of changes to the first reading, likeliest first, with its odds against that."""
    changes = [
        (chance / each[0][1], cell, sign)
        for cell, each in options.items()
        for sign, chance in each[1:]
    ]
    changes = sorted(changes, reverse=True)[:_MOST_READINGS]
    waiting: list[tuple[float, tuple[int, ...]]] = [(-1.0, ())]
    while waiting:
        odds, chosen = heapq.heappop(waiting)
        made = {changes[at][1]: changes[at][2] for at in chosen}
        yield -odds, made
        for at in range(chosen[-1] + 1 if chosen else 0, len(changes)):
            if changes[at][1] not in made:
                heapq.heappush(waiting, (odds * changes[at][0], (*chosen, at)))
