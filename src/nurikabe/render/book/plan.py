"""Shares a book's boards out among its pages, and places them on each."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reportlab.lib.units import mm

from nurikabe.render.board import Board
from nurikabe.render.drawing import extent
from nurikabe.render.pdf import Area

GUTTER = 9 * mm
CAPTION = 7 * mm

# For each count of boards on a page, its columns.
_COLUMNS = {1: 1, 2: 1, 3: 1, 4: 2, 5: 2, 6: 2, 12: 3}


class Place(NamedTuple):
    board: int
    """Its index among those that were laid out."""
    area: Area
    """What the board covers. Its caption has the room just above."""
    cell: float


def lay_out(
    boards: Sequence[Board], body: Area, per_page: int, smallest_cell: float
) -> list[list[Place]]:
    """The pages, in order. One holds fewer than `per_page` where cells would be too small."""
    pages: list[list[Place]] = []
    start = 0
    while start < len(boards):
        for count in sorted((n for n in _COLUMNS if n <= per_page), reverse=True):
            slots = enumerate(_slots(body, count, min(count, len(boards) - start)), start)
            page = [_centred(index, boards[index], slot) for index, slot in slots]
            if all(place.cell >= smallest_cell for place in page):
                break
        pages.append(_aligned(page))
        start += len(page)
    return pages


def _slots(body: Area, count: int, used: int) -> Iterator[Area]:
    columns = _COLUMNS[count]
    rows = -(-count // columns)
    across, down = (body.width + GUTTER) / columns, (body.height + GUTTER) / rows
    for index in range(used):
        row, column = divmod(index, columns)
        indent = max(0, columns * (row + 1) - count) / 2  # centres the fifth of five
        x, y = body.x + (column + indent) * across, body.y + row * down + CAPTION
        yield Area(x, y, across - GUTTER, down - GUTTER - CAPTION)


def _centred(index: int, board: Board, slot: Area) -> Place:
    cell = slot.cell_for(board)
    width, height = (side * cell for side in extent(board))
    x, y = slot.x + (slot.width - width) / 2, slot.y + (slot.height - height) * 0.4
    return Place(index, Area(x, y, width, height), cell)


def _aligned(page: list[Place]) -> list[Place]:
    """Brings the tops of boards that stand side by side level with the highest."""

    def top(area: Area) -> float:
        others = (place.area for place in page)
        return min(o.y for o in others if o.y < area.y + area.height and area.y < o.y + o.height)

    return [place._replace(area=place.area._replace(y=top(place.area))) for place in page]
