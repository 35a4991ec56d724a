"""A board as a list of shapes, so that SVG, PNG and PDF draw the same picture.

The unit is one cell; x runs right and y down from the picture's corner.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from nurikabe.model import LAND, SEA, column_name
from nurikabe.render import palette
from nurikabe.render.board import Board

PADDING = 0.1125  # around a picture; puts the grid's lines on whole pixels at 40 to a cell
FRAME = 0.075
GRID_LINE = 0.025
RING = 0.09
DOT_RADIUS = 0.09
CLUE_SIZE = 0.62
LABEL_SIZE = 0.34
LABEL_MARGIN = 0.75
# Of the sans-serif faces that pictures use, as shares of the font's size.
DIGIT_WIDTH = 0.6
DIGIT_HEIGHT = 0.68


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str


class Dot(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str


class Text(NamedTuple):
    """`x` is its middle and `y` its baseline."""

    x: float
    y: float
    size: float
    text: str
    colour: str


Shape = Box | Dot | Text


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]
    """From back to front."""


def extent(board: Board) -> tuple[float, float]:
    """The width and height of its drawing, without padding."""
    extra = 2 * FRAME + LABEL_MARGIN * board.labels
    return board.puzzle.cols + extra, board.puzzle.rows + extra


def draw(board: Board, padding: float = 0.0) -> Drawing:
    rows, cols = board.puzzle.rows, board.puzzle.cols
    before = padding + FRAME + LABEL_MARGIN * board.labels
    width, height = (side + 2 * padding for side in extent(board))
    shapes: list[Shape] = [*_fills(board), *_grid(rows, cols), *_rings(board), *_contents(board)]
    if board.labels:
        shapes += _labels(rows, cols)
    moved = [shape._replace(x=shape.x + before, y=shape.y + before) for shape in shapes]
    return Drawing(width, height, [Box(0, 0, width, height, palette.PAPER), *moved])


def _fills(board: Board) -> Iterator[Box]:
    cols, highlights = board.puzzle.cols, board.highlights()
    colours = [palette.SEA if state == SEA else palette.PAPER for state in board.states()]
    for index, kind in highlights.items():
        on_land, on_sea, _ = palette.HIGHLIGHTS[kind]
        colours[index] = on_sea if colours[index] == palette.SEA else on_land
    for (row, colour), run in groupby(range(len(colours)), lambda at: (at // cols, colours[at])):
        if colour != palette.PAPER:
            indices = list(run)
            yield Box(indices[0] % cols, row, len(indices), 1, colour)


def _grid(rows: int, cols: int) -> Iterator[Box]:
    for row in range(1, rows):
        yield Box(0, row - GRID_LINE / 2, cols, GRID_LINE, palette.GRID)
    for col in range(1, cols):
        yield Box(col - GRID_LINE / 2, 0, GRID_LINE, rows, palette.GRID)
    yield from _border(Box(-FRAME, -FRAME, cols + 2 * FRAME, rows + 2 * FRAME, palette.INK), FRAME)


def _rings(board: Board) -> Iterator[Box]:
    for index, kind in board.highlights().items():
        if colour := palette.HIGHLIGHTS[kind][2]:
            row, col = divmod(index, board.puzzle.cols)
            yield from _border(Box(col, row, 1, 1, colour), RING)


def _border(box: Box, thickness: float) -> Iterator[Box]:
    """The four strips just inside the edge of `box`."""
    yield box._replace(height=thickness)
    yield box._replace(width=thickness)
    yield box._replace(y=box.y + box.height - thickness, height=thickness)
    yield box._replace(x=box.x + box.width - thickness, width=thickness)


def _contents(board: Board) -> Iterator[Dot | Text]:
    for index, (clue, state) in enumerate(zip(board.clues(), board.states(), strict=True)):
        row, col = divmod(index, board.puzzle.cols)
        if clue:
            size = min(CLUE_SIZE, 0.78 / (DIGIT_WIDTH * len(clue)))
            ink = palette.PAPER if state == SEA else palette.INK
            yield _centred(col + 0.5, row + 0.5, size, clue, ink)
        elif state == LAND and not board.solved:
            yield Dot(col + 0.5, row + 0.5, DOT_RADIUS, palette.INK)


def _labels(rows: int, cols: int) -> Iterator[Text]:
    outside = -FRAME - LABEL_MARGIN / 2
    for col in range(cols):
        yield _centred(col + 0.5, outside, LABEL_SIZE, column_name(col), palette.LABEL)
    for row in range(rows):
        yield _centred(outside, row + 0.5, LABEL_SIZE, str(row + 1), palette.LABEL)


def _centred(x: float, y: float, size: float, text: str, colour: str) -> Text:
    return Text(x, y + size * DIGIT_HEIGHT / 2, size, text, colour)
