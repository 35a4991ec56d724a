"""The `full` stage: deduce first, list shapes only when they are few, and prune as it covers."""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Iterator

from nurikabe.algox.attempt import Attempt
from nurikabe.algox.cover.backtracking import CoverSearch
from nurikabe.algox.encoding import rule_out_misfits
from nurikabe.algox.full_logic import FullLogic
from nurikabe.algox.partial_board import PartialBoard
from nurikabe.algox.shape_lister import ShapeLister
from nurikabe.algox.shape_table import ShapeTable
from nurikabe.model import LAND, SEA, UNDECIDED

# For one island; about 100 shapes. Trying more in turn is slower than splitting them at a cell.
LISTING_STEPS = 200


def full_stage(attempt: Attempt, states: bytes) -> Iterator[bytes]:
    """Each solution. A board with too many shapes becomes two: a cell is sea, or it is land."""
    logic = FullLogic(attempt.puzzle, attempt.deadline)
    deduced = logic.deduce(states)
    if deduced is None or UNDECIDED not in deduced:
        yield from attempt.settled(deduced)
        return
    attempt.counts.actions = attempt.counts.me_reqs = 0
    waiting = [_packed(deduced)]
    while waiting:
        outlook = logic.look_ahead(zlib.decompress(waiting.pop()))
        if outlook is None:
            continue
        if shapes := _few_shapes(attempt, outlook.states):
            attempt.count(shapes)
            yield from attempt.solutions(shapes, _Pruner(logic, shapes))
        elif outlook.cell is None:  # every cell that was looked at has been decided: look further
            waiting.append(_packed(outlook.states))
        else:
            for state in (SEA + LAND - outlook.try_first, outlook.try_first):
                waiting.append(_packed(_marked(outlook.states, [outlook.cell], state)))


class _Pruner:
    """Deduces from each partial cover: it is a dead end, or some shapes no longer fit."""

    def __init__(self, logic: FullLogic, shapes: ShapeTable) -> None:
        self._logic = logic
        self._shapes = shapes
        self._boards = [_packed(shapes.board.states)]  # one for each level of the search

    def __call__(self, search: CoverSearch) -> bool:
        del self._boards[search.depth :]
        before = zlib.decompress(self._boards[-1])
        states = _marked(before, self._shapes.cells_of(search.chosen()[-1]), LAND)
        if states != before:
            outlook = self._logic.look_ahead(states)
            if outlook is None:
                return True
            states = outlook.states
            rule_out_misfits(search, self._shapes, states)
        self._boards.append(_packed(states))
        return False


def _few_shapes(attempt: Attempt, states: bytes) -> ShapeTable | None:
    """The shapes of every unfinished island, unless one of them has too many."""
    board = PartialBoard(attempt.puzzle, states)
    shapes = ShapeTable(board)
    lister = ShapeLister(shapes, attempt.meter, strict=True)
    islands = board.islands(unfinished_only=True)
    return shapes if all(lister.add_island(island, LISTING_STEPS) for island in islands) else None


def _marked(states: bytes, cells: Iterable[int], state: int) -> bytes:
    marked = bytearray(states)
    for cell in cells:
        marked[cell] = state
    return bytes(marked)


def _packed(states: bytes) -> bytes:
    """On the largest grids, tens of thousands of boards can wait at once."""
    return zlib.compress(states, 1)
