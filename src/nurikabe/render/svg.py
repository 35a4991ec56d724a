"""Boards as SVG."""

from __future__ import annotations

from html import escape
from math import inf

from nurikabe.model import InputError
from nurikabe.render.board import Board, require_board
from nurikabe.render.drawing import PADDING, Box, Dot, Shape, Style, draw, printed_cell
from nurikabe.render.kinds import stamp_of
from nurikabe.render.lengths import MM
from nurikabe.render.outlines import outline
from nurikabe.render.titles import one_line
from nurikabe.words import ENGLISH, current_language, say, speaking

_UNIT = 40  # of the view box, per cell: the grid's lines are then one unit wide


def to_svg(
    board: Board,
    cell_size: float = 36,
    title: str | None = None,
    *,
    width: str | None = None,
    crop: bool = False,
    outlines: bool = False,
    language: str | None = None,
) -> str:
    """One `<svg>` element, without ids or style sheets, so that a page can hold many.

    A `width`, such as `"85mm"`, takes the place of `cell_size`, and draws for print. `crop` leaves
    no white around the grid. With `outlines` the digits are shapes, and need no font.
    `language` is that of its name for a screen reader.
    """
    require_board(board)
    if not 0 < cell_size < inf:
        raise InputError(f"a cell's size is a number of pixels above 0, not {cell_size}")
    padding, puzzle = 0 if crop else PADDING, board.puzzle
    if width is None:
        drawing = draw(board, padding)
        size = [f"{side * cell_size:.0f}" for side in drawing[:2]]
    else:
        cell = printed_cell(board, width, padding)
        drawing = draw(board, padding, Style.for_print(cell))
        size = [f"{round(side * cell / MM, 3):g}mm" for side in drawing[:2]]
    with speaking(language):
        untitled = say("Nurikabe, {rows} by {cols}", rows=puzzle.rows, cols=puzzle.cols)
        lang = "" if current_language() == ENGLISH else f' lang="{current_language()}"'
    title = one_line(title or "") or untitled
    font = "" if outlines else ' font-family="Helvetica, Arial, sans-serif" text-anchor="middle"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" class="{stamp_of(board)}" role="img"{lang}'
            f' width="{size[0]}" height="{size[1]}"'
            f' viewBox="0 0 {_units(drawing.width)} {_units(drawing.height)}"{font}>',
            f"<title>{escape(title)}</title>",
            *(_element(shape, outlines) for shape in drawing.shapes),
            "</svg>\n",
        ]
    )


def _element(shape: Shape, outlines: bool) -> str:
    x, y, fill = _units(shape.x), _units(shape.y), f'fill="{shape.colour}"'
    if isinstance(shape, Box):
        width, height = _units(shape.width), _units(shape.height)
        return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" {fill}/>'
    if isinstance(shape, Dot):
        return f'<circle cx="{x}" cy="{y}" r="{_units(shape.radius)}" {fill}/>'
    if outlines:
        path = "".join(verb + " ".join(map(_units, at)) for verb, at in outline(shape))
        return f'<path d="{path}" {fill}/>'
    return f'<text x="{x}" y="{y}" font-size="{_units(shape.size)}" {fill}>{shape.text}</text>'


def _units(cells: float) -> str:
    return f"{round(cells * _UNIT, 2):g}"
