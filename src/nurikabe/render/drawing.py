"""A board as a list of shapes, so that SVG, PNG and PDF draw the same picture.

The unit is one cell; x runs right and y down from the picture's corner.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby
from math import ceil
from typing import NamedTuple

from nurikabe.model import LAND, SEA, InputError, column_name
from nurikabe.render import palette
from nurikabe.render.board import Board
from nurikabe.render.lengths import MM, length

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
# In points: the least that print-on-demand services take.
THINNEST_LINE = 0.75
SMALLEST_TYPE = 7.0
LARGEST_CLUE_SIZE = 0.8


class Style(NamedTuple):
    """Colours, and sizes in cells. The defaults are for a screen."""

    ink: str = palette.INK
    sea: str = palette.SEA
    grid: str = palette.GRID
    label: str = palette.LABEL
    highlights: Mapping[str, tuple[str, str, str | None]] = palette.HIGHLIGHTS
    grid_line: float = GRID_LINE
    ring: float = RING
    label_size: float = LABEL_SIZE
    smallest_type: float = 0.0

    @classmethod
    def for_print(cls, cell: float, smallest_type: float = SMALLEST_TYPE) -> Style:
        """For cells of so many points."""
        line = max(GRID_LINE, (THINNEST_LINE + 0.01) / cell)  # over it still, once rounded
        black = palette.BLACK
        return cls(
            black,
            palette.PRINTED_SEA,
            black,
            black,
            grid_line=line,
            ring=max(RING, line),
            label_size=min(max(smallest_type / cell, min(LABEL_SIZE, 8 / cell)), CLUE_SIZE),
            smallest_type=smallest_type / cell,
        )


ON_SCREEN = Style()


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
    is_label: bool = False


Shape = Box | Dot | Text


class Drawing(NamedTuple):
    width: float
    height: float
    shapes: list[Shape]
    """From back to front."""


def extent(board: Board, padding: float = 0.0) -> tuple[float, float]:
    """The width and height of its drawing."""
    extra = 2 * (FRAME + padding) + LABEL_MARGIN * board.labels
    return board.puzzle.cols + extra, board.puzzle.rows + extra


def printed_cell(board: Board, width: str, padding: float = 0.0) -> float:
    """The size of a cell, in points, in a picture of a width such as `85mm`."""
    across = extent(board, padding)[0]
    if length(width) < across * MM:
        raise InputError(f"this grid needs a width of at least {ceil(across)}mm, not {width}")
    return length(width) / across


def draw(board: Board, padding: float = 0.0, style: Style = ON_SCREEN) -> Drawing:
    before = padding + FRAME + LABEL_MARGIN * board.labels
    width, height = extent(board, padding)
    layers = (_fills, _grid, _rings, _contents, _labels)
    shapes: list[Shape] = [shape for layer in layers for shape in layer(board, style)]
    moved = [shape._replace(x=shape.x + before, y=shape.y + before) for shape in shapes]
    return Drawing(width, height, [Box(0, 0, width, height, palette.PAPER), *moved])


def _fills(board: Board, style: Style) -> Iterator[Shape]:
    cols = board.puzzle.cols
    colours = [style.sea if state == SEA else palette.PAPER for state in board.states()]
    for index, kind in board.highlights().items():
        on_land, on_sea, _ = style.highlights[kind]
        colours[index] = on_sea if colours[index] == style.sea else on_land
    for (row, colour), run in groupby(range(len(colours)), lambda at: (at // cols, colours[at])):
        if colour != palette.PAPER:
            indices = list(run)
            yield Box(indices[0] % cols, row, len(indices), 1, colour)


def _grid(board: Board, style: Style) -> Iterator[Shape]:
    rows, cols, line = board.puzzle.rows, board.puzzle.cols, style.grid_line
    for row in range(1, rows):
        yield Box(0, row - line / 2, cols, line, style.grid)
    for col in range(1, cols):
        yield Box(col - line / 2, 0, line, rows, style.grid)
    # Where the lines have had to thicken, the frame grows inward, so the picture keeps its size.
    frame = Box(-FRAME, -FRAME, cols + 2 * FRAME, rows + 2 * FRAME, style.ink)
    yield from border(frame, max(FRAME, 1.7 * line))


def _rings(board: Board, style: Style) -> Iterator[Shape]:
    for index, kind in board.highlights().items():
        if colour := style.highlights[kind][2]:
            row, col = divmod(index, board.puzzle.cols)
            yield from border(Box(col, row, 1, 1, colour), style.ring)


def border(box: Box, thickness: float) -> Iterator[Box]:
    """The four strips just inside the edge of `box`."""
    yield box._replace(height=thickness)
    yield box._replace(width=thickness)
    yield box._replace(y=box.y + box.height - thickness, height=thickness)
    yield box._replace(x=box.x + box.width - thickness, width=thickness)


def _contents(board: Board, style: Style) -> Iterator[Shape]:
    for index, (clue, state) in enumerate(zip(board.clues(), board.states(), strict=True)):
        row, col = divmod(index, board.puzzle.cols)
        if clue:
            usual = min(CLUE_SIZE, 0.78 / (DIGIT_WIDTH * len(clue)))
            largest = LARGEST_CLUE_SIZE * min(1, 2 / len(clue))
            size = max(usual, min(style.smallest_type, largest))
            ink = palette.PAPER if state == SEA else style.ink
            yield _centred(col + 0.5, row + 0.5, size, clue, ink)
        elif state == LAND and not board.solved:
            yield Dot(col + 0.5, row + 0.5, DOT_RADIUS, style.ink)


def _labels(board: Board, style: Style) -> Iterator[Shape]:
    if not board.labels:
        return
    outside = -FRAME - LABEL_MARGIN / 2
    places = [(col + 0.5, outside, column_name(col)) for col in range(board.puzzle.cols)]
    places += [(outside, row + 0.5, str(row + 1)) for row in range(board.puzzle.rows)]
    for x, y, text in places:
        yield _centred(x, y, style.label_size, text, style.label)._replace(is_label=True)


def _centred(x: float, y: float, size: float, text: str, colour: str) -> Text:
    return Text(x, y + size * DIGIT_HEIGHT / 2, size, text, colour)
