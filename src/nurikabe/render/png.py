"""Boards as PNG."""

from __future__ import annotations

from functools import cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from nurikabe.model import InputError
from nurikabe.render.board import Board, require_board
from nurikabe.render.drawing import PADDING, Box, Dot, draw
from nurikabe.render.fonts import own_font
from nurikabe.render.titles import one_line

MAX_PIXELS = 10_000  # along a side
_SMOOTHING = 4


def to_png(board: Board, cell_size: int = 48, title: str | None = None) -> bytes:
    """A picture with `cell_size` pixels to a cell. A title is kept in the file, and not drawn."""
    require_board(board)
    drawing = draw(board, PADDING)
    largest = int(MAX_PIXELS / max(drawing.width, drawing.height))
    if not 1 <= cell_size <= largest:
        raise InputError(f"a PNG of this grid has 1 to {largest} pixels to a cell, not {cell_size}")

    def pixels(cells: float) -> int:
        return int(cells * cell_size + 0.5001)  # halves go up, whatever the floats' error

    @cache
    def font(size: float) -> ImageFont.FreeTypeFont:
        return ImageFont.truetype(own_font("Semibold"), max(1, size * cell_size))

    image = Image.new("RGB", (pixels(drawing.width), pixels(drawing.height)))
    pen = ImageDraw.Draw(image)
    for shape in drawing.shapes:
        if isinstance(shape, Box):
            left, top = pixels(shape.x), pixels(shape.y)
            right = max(left + 1, pixels(shape.x + shape.width))
            bottom = max(top + 1, pixels(shape.y + shape.height))
            image.paste(shape.colour, (left, top, right, bottom))
        elif isinstance(shape, Dot):
            corner = pixels(shape.x - shape.radius), pixels(shape.y - shape.radius)
            image.paste(shape.colour, corner, _disc(max(1, pixels(2 * shape.radius))))
        else:
            at = shape.x * cell_size, shape.y * cell_size
            pen.text(at, shape.text, shape.colour, font(shape.size), anchor="ms")
    png, details = BytesIO(), PngInfo()
    if title:
        details.add_text("Title", one_line(title))
    image.save(png, "PNG", pnginfo=details)
    return png.getvalue()


def _disc(diameter: int) -> Image.Image:
    """Drawn large and shrunk, as Pillow does not smooth the edges of shapes."""
    side = diameter * _SMOOTHING
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).ellipse((0, 0, side - 1, side - 1), fill=255)
    return mask.reduce(_SMOOTHING)
