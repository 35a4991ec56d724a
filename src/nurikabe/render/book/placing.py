"""Shares a book's boards out among its pages, and places them on each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nurikabe.render.board import Board
from nurikabe.render.document import Area
from nurikabe.render.drawing import extent

# For each count of boards on an upright page, its columns.
_COLUMNS = {1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 2, 9: 3, 12: 3}


class Needs(NamedTuple):
    """What each board must have, in points."""

    cell: float
    above: float
    below: float
    width: float
    """For its captions."""
    gap: float


class Place(NamedTuple):
    board: int
    """Its index among those that were laid out."""
    area: Area
    """What the board covers. Its captions have the room just above and below."""
    cell: float
    captions: tuple[float, float]
    """Their left and right ends, which overhang a narrow board."""


def lay_out(boards: Sequence[Board], body: Area, per_page: int, needs: Needs) -> list[list[Place]]:
    """The pages, in order. One holds fewer than `per_page` where cells would be too small."""
    counts = sorted((n for n in _COLUMNS if n <= per_page), reverse=True)
    grids = [list(_slots(body, count, needs)) for count in counts]
    grids = [slots for slots in grids if len(slots) == 1 or slots[0].width >= needs.width]
    pages: list[list[Place]] = []
    start = 0
    while start < len(boards):
        for slots in grids:
            used = enumerate(slots[: len(boards) - start], start)
            page = [_centred(index, boards[index], slot, needs) for index, slot in used]
            if all(place.cell >= needs.cell for place in page):
                break
        pages.append(_aligned(page))
        start += len(page)
    return pages


def _slots(body: Area, count: int, needs: Needs) -> Iterator[Area]:
    columns, gap = _COLUMNS[count], needs.gap
    rows = -(-count // columns)
    if body.width > 1.15 * body.height:
        rows, columns = columns, rows
    across, down = (body.width + gap) / columns, (body.height + gap) / rows
    for index in range(count):
        row, column = divmod(index, columns)
        indent = max(0, columns * (row + 1) - count) / 2  # centres the fifth of five
        x, y = body.x + (column + indent) * across, body.y + row * down + needs.above
        yield Area(x, y, across - gap, down - gap - needs.above - needs.below)


def _centred(index: int, board: Board, slot: Area, needs: Needs) -> Place:
    cell = slot.cell_for(board)
    width, height = (side * cell for side in extent(board))
    x, y = slot.x + (slot.width - width) / 2, slot.y + (slot.height - height) * 0.4
    overhang = max(0, min(needs.width, slot.width) - width) / 2
    return Place(index, Area(x, y, width, height), cell, (x - overhang, x + width + overhang))


def _aligned(page: list[Place]) -> list[Place]:
    """Brings the tops of boards that stand side by side level with the highest."""

    def top(area: Area) -> float:
        others = (place.area for place in page)
        return min(o.y for o in others if o.y < area.y + area.height and area.y < o.y + o.height)

    return [place._replace(area=place.area._replace(y=top(place.area))) for place in page]
