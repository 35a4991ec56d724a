"""Boards as SVG."""

from __future__ import annotations

from html import escape
from math import inf

from nurikabe.model import InputError
from nurikabe.render.board import Board, require_board
from nurikabe.render.drawing import PADDING, Box, Dot, Shape, draw
from nurikabe.render.titles import one_line

_UNIT = 40  # of the view box, per cell: the grid's lines are then one unit wide


def to_svg(board: Board, cell_size: float = 36, title: str | None = None) -> str:
    """One `<svg>` element, without ids or style sheets, so that a page can hold many."""
    require_board(board)
    if not 0 < cell_size < inf:
        raise InputError(f"a cell's size is a number of pixels above 0, not {cell_size}")
    drawing = draw(board, PADDING)
    puzzle = board.puzzle
    title = one_line(title or "") or f"Nurikabe, {puzzle.rows} by {puzzle.cols}"
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img"'
            f' width="{drawing.width * cell_size:.0f}" height="{drawing.height * cell_size:.0f}"'
            f' viewBox="0 0 {_units(drawing.width)} {_units(drawing.height)}"'
            f' font-family="Helvetica, Arial, sans-serif" text-anchor="middle">',
            f"<title>{escape(title)}</title>",
            *map(_element, drawing.shapes),
            "</svg>\n",
        ]
    )


def _element(shape: Shape) -> str:
    x, y, fill = _units(shape.x), _units(shape.y), f'fill="{shape.colour}"'
    if isinstance(shape, Box):
        width, height = _units(shape.width), _units(shape.height)
        return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" {fill}/>'
    if isinstance(shape, Dot):
        return f'<circle cx="{x}" cy="{y}" r="{_units(shape.radius)}" {fill}/>'
    return f'<text x="{x}" y="{y}" font-size="{_units(shape.size)}" {fill}>{shape.text}</text>'


def _units(cells: float) -> str:
    return f"{round(cells * _UNIT, 1):g}"
